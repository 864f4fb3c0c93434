"""Prints the polynomial coefficients of vector_math.inc and activations.inc, highest degree first.

Each is a weighted minimax fit, found by Lawson's reweighted least squares. Coefficients are rounded
to f32 one at a time, lowest degree first, and the rest are fitted again to absorb that rounding.
"""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Function = Callable[[float], float]


def minimax(basis: Array, target: Array) -> Array:
    emphasis = np.ones(len(target))
    for _ in range(300):
        root = np.sqrt(emphasis)
        solution = np.linalg.lstsq(basis * root[:, None], target * root, rcond=None)[0]
        emphasis *= np.abs(basis @ solution - target) + 1e-30
        emphasis /= emphasis.sum()
    return np.asarray(solution, dtype=np.float64)


def fit(
    name: str, function: Function, weight: Function, span: tuple[float, float], terms: int
) -> None:
    nodes = (1 - np.cos((np.arange(2000) + 0.5) * np.pi / 2000)) / 2
    x = span[0] + (span[1] - span[0]) * nodes
    weights = np.array([weight(point) for point in x])
    residual = np.array([function(point) for point in x]) * weights
    basis = np.vander(x, terms, increasing=True) * weights[:, None]
    coefficients = []
    for degree in range(terms):
        coefficients.append(float(np.float32(minimax(basis[:, degree:], residual)[0])))
        residual -= coefficients[-1] * basis[:, degree]
    print(f"{name}: error {np.abs(residual).max():.1e}")
    print("   ", ", ".join(f"{c:.9g}f" for c in reversed(coefficients)))


def fit_erfc() -> list[float]:
    """erfc(x) = exp(-x^2) t P(t), where t = 1 / (3 + x). It is computed in double precision."""
    x = np.linspace(0, 10.1, 2000)
    target = np.array([math.erfc(point) * math.exp(point**2) * (3 + point) for point in x])
    basis = np.vander(1 / (3 + x), 11) / target[:, None]
    scales = np.abs(basis).max(axis=0)
    return [float(c) for c in minimax(basis / scales, np.ones(len(x))) / scales]


def fit_power_of_two() -> list[float]:
    """2^f on [-1/2, 1/2], for erfc."""
    f = np.linspace(-0.5, 0.5, 2000)
    return [float(c) for c in minimax(np.vander(f, 7) / (2**f)[:, None], np.ones(len(f)))]


def main() -> None:
    print("2^f:", ", ".join(f"{c:.17g}" for c in fit_power_of_two()))
    print("erfc:", ", ".join(f"{c:.17g}" for c in fit_erfc()))
    half = math.log(2) / 2 + 1e-4
    fit(
        "exp(r) = 1 + r + r^2 P(r)",
        lambda r: (math.expm1(r) - r) / r**2,
        lambda r: r**2 / math.exp(r),
        (-half, half),
        5,
    )
    fit(
        "log(1 + m) = m + m^2 P(m)",
        lambda m: (math.log1p(m) - m) / m**2,
        lambda m: abs(m**2 / math.log1p(m)),
        (math.sqrt(0.5) - 1, math.sqrt(2) - 1),
        9,
    )
    fit(
        "tanh(x) = x + x^3 P(x^2)",
        lambda s: (math.tanh(s**0.5) / s**0.5 - 1) / s,
        lambda s: s**1.5 / math.tanh(s**0.5),
        (0, 0.625**2),
        5,
    )
    fit(
        "erf(x) = x + x P(x^2)",
        lambda s: math.erf(s**0.5) / s**0.5 - 1,
        lambda s: s**0.5 / math.erf(s**0.5),
        (0, 0.9375**2),
        6,
    )
    fit(
        "erf(x) = 1 - 2^P(x - 1)",
        lambda t: math.log2(math.erfc(t + 1)),
        lambda t: math.erfc(t + 1) * math.log(2),
        (-0.0625, 3),
        7,
    )
    fit(
        "2^f = 1 + f P(f)",
        lambda f: math.expm1(f * math.log(2)) / f,
        lambda f: abs(f) / 2**f,
        (-0.5, 0.5),
        5,
    )
    fit(
        "GELU's tail beyond a = 2^(a P(a) - 1)",
        lambda a: math.log2(math.erfc(a / math.sqrt(2))) / a,
        lambda a: a * math.erfc(a / math.sqrt(2)) / 2 * math.log(2),
        (0, 5.6),
        8,
    )
    fit(
        "GELU's 2^f = 1 + f P(f)",
        lambda f: math.expm1(f * math.log(2)) / f,
        lambda f: abs(f) * (0.5 if f < 0 else 0.25),  # The most that scales it.
        (-0.5, 0.5),
        6,
    )


if __name__ == "__main__":
    main()
