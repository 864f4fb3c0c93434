"""Files, written whole or not at all."""

import contextlib
import fcntl
import os
import uuid
from collections.abc import Iterator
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


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for others who lock the folder. A file system without locks does without."""
    with contextlib.ExitStack() as closing:
        with contextlib.suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            closing.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def write_whole(path: Path, content: bytes) -> None:
    partial = make_folder(path.parent) / f".{uuid.uuid4().hex}"
    try:
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise tope.ResourceError(f"cannot write {path}: {error.strerror}") from error
    finally:
        partial.unlink(missing_ok=True)
