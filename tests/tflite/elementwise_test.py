"""Elementwise ops, reductions and normalisations, against LiteRT."""

import unittest

import numpy as np
from litert_models import Comparison, differential

QUANTIZED = ("int8", "uint8", "int16")
NUMBERS = ("float32", *QUANTIZED)


def cross(names, *dtypes):
    return [(name, dtype) for name in names.split() for dtype in dtypes]


def every_value(g, dtype, quantization, low=None):
    """All the values of 8 bits; a spread of those of 16; or some floats."""
    if dtype == "float32":
        return g.input([3, 37], low=-9 if low is None else 0.01, high=9)
    values = np.arange(np.iinfo(dtype).min if low is None else low, np.iinfo(dtype).max + 1)
    values = (values if values.size <= 256 else g.rng.choice(values, 3000)).astype(dtype)
    return g.input(values.shape, dtype, make=lambda: values, **quantization)


def broadcast_shapes(g):
    shape = g.sizes(g.between(1, 4), 2)
    other = [g.pick(1, size, size) for size in shape][g.between(0, len(shape)) :]
    return g.pick((shape, other), (other, shape), (shape, shape))


def fixed_range(g, dtype, scale, zero):
    """A result whose quantisation the specification fixes; `scale` and `zero` are int8's."""
    if dtype == "float32":
        return g.result(dtype)
    if dtype == "int16":
        return g.tensor((), dtype, 1 / 32768)
    return g.tensor((), dtype, scale, zero + 128 * (dtype == "uint8"))


