"""What a call of a tiny model costs from Python, beside its cost from C, in interleaved rounds.

PYTHONPATH=build/python bench/python bench/python_calls.py
"""

import functools
import statistics
import tempfile
import timeit
from typing import Any

import numpy as np
import tope
import torch

ROUNDS, CALLS = 5, 5000
SQUARE = """
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %y = stablehlo.multiply %x, %x : tensor<4xf32>
  return %y : tensor<4xf32>
}"""
X = np.array([1, 2, 3, 4], np.float32)


def square(x: Any) -> Any:
    return x * x


def prepare() -> dict[str, Any]:
    of_jax = tope.compile(square, X)
    with tempfile.TemporaryDirectory() as folder:
        of_jax.save(f"{folder}/square.tope")
        loaded = tope.load(f"{folder}/square.tope")
    model = type("Square", (torch.nn.Module,), {"forward": lambda _, x: square(x)})()
    ways: dict[str, Any] = {
        "MLIR": tope.compile(SQUARE),
        "a JAX function": of_jax,
        "the same, loaded": loaded,
        "tope.jit": tope.jit(square),
        "a PyTorch module": tope.compile(model, X),
    }
    for call in ways.values():
        np.testing.assert_array_equal(call(X), X * X)
    return ways


def measure(ways: dict[str, Any]) -> None:
    times: dict[str, list[float]] = {name: [] for name in ("C", *ways)}
    for _ in range(ROUNDS):
        times["C"].append(1e3 * tope.bench(ways["MLIR"], X, iterations=CALLS).median_ms)
        for name, call in ways.items():
            times[name].append(
                1e6 * timeit.timeit(functools.partial(call, X), number=CALLS) / CALLS
            )
    for name, microseconds in times.items():
        print(f"{name:20} {statistics.median(microseconds):6.2f} us")


if __name__ == "__main__":
    measure(prepare())
