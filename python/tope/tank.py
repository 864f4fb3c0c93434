"""The model tank: from a name or a URL to verified files. `tope.export` makes an entry."""

from __future__ import annotations

import builtins
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from . import _native
from ._arrays import Array, allocate
from ._errors import InvalidError
from ._module import FilePath, encode_path
from ._options import validate
from ._progress import Progress, waiting

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Entry", "Listing", "Settings", "get", "get_file", "list", "remove", "verify"]


class Settings(TypedDict, total=False):
    """Each means what the option of that name in tope_tank.h does."""

    cache: FilePath | None
    roots: FilePath | None
    offline: bool
    attempts: int | None
    stall_seconds: int | None


@dataclass(frozen=True)
class Listing:
    name: str
    description: str
    signature: str
    licence: str
    source: str
    function: str | None
    rtol: float
    atol: float
    bytes: int
    cached: bool
    optimizer: str | None  # With `lr`, for a loss that is meant to be trained.
    lr: float | None


@dataclass(frozen=True)
class Entry(Listing):
    """An entry whose files are in the cache. It is a model, and as a path it is its folder."""

    folder: Path
    program: Path
    parameters: tuple[Path, ...]
    _asked: FilePath = field(repr=False)
    _settings: Settings = field(repr=False, compare=False)

    def __fspath__(self) -> str:
        return os.fspath(self.folder)

    def inputs(self) -> tuple[Array, ...]:
        """The sample inputs."""
        return _read(self.folder / "inputs.npz")

    def golden(self) -> tuple[Array, ...]:
        """The right results for the sample inputs, at their full shapes."""
        settings = _with_progress({**self._settings, "offline": True})
        with waiting(f"reading the golden outputs of {self.name}"):
            path = _native.tank_get_golden(settings, encode_path(self._asked))
        if path is None:
            raise InvalidError(f"the entry {self.name} has no golden outputs")
        return _read(path)


def _read(path: FilePath) -> tuple[Array, ...]:
    return tuple(array for _, array in _native.read_arrays(encode_path(path), allocate))


def _with_progress(settings: Settings) -> dict[str, Any]:
    """The settings as the extension takes them."""
    validate(settings, Settings)
    progress = Progress()

    def report(name: str, done: int, total: int, rate: float, is_finished: bool) -> None:
        mebibytes = f"{done / 2**20:.0f}" + (f" of {total / 2**20:.0f}" if total >= 0 else "")
        if is_finished:
            progress.clear()
        else:
            progress.update(f"fetching {name}: {mebibytes} MiB, {rate / 2**20:.1f} MiB/s")

    return {**settings, "on_progress": report}


def list(**settings: Unpack[Settings]) -> builtins.list[Listing]:
    """Every entry of the roots, the built-in catalogue and the cache, in order of name."""
    return [Listing(*found[0]) for found in _native.tank_list(_with_progress(settings))]


def get(name: FilePath, **settings: Unpack[Settings]) -> Entry:
    """Takes a name, or the path or URL of a folder. Fetches what is missing or damaged."""
    listing, folder, program, parameters = _native.tank_get(
        _with_progress(settings), encode_path(name)
    )
    files = Path(folder), Path(program), tuple(map(Path, parameters))
    return Entry(*listing, *files, name, settings)


def get_file(url: str, digest: str | None = None, **settings: Unpack[Settings]) -> Path:
    """One file. Without a digest such as "sha256:HEX" or "md5:HEX", it is fetched each time."""
    expected = None if digest is None else encode_path(digest)
    return Path(_native.tank_get_file(_with_progress(settings), encode_path(url), expected))


def verify(name: FilePath, **settings: Unpack[Settings]) -> None:
    """Raises `MismatchError` if a file of a cached entry is missing or damaged."""
    _native.tank_verify(_with_progress(settings), encode_path(name))


def remove(name: FilePath, **settings: Unpack[Settings]) -> None:
    """Drops an entry or a URL from the cache."""
    _native.tank_remove(_with_progress(settings), encode_path(name))
