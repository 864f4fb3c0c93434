"""SHARK's inputs: nested lists of numpy, PyTorch and TensorFlow tensors."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import tope


def _holds_tensors(value: Any) -> bool:
    return isinstance(value, tuple | list) and any(
        _holds_tensors(x) or (not isinstance(x, np.generic) and hasattr(x, "__array__"))
        for x in value
    )


def flatten(inputs: Any) -> Iterator[Any]:
    if not isinstance(inputs, tuple | list):
        found = type(inputs).__name__
        raise tope.InvalidError(f"expected the inputs in a tuple or a list, found {found}")
    for value in inputs:
        yield from flatten(value) if _holds_tensors(value) else [value]


def to_numpy(tensor: Any) -> Any:
    return np.asarray(tensor.detach().cpu() if hasattr(tensor, "detach") else tensor)


def fit(inputs: Any, types: Sequence[tope.TensorType]) -> list[Any]:
    """Flat inputs, in which int64 has become int32 where the function takes that."""
    tensors = list(flatten(inputs))
    for index, (tensor, declared) in enumerate(zip(tensors, types, strict=False)):
        if declared.dtype != np.int32 or not hasattr(tensor, "__array__"):
            continue
        if tope.TensorType.of(tensor).dtype == np.int64:
            wide = to_numpy(tensor)
            tensors[index] = wide.astype(np.int32)
            if (lost := wide[tensors[index] != wide]).size:
                raise tope.InvalidError(
                    f"input {index}: expected numbers that i32 can hold, found {lost[0]}"
                )
    return tensors


def random_inputs(function: tope.Function, low: float, high: float) -> tuple[Any, ...]:
    arrays = []
    for declared in function.inputs:
        sizes = [size for size in declared.shape if size is not None]
        if len(sizes) < len(declared.shape):
            raise tope.InvalidError(f"random inputs need fixed sizes, found {declared}")
        arrays.append(np.random.uniform(low, high, sizes).astype(declared.dtype))
    return tuple(arrays)
