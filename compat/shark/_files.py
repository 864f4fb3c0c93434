"""Files, written whole or not at all."""

import os
import uuid
from pathlib import Path

import tope


def make_folder(folder: str | os.PathLike[str]) -> Path:
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise tope.ResourceError(f"cannot create {folder}: {error.strerror}") from error
    return Path(folder)


def file_name(name: str) -> str:
    return name.replace("/", "_")


def write_whole(path: Path, content: bytes) -> None:
    partial = make_folder(path.parent) / f".{uuid.uuid4().hex}"
    try:
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise tope.ResourceError(f"cannot write {path}: {error.strerror}") from error
    finally:
        partial.unlink(missing_ok=True)
