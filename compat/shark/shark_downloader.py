"""Models from Tope's tank, or from a copy of SHARK's."""

import contextlib
import os
import re
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import tope

from ._files import file_name
from .parser import shark_args

Download: TypeAlias = tuple[bytes, str, tuple[Any, ...], tuple[Any, ...]]

_SUFFIXES = {
    "torch": "torch",
    "pytorch": "torch",
    "tf": "tf",
    "tensorflow": "tf",
    "tflite": "tflite",
}


def _get(name: str, root: str | None) -> tope.tank.Entry:
    settings = tope.tank.Settings(cache=shark_args.local_tank_cache, roots=root)
    if shark_args.force_update_tank:
        with contextlib.suppress(tope.InvalidError):  # It was not cached.
            tope.tank.remove(name, **settings)
    return tope.tank.get(name, **settings)


def _find(
    model_name: str, frontend: str | None, tank_url: str | None, batch: int
) -> tope.tank.Entry:
    """SHARK's tank may have a model from several frontends, so the wanted one comes first."""
    if frontend is not None and frontend not in _SUFFIXES:
        known = ", ".join(_SUFFIXES)
        raise tope.InvalidError(f"expected a frontend among {known}, found {frontend!r}")
    names = [f"{model_name}_{_SUFFIXES[frontend]}{end}" for end in ("", "_BS1") if frontend]
    if batch != 1:
        model_name, names = f"{model_name}_{_SUFFIXES[frontend or 'torch']}_BS{batch}", []
    cache = shark_args.local_tank_cache
    roots = [tank_url, os.fspath(cache) if cache and os.path.isdir(cache) else None]
    places = [(name, root) for root in roots if root for name in (*names, model_name)]
    for name, root in [*places, *((name, None) for name in names)]:
        try:
            return _get(name, root)
        except tope.InvalidError as error:
            if not str(error).startswith("no file or tank entry is named"):
                raise
    return _get(model_name, None)


def _dynamic_program(entry: tope.tank.Entry, tank_url: str | None) -> bytes | None:
    """SHARK kept it beside the static one, as <name>_dynamic[_<frontend>].mlir."""
    name = re.sub(r"(_(torch|tf|tflite))?\.mlir$", r"_dynamic\g<0>", entry.program.name)
    for root in filter(None, [tank_url, shark_args.local_tank_cache]):
        location = f"{os.fspath(root).rstrip('/')}/{file_name(entry.name)}/{name}"
        with contextlib.suppress(OSError, tope.ResourceError):
            path = _get_file(location) if "://" in location else Path(location)
            return path.read_bytes()
    return None


def _get_file(url: str) -> Path:
    return tope.tank.get_file(url, cache=shark_args.local_tank_cache)


def download_model(
    model_name: str,
    dynamic: bool = False,
    tank_url: str | None = None,
    frontend: str | None = None,
    tuned: Any = None,
    import_args: Mapping[str, Any] | None = None,
    *,
    backend: str | None = None,
) -> Download:
    """The program, its function's name, sample inputs and their golden outputs."""
    frontend = frontend or backend
    entry = _find(model_name, frontend, tank_url, (import_args or {}).get("batch_size", 1))
    lacks_sizes = dynamic and "?" not in entry.signature
    program = _dynamic_program(entry, tank_url) if lacks_sizes else None
    if lacks_sizes and program is None:
        warnings.warn(f"found no dynamic form of {model_name}", tope.TopeWarning, stacklevel=2)
    name = entry.function or tope.compile(entry, device="reference").default.name
    return program or tope.lower(entry), name, entry.inputs(), entry.golden()


def download_torch_model(
    model_name: str, dynamic: bool = False, tank_url: str | None = None
) -> Download:
    return download_model(model_name, dynamic, tank_url, "torch")


def download_tf_model(model_name: str, tuned: Any = None, tank_url: str | None = None) -> Download:
    return download_model(model_name, False, tank_url, "tf")


def download_tflite_model(
    model_name: str, dynamic: bool = False, tank_url: str | None = None
) -> Download:
    return download_model(model_name, dynamic, tank_url, "tflite")
