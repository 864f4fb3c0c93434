"""Just enough of tope.h to time Tope in the same Python loop as the other engines."""

import ctypes
import os
from collections.abc import Callable, Sequence
from ctypes import byref, c_char, c_int, c_int32, c_int64, c_size_t, c_void_p
from pathlib import Path
from typing import Any

from case import Array, BenchError

# numpy's names, in the order of tope_dtype.
DTYPES = [
    "bool",
    *("int8", "int16", "int32", "int64"),
    *("uint8", "uint16", "uint32", "uint64"),
    *("float16", "bfloat16", "float32", "float64"),
]


class Error(ctypes.Structure):
    _fields_ = (("status", c_int), ("message", c_char * 1024))


class Type(ctypes.Structure):
    _fields_ = (("dtype", c_int), ("rank", c_int32), ("dims", c_int64 * 16))


class Tensor(ctypes.Structure):
    _fields_ = (("type", Type), ("data", c_void_p), ("device", c_int32))


class Options(ctypes.Structure):
    """As short as tope_options may be."""

    _fields_ = (("size", c_size_t), ("device", ctypes.c_char_p), ("defaults", c_void_p * 7))


def describe(arrays: Sequence[Array]) -> Any:
    tensors = (Tensor * len(arrays))()
    for tensor, array in zip(tensors, arrays, strict=True):
        tensor.type = Type(DTYPES.index(array.dtype.name), array.ndim, array.shape)
        tensor.data = array.ctypes.data
    return tensors


def on_device(device: str) -> Any:
    return byref(Options(ctypes.sizeof(Options), device.encode()))


class Library:
    def __init__(self, path: Path) -> None:
        self.tope, self.error = ctypes.CDLL(str(path)), Error()

    def attempt(self, function: Any, *arguments: Any) -> None:
        if function(*arguments, byref(self.error)):
            raise BenchError(self.error.message.decode(errors="replace"))


class Context(Library):
    """A model's default function, and a context to call it in. They live as long as the process."""

    def __init__(self, library: Path, model: Path, threads: int, device: str = "cpu") -> None:
        super().__init__(library)
        module, self.function, self.context = c_void_p(), c_void_p(), c_void_p()
        options = on_device(device)
        self.attempt(self.tope.tope_module_open, os.fsencode(model), options, byref(module))
        self.attempt(self.tope.tope_module_find, module, None, byref(self.function))
        self.attempt(self.tope.tope_context_create, module, threads, byref(self.context))

    def specialize(self, inputs: list[Array]) -> None:
        arguments = describe(inputs), c_size_t(len(inputs)), byref(c_void_p())
        self.attempt(self.tope.tope_specialize, self.context, self.function, *arguments)

    def bind(self, inputs: list[Array], outputs: list[Array]) -> Callable[[], list[Array]]:
        """Returns a function that fills `outputs`."""
        sources, results = describe(inputs), describe(outputs)

        def call() -> list[Array]:
            arguments = sources, c_size_t(len(inputs)), results, c_size_t(len(outputs))
            self.attempt(self.tope.tope_call, self.context, self.function, *arguments)
            return outputs

        return call
