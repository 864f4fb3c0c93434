"""The options that every way of compiling takes. python/native/open.c checks their values."""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from ._errors import InvalidError
from ._module import FilePath


class Options(TypedDict, total=False):
    """Each means what the command's flag or the C API's option of that name does."""

    device: str
    function: str | None
    parameters: FilePath | Iterable[FilePath]
    threads: int | None
    no_fuse: bool
    deny_ops: str | None
    target: str | None
    shapes: str | list[str] | tuple[str, ...]
    weights: str | None
    tf32: bool
    arch: str | None
    require_native: bool
    trust_native_code: bool
    dump: FilePath | None


def validate(options: Any, kind: type = Options) -> None:
    """Also makes `parameters` a list, since it is read more than once and may be an iterator."""
    for name in options:
        if name not in kind.__annotations__:
            known = ", ".join(kind.__annotations__)
            raise InvalidError(f"expected an option among {known}, found '{name}'")
    if (paths := options.get("parameters")) is not None:
        if isinstance(paths, Mapping) or hasattr(paths, "shape"):
            raise InvalidError("parameters: expected the paths of safetensors or npz files")
        is_one = isinstance(paths, str | bytes) or not isinstance(paths, Iterable)
        options["parameters"] = [paths] if is_one else list(paths)


def parameter_paths(options: Any) -> list[FilePath]:
    """Of options that have been validated."""
    return list(options.get("parameters") or ())