class Elementwise(Comparison):
    @differential(*["CEIL", "COS", "FLOOR", "NEG", "ROUND", "SIGN", "SIN", "SQUARE", "ZEROS_LIKE"])
    def test_float_functions(g, name):
        values = np.append(g.random([20], "float32"), [0, 0.5, 1.5, -2.5, np.nan]).astype(
            np.float32
        )
        g.check(name, [g.input([25], make=lambda: values)], g.result("float32"))

    @differential(
        *cross("RELU RELU6", *NUMBERS),
        *cross("RELU_N1_TO_1 RELU_0_TO_1 HARD_SWISH", "float32", "int8", "uint8"),
        *cross("ABS EXP", "float32", "int8", "int16"),
        *cross("ELU", "float32", "int8"),
    )
    def test_activations(g, variant):
        name, dtype = variant
        spread = g.pick(1, 4, 30, 400) if name == "HARD_SWISH" else 4
        x = every_value(g, dtype, g.quantization(dtype, spread))
        g.check(name, [x], g.result(dtype, spread))

    @differential(*cross("LOG SQRT RSQRT", "float32", "int8", "int16"))
    def test_functions_of_positive_numbers(g, variant):
        name, dtype = variant
        quantization = g.quantization(dtype)
        g.check(
            name,
            [every_value(g, dtype, quantization, quantization.get("zero", 0))],
            g.result(dtype),
        )

    @differential(*cross("LOGISTIC TANH", *NUMBERS))
    def test_sigmoids(g, variant):
        name, dtype = variant
        quantization = g.quantization(dtype, 8)
        if dtype == "int16":
            quantization["scale"] = g.pick(quantization["scale"], 2**-12, 2**-11, 2**-13)
        y = fixed_range(g, dtype, *((1 / 128, 0) if name == "TANH" else (1 / 256, -128)))
        g.check(name, [every_value(g, dtype, quantization)], y)

    @differential(*NUMBERS)
    def test_activations_with_options(g, dtype):
        x = every_value(g, dtype, g.quantization(dtype))
        g.check("GELU", [x], g.result(dtype), "Gelu", approximate=g.pick(False, True))
        g.check("LEAKY_RELU", [x], g.result(dtype), "LeakyRelu", alpha=g.pick(0.2, 1.5, -0.3))
        alpha = g.activation([1, 5], "int8" if dtype == "int16" else dtype, 1)
        g.check("PRELU", [g.activation([2, 3, 7, 5], dtype), alpha], g.result(dtype))

    @differential(*cross("Add Sub Mul", *NUMBERS, "int32", "int64"))
    def test_arithmetic(g, variant):
        name, dtype = variant
        operands = [g.activation(shape, dtype) for shape in broadcast_shapes(g)]
        activation = g.pick(0, 0, 1, 2, 3)
        g.check(
            name.upper(), operands, g.result(dtype, 6), name, fusedActivationFunction=activation
        )

    @differential("Add", "Sub")
    def test_sixteen_bits_with_powers_of_two(g, name):
        scales = g.pick((2**-12, 2**-15), (2**-14, 2**-12), (2**-12, 2**-12))
        operands = [g.input([200], "int16", scale=scale) for scale in scales]
        y = g.tensor((), "int16", 2**-12)
        g.check(name.upper(), operands, y, name, potScaleInt16=g.pick(False, True, True))

    @differential(*NUMBERS, "int32")
    def test_division(g, dtype):
        # With larger numbers LiteRT shifts by 32 bits or more, which C leaves undefined.
        def small(choices):
            quantization = g.quantization(dtype)
            values = g.rng.choice(choices, 300) + quantization.get("zero", 0)
            return g.input([300], dtype, make=lambda: values.astype(dtype), **quantization)

        operands = [small(range(-20, 20)), small([*range(-30, 0), *range(1, 30)])]
        g.check("DIV", operands, g.result(dtype, 0.9), "Div")

    @differential(*cross("FLOOR_DIV FLOOR_MOD", "float32", "int32", "int16", "int8"))
    def test_floor_division(g, variant):
        name, dtype = variant
        divisors = g.constant([[-7], [-2], [1], [3]], dtype)
        g.check(name, [g.input([30], dtype, -50, 50), divisors], g.tensor((), dtype))

    @differential(
        *cross("MAXIMUM MINIMUM", *NUMBERS, "int64"),
        *cross("LOGICAL_AND LOGICAL_OR", "bool"),
        *cross("BITWISE_XOR RIGHT_SHIFT", "int8", "uint16", "int32"),
        *cross("SQUARED_DIFFERENCE", "float32", "int32", "int8"),
    )
    def test_other_binary_ops(g, variant):
        name, dtype = variant
        operands = [g.activation(shape, dtype) for shape in broadcast_shapes(g)]
        g.check(name, operands, g.result(dtype, 30))

    @differential("float32", "int32")
    def test_powers_and_sums(g, dtype):
        g.check("POW", [g.input([9], dtype, 1, 5), g.input([2, 9], dtype, 0, 3)], g.result(dtype))
        g.check("ADD_N", [g.input([2, 3], dtype) for _ in range(3)], g.result(dtype))
        g.check("ATAN2", [g.input([9]), g.input([9])], g.result("float32"))
        g.check("LOGICAL_NOT", [g.input([9], "bool")], g.result("bool"))
        x = g.input([4, 9], dtype, -3, 3)
        g.check("BUCKETIZE", [x], g.result("int32"), "Bucketize", boundaries=[-2, 0, 0.5, 2])

    @differential(
        *cross("EQUAL NOT_EQUAL LESS LESS_EQUAL GREATER GREATER_EQUAL", "float32", "int8", "int64")
    )
    def test_comparisons(g, variant):
        name, dtype = variant
        g.check(name, [g.activation([40, 1], dtype), g.activation([30], dtype)], g.result("bool"))

    @differential("float32", "int8", "bool")
    def test_select(g, dtype):
        x, y = g.input([3, 4, 3], dtype), g.input([3, 4, 3], dtype)
        g.check("SELECT", [g.input(g.pick([3], [3, 4, 3], []), "bool"), x, y], g.like(x))
        g.check("SELECT_V2", [g.input([2, 1, 1, 3], "bool"), x, g.input([4, 1], dtype)], g.like(x))

    @differential(*QUANTIZED)
    def test_quantization(g, dtype):
        x = every_value(g, dtype, g.quantization(dtype))
        g.check("DEQUANTIZE", [x], g.result("float32"), tolerance=0)
        g.check("QUANTIZE", [g.input([500])], g.result(dtype, 3))
        g.check("QUANTIZE", [x], g.result("int8", g.pick(1, 4, 50)))
        g.check("QUANTIZE", [x], g.result("int16" if dtype == "int16" else "uint8"))
        wide = g.input([99], "int32", -(2**31), 2**31 - 1, scale=g.rng.uniform(1e-9, 3e-9))
        g.check("QUANTIZE", [wide], g.result("int16"))
        channels = {"scale": g.rng.uniform(0.01, 0.05, 3), "axis": 1}
        y = g.op("QUANTIZE", [g.input([2, 3, 5])], g.tensor([2, 3, 5], dtype, **channels))
        g.output(y)
        if dtype != "int16":
            g.check("DEQUANTIZE", [y], g.result("float32"), tolerance=0)
        options = {"min": -1.1, "max": 2.9, "numBits": g.pick(4, 8)}
        g.check("FAKE_QUANT", [g.input([50])], g.result("float32"), "FakeQuant", **options)

    @differential("float32", "int32", "int64", "uint8", "bool", "float16", "complex64")
    def test_casts(g, dtype):
        x = g.input([12], dtype, 0, 90)
        g.check("CAST", [x], g.tensor((), g.pick("float32", "int32", "uint8", "int64", "int16")))
        g.check("CAST", [g.input([12], "int32", -1, 1)], g.tensor((), dtype))

    @differential(("int32", "uint8", [3]), ("int16", "int64", [3, 4]), ("float32", "uint32", [2]))
    def test_bitcast(g, variant):
        g.check("BITCAST", [g.input(variant[2], variant[0])], g.tensor((), variant[1]))

    @differential("REAL", "IMAG", "COMPLEX_ABS")
    def test_complex_parts(g, name):
        g.check(name, [g.input([7], "complex64")], g.result("float32"))


