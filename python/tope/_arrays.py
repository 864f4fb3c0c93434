"""Users' values as the dense numpy arrays that the library reads. Nothing is narrowed."""

import functools
import sys
from typing import Any, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import InvalidError, OutOfMemoryError, require

Array: TypeAlias = NDArray[Any]

# numpy's or ml_dtypes' name for each tope_dtype, in its order.
DTYPE_NAMES = (
    *("bool", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"),
    *("float16", "bfloat16", "float32", "float64", "complex64", "complex128"),
    *("int2", "int4", "uint2", "uint4", "float8_e5m2", "float8_e4m3", "float8_e4m3fn"),
    *("float8_e5m2fnuz", "float8_e4m3fnuz", "float8_e4m3b11fnuz", "float8_e3m4"),
    *("float8_e8m0fnu", "float6_e2m3fn", "float6_e3m2fn", "float4_e2m1fn"),
)
ML_DTYPES = {"bfloat16", *DTYPE_NAMES[DTYPE_NAMES.index("int2") :]}
_PYTHON_NUMBERS = (bool, int, float, complex)


@functools.cache
def numpy_dtype(code: int) -> np.dtype[Any]:
    name = DTYPE_NAMES[code]
    home = require("ml_dtypes", f"the type {name}", "ml_dtypes") if name in ML_DTYPES else None
    dtype: np.dtype[Any] = np.dtype(getattr(home, name) if home else name)
    return dtype


@functools.cache
def dtype_code(dtype: np.dtype[Any]) -> int:
    if dtype.name not in DTYPE_NAMES:
        raise InvalidError(f"expected an array of numbers, found one of {dtype}")
    return DTYPE_NAMES.index(dtype.name)


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int | np.integer)


def allocate(code: int, shape: tuple[int, ...]) -> Array:
    try:
        return np.empty(shape, numpy_dtype(code))
    except MemoryError as error:
        raise OutOfMemoryError(str(error)) from None


def to_array(value: object, code: int | None = None) -> Array:
    """Copies only what is not dense already. Python's numbers take the element type `code`."""
    array = value if type(value) is np.ndarray else _convert(value, code)
    flags = array.flags
    if flags.c_contiguous and flags.aligned and array.dtype.isnative:
        return array
    try:
        return np.array(array, dtype=array.dtype.newbyteorder("="), order="C")
    except MemoryError as error:
        raise OutOfMemoryError(str(error)) from None


def _convert(value: object, code: int | None) -> Array:
    try:
        if code is not None and _is_python_numbers(value):
            return _from_numbers(np.asarray(value), code)
        return _view(value)
    except InvalidError:
        raise
    except (BufferError, OverflowError, RuntimeError, TypeError, ValueError) as error:
        raise InvalidError(f"cannot read a {type(value).__name__} as an array: {error}") from error


def _is_python_numbers(value: object) -> bool:
    if isinstance(value, list | tuple):
        return all(map(_is_python_numbers, value))
    return isinstance(value, _PYTHON_NUMBERS) and not isinstance(value, np.generic)


def _from_numbers(numbers: Array, code: int) -> Array:
    """Floats may round to a float type, as they do in source code. All else must be exact."""
    name = DTYPE_NAMES[code]
    kinds = "biufc" if "complex" in name else "biuf" if "float" in name else "biu"
    if numbers.size == 0:
        return np.empty(numbers.shape, numpy_dtype(code))
    if numbers.dtype.kind in kinds:
        with np.errstate(all="ignore"):
            array = numbers.astype(numpy_dtype(code))
            back = array.real if array.dtype.kind == "c" and numbers.dtype.kind != "c" else array
            if numbers.dtype.kind in "fc":
                lost = _is_lost_in_rounding(numbers, back.astype(numbers.dtype), name)
            else:  # Python compares numbers of different types exactly.
                wide = back.astype(np.float64) if "float" in name else back
                lost = np.asarray(wide.astype(object) != numbers.astype(object))
        if not lost.any():
            return array
        numbers = numbers[lost]
    expected = _native.name_type(code, ())
    raise InvalidError(f"expected numbers that {expected} can hold, found {numbers.flat[0]}")


def _is_lost_in_rounding(numbers: Array, rounded: Array, name: str) -> Array:
    """The narrowest floats have no infinity: they overflow to NaN, or stop at their largest."""
    lost = np.where(np.isfinite(numbers), ~np.isfinite(rounded), np.isnan(numbers))
    lost = np.where(np.isnan(numbers), ~np.isnan(rounded), lost)
    lost |= np.isinf(numbers) & ~np.isinf(rounded)
    if name.startswith(("float4", "float6")):
        lost |= np.abs(numbers) > float(sys.modules["ml_dtypes"].finfo(name).max)
    return np.asarray(lost)


def _view(value: Any) -> Array:
    torch = sys.modules.get("torch")
    if torch and isinstance(value, torch.Tensor):
        return _view_torch(torch, value)
    if isinstance(value, np.ndarray) and hasattr(value, "mask"):
        raise InvalidError("expected an array without a mask; call its filled()")
    if isinstance(value, np.ndarray | np.generic | list | tuple | int | float | complex):
        return np.asarray(value)
    if hasattr(value, "__dlpack__"):
        try:
            return np.from_dlpack(value)
        except (BufferError, RuntimeError, TypeError):
            # numpy's DLPack lacks the types of ml_dtypes, and other devices' memory.
            if not hasattr(value, "__array__"):
                raise
    if hasattr(value, "__array__") or hasattr(value, "__array_interface__"):
        return np.asarray(value)
    try:
        return np.asarray(memoryview(value))
    except TypeError:
        raise InvalidError(f"expected an array, found {type(value).__name__}") from None


def _view_torch(torch: Any, tensor: Any) -> Array:
    tensor = tensor.detach().resolve_conj().resolve_neg()
    name = str(tensor.dtype).removeprefix("torch.")
    if name not in ML_DTYPES:
        return np.asarray(tensor.numpy())
    bits = tensor.view(torch.int16 if tensor.element_size() == 2 else torch.uint8)
    return np.asarray(bits.numpy()).view(numpy_dtype(DTYPE_NAMES.index(name)))
