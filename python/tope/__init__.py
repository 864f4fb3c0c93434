"""Tope compiles a machine-learning model to native code, and runs it."""

from . import _native, tank
from ._command import command_path, include_dir, library_dir
from ._compile import compile, load
from ._devices import Device, devices
from ._errors import (
    Error,
    InvalidError,
    MismatchError,
    MissingPackageError,
    ModelAssertionError,
    OutOfMemoryError,
    ResourceError,
    TopeWarning,
    UnsupportedError,
)
from ._export import export, lower
from ._grad import grad
from ._jax import jit
from ._measure import Benchmark, Check, bench, check
from ._module import Function, Module, TensorType
from ._options import Options
from ._ranks import rank, rank_count
from ._signature import Record
from ._trainer import Trainer, TrainOptions

__version__ = _native.version
__all__ = [
    "Benchmark",
    "Check",
    "Device",
    "Error",
    "Function",
    "InvalidError",
    "MismatchError",
    "MissingPackageError",
    "ModelAssertionError",
    "Module",
    "Options",
    "OutOfMemoryError",
    "Record",
    "ResourceError",
    "TensorType",
    "TopeWarning",
    "TrainOptions",
    "Trainer",
    "UnsupportedError",
    "bench",
    "check",
    "command_path",
    "compile",
    "devices",
    "export",
    "grad",
    "include_dir",
    "jit",
    "library_dir",
    "load",
    "lower",
    "rank",
    "rank_count",
    "tank",
]

# Tracebacks and pickles then name no private module.
for _kind in (Error, *Error.__subclasses__(), Record, TopeWarning):
    _kind.__module__ = __name__