class Rows(Comparison):
    @differential(*NUMBERS)
    def test_softmax(g, dtype):
        x = g.activation([*g.sizes(g.between(0, 3)), g.between(1, 70)], dtype, g.pick(1, 8, 50))
        y = fixed_range(g, dtype, 1 / 256, -128)
        g.check("SOFTMAX", [x], y, "Softmax", beta=g.pick(1.0, 0.6))
        if dtype in ("int8", "uint8"):
            g.check("SOFTMAX", [x], g.tensor((), "int16", 1 / 65536, -32768), "Softmax", beta=1.0)

    @differential("float32", "int8", "uint8")
    def test_normalizations(g, dtype):
        x = g.activation([9, g.between(1, 70)], dtype, g.pick(1, 8, 50))
        g.check("LOG_SOFTMAX", [x], fixed_range(g, dtype, 16 / 256, 127))
        g.check("L2_NORMALIZATION", [x], fixed_range(g, dtype, 1 / 128, 0), "L2Norm")

    # The reference kernel leaves out the window's last channel, unlike TensorFlow and the default.
    @differential(0, 2, 20, reference=False)
    def test_local_response_normalization(g, radius):
        options = {"radius": radius, "bias": 2.0, "alpha": 0.3, "beta": 0.75}
        x = g.input([2, 2, 3, 9])
        g.check(
            "LOCAL_RESPONSE_NORMALIZATION", [x], g.like(x), "LocalResponseNormalization", **options
        )

    @differential(
        *cross("MEAN SUM REDUCE_MAX REDUCE_MIN", *NUMBERS, "int32"),
        *cross("REDUCE_PROD", "float32", "int8", "int16"),
        *cross("REDUCE_ANY REDUCE_ALL", "bool"),
    )
    def test_reductions(g, variant):
        name, dtype = variant
        rank = g.between(1, 4)
        x = g.activation(g.sizes(rank, 1, 3 if name == "REDUCE_PROD" else 7), dtype, 1.5)
        axes = [g.between(-rank, rank - 1) for _ in range(g.between(1, 2))]
        y = g.like(x) if name in ("REDUCE_MAX", "REDUCE_MIN") else g.result(dtype)
        g.check(name, [x, axes], y, "Reducer", keepDims=g.pick(False, True))

    @differential("float32", "int8", "uint8", "int32")
    def test_largest_elements(g, dtype):
        x = g.input(g.sizes(3, 2, 9), dtype, 0, 5)
        for name in ("ArgMax", "ArgMin"):
            code, indices = g.pick((2, "int32"), (4, "int64"))
            words = [f"ARG_{name[3:].upper()}", [x, [g.between(-3, 2)]], g.result(indices), name]
            g.check(*words, outputType=code)
        g.check("TOPK_V2", [x, g.between(1, x.shape[2])], [g.like(x), g.result("int32")])

    @differential("float32", "int32", "int64")
    def test_cumulative_sums(g, dtype):
        options = {"exclusive": g.pick(False, True), "reverse": g.pick(False, True)}
        x = g.input(g.sizes(3), dtype)
        g.check("CUMSUM", [x, g.between(-3, 2)], g.like(x), "Cumsum", **options)


if __name__ == "__main__":
    unittest.main()
