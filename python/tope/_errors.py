"""An exception for each status of the C API."""

import importlib
import sys
import warnings
from types import FrameType, ModuleType
from typing import NoReturn


class Error(Exception):
    """The base of everything that Tope raises."""


class MismatchError(Error):
    """A comparison failed."""


class InvalidError(Error, ValueError):
    """A model, file or argument is wrong, or past a limit."""


class ResourceError(Error):
    """The disk, the device or the C compiler failed."""


class UnsupportedError(Error):
    """The input may be right, but Tope cannot run it."""


class OutOfMemoryError(Error, MemoryError):
    """Memory ran out."""


class ModelAssertionError(Error):
    """An assert in the model rejected this call's inputs."""


class MissingPackageError(Error, ImportError):
    """A feature needs a package that is not installed."""


class TopeWarning(UserWarning):
    """Something works, but not as well as it could."""


_BY_STATUS: dict[int, type[Error]] = {
    1: MismatchError,
    2: InvalidError,
    3: ResourceError,
    4: UnsupportedError,
    5: OutOfMemoryError,
    6: ModelAssertionError,
}


def raise_status(status: int, message: str) -> NoReturn:
    raise _BY_STATUS.get(status, Error)(message)


def status_of(error: Error) -> int:
    """A missing package is a failure of the environment."""
    return next((status for status, kind in _BY_STATUS.items() if isinstance(error, kind)), 3)


def warn(_status: int, message: str) -> None:
    """Warns at the line of the user's that called into the package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, TopeWarning, stacklevel=level)


def require(module: str, purpose: str, requirement: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingPackageError(
            f"{purpose} needs {module} ({error}); run: pip install '{requirement}'"
        ) from error
