"""Convolutions, matrix products, pooling and resizing, against LiteRT."""

import unittest

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from litert_models import Comparison, differential

# The types of the input, the weights and the bias.
FLOAT = ("float32", "float32", "float32")
HYBRID = ("float32", "int8", "float32")
INT8 = ("int8", "int8", "int32")
UINT8 = ("uint8", "uint8", "int32")
INT16 = ("int16", "int8", "int64")
INT16_SHORT_SUMS = ("int16", "int8", "int32")
INT4 = ("int8", "int4", "int32")
HYBRID_INT4 = ("float32", "int4", "float32")


def weights(g, shape, dtype, axis, per_channel):
    if dtype == "float32":
        return g.constant(g.random(shape, dtype, -1, 1), dtype)
    if dtype == "uint8":
        return g.constant(g.random(shape, dtype), dtype, **g.quantization(dtype, 1))
    most = {"int2": 1, "int4": 7, "int8": 127, "int16": 32767}[dtype]
    scale = g.rng.uniform(0.2, 2, shape[axis] if per_channel else None) / most
    return g.constant(g.random(shape, "int32", -most, most), dtype, scale=scale, axis=axis)


def operands(g, types, shape, filter_shape, axis, per_channel=None):
    """An input, weights and a bias; then a result, and the options that all such ops have."""
    x = g.activation(shape, types[0])
    per_channel = per_channel or (types[1] != "int16" and g.pick(False, True))
    w = weights(g, filter_shape, types[1], axis, per_channel)
    scale = None if x.scale is None else x.scale * w.scale
    bias = g.constant(g.random([filter_shape[axis]], types[2]), types[2], scale=scale)
    options = {"fusedActivationFunction": g.pick(0, 0, 1, 2, 3)}
    return [x, w, bias], g.result(types[0], g.pick(0.02, 4, 8, 20)), options


def window(g, letters, dilates=True):
    options = {"padding": g.pick(0, 1)}
    for letter in letters:
        options[f"stride{letter}"] = g.between(1, 3)
        if dilates:
            options[f"dilation{letter}Factor"] = g.pick(1, 1, 2)
    return options


def sum_type(types):
    if types[1] == "int16":
        return {"quantizedBiasType": schema.TensorType.INT64}
    return {"quantizedBiasType": schema.TensorType.INT32} if types == INT16_SHORT_SUMS else {}


class Products(Comparison):
    @differential(FLOAT, HYBRID, INT8, UINT8, INT16, INT16_SHORT_SUMS, INT4, HYBRID_INT4)
    def test_convolution(g, types):
        groups, channels = g.pick(1, 1, 2), g.between(1, 9)
        shape = [g.between(1, 2), *g.sizes(2, 5, 11), groups * channels]
        filter_shape = [groups * g.between(2, 9), *g.sizes(2, 1, 3), channels]
        inputs, y, options = operands(g, types, shape, filter_shape, 0, groups > 1)
        g.check("CONV_2D", inputs, y, "Conv2D", **options, **window(g, "HW"), **sum_type(types))

    @differential(FLOAT, HYBRID, INT8, UINT8, INT16, INT4)
    def test_depthwise_convolution(g, types):
        multiplier, channels = g.pick(1, 1, 3), g.between(2, 19)
        shape = [g.between(1, 2), *g.sizes(2, 5, 11), channels]
        filter_shape = [1, *g.sizes(2, 1, 3), multiplier * channels]
        inputs, y, options = operands(g, types, shape, filter_shape, 3, types == HYBRID)
        options |= window(g, "HW") | {"depthMultiplier": multiplier}
        g.check("DEPTHWISE_CONV_2D", inputs, y, "DepthwiseConv2D", **options)

    @differential(FLOAT, HYBRID, INT8, UINT8, INT16, INT16_SHORT_SUMS)
    def test_transposed_convolution(g, types):
        moves, taps, sizes = window(g, "HW", False), g.sizes(2, 1, 4), g.sizes(2, 4, 11)
        strides = [moves["strideH"], moves["strideW"]]
        space = [
            (size - (tap if moves["padding"] else 1)) // stride + 1
            for size, tap, stride in zip(sizes, taps, strides, strict=True)
        ]
        (x, w, bias), y, options = operands(g, types, [2, *space, 3], [5, *taps, 3], 0, True)
        options |= moves | sum_type(types)
        g.check("TRANSPOSE_CONV", [[2, *sizes, 5], w, x, bias], y, "TransposeConv", **options)

    @differential(FLOAT)
    def test_three_dimensions(g, types):
        moves, taps, sizes = window(g, "DHW"), g.sizes(3, 1, 3), g.sizes(3, 5, 8)
        inputs, y, options = operands(g, types, [2, *sizes, 3], [*taps, 3, 4], 4)
        y = g.op("CONV_3D", inputs, y, "Conv3D", **options, **moves)
        g.output(y)
        back = [[2, *sizes, 3], inputs[1], y, weights(g, [3], "float32", 0, False)]
        g.check("CONV_3D_TRANSPOSE", back, g.like(y), "Conv3D", **options, **moves)

    @differential(
        *(FLOAT, HYBRID, INT8, UINT8, INT16, INT16_SHORT_SUMS, INT4, HYBRID_INT4),
        ("int8", "int2", "int32"),
        ("int16", "int16", "int64"),
    )
    def test_fully_connected(g, types):
        shape = [*g.sizes(g.between(1, 3)), g.between(1, 70)]
        inputs, y, options = operands(g, types, shape, [g.between(2, 40), shape[-1]], 0)
        options |= {"keepNumDims": g.pick(False, True), "asymmetricQuantizeInputs": g.pick(0, 1)}
        inputs[2] = g.pick(inputs[2], inputs[2], None)
        g.check("FULLY_CONNECTED", inputs, y, "FullyConnected", **options, **sum_type(types))

    @differential({"blockSize": 32}, {"blockShape": [1, 32]}, reference=False)
    def test_weights_in_blocks(g, blocks):
        w = g.in_blocks([8, 64], [8, 2], **blocks)
        g.check("EMBEDDING_LOOKUP", [g.input([5], "int32", 0, 7), w], g.result("float32"))
        for asymmetric in (False, True):
            operands, y = [g.input([3, 64]), w, None], g.result("float32")
            options = {"asymmetricQuantizeInputs": asymmetric}
            g.check("FULLY_CONNECTED", operands, y, "FullyConnected", **options)

    @differential("float32", "int8", "int16", "hybrid", "int32")
    def test_batch_matmul(g, kind):
        rows, inner, columns = g.sizes(3, 1, 20)
        options = {"adjX": g.pick(False, True), "adjY": g.pick(False, True)}
        batches = g.pick(([], []), ([3], []), ([2, 3], [2, 3]), ([2, 1], [3]), ([], [2]))
        if kind == "hybrid":
            batches = (batches[0][:1], [])  # With more axes LiteRT takes the wrong rows' scales.
            options["asymmetricQuantizeInputs"] = g.pick(False, True)
        left = [*batches[0], *([inner, rows] if options["adjX"] else [rows, inner])]
        right = [*batches[1], *([columns, inner] if options["adjY"] else [inner, columns])]
        dtype = {"hybrid": "float32", "int32": "int8"}.get(kind, kind)
        x = g.activation(left, dtype)
        w = weights(g, right, "int8", 0, False) if kind == "hybrid" else g.activation(right, dtype)
        y = g.result("int32" if kind == "int32" else dtype, 30)
        g.check("BATCH_MATMUL", [x, w], y, "BatchMatMul", **options)

    @differential("float32", "int8", "uint8", "int16")
    def test_pooling(g, dtype):
        x = g.activation([2, *g.sizes(2, 4, 11), g.between(1, 9)], dtype)
        for name in ("AVERAGE", "MAX", "L2")[: 2 + (dtype == "float32")]:
            options = window(g, "HW", False) | {"fusedActivationFunction": g.pick(0, 0, 1, 2)}
            options |= {"filterHeight": g.between(1, 4), "filterWidth": g.between(1, 4)}
            g.check(f"{name}_POOL_2D", [x], g.like(x), "Pool2D", **options)

    @differential("float32", "int8", "uint8", "int16")
    def test_resizing(g, dtype):
        x = g.activation([2, *g.sizes(2, 1, 9), 3], dtype)
        for name in ("Bilinear", "NearestNeighbor"):
            sizes = g.pick(g.sizes(2, 1, 20), [2 * size for size in x.shape[1:3]])
            options = g.pick({}, {"alignCorners": True}, {"halfPixelCenters": True})
            op = "RESIZE_" + name.replace("tN", "t_N").upper()
            g.check(op, [x, sizes], g.like(x), "Resize" + name, **options)

    @differential("float16", "int8", "sparse")
    def test_weights_that_are_expanded_first(g, kind):
        if kind == "sparse":
            w = g.op("DENSIFY", [sparse_weights(g)], g.tensor([6, 8], "float32"))
        else:
            stored = g.constant(g.random([6, 8], kind), kind, **g.quantization(kind))
            w = g.op("DEQUANTIZE", [stored], g.tensor([6, 8], "float32"))
        g.check("FULLY_CONNECTED", [g.input([3, 8]), w, None], g.like(w), "FullyConnected")


def sparse_weights(g):
    """A 6 by 8 matrix of which only some elements, or some blocks, are stored."""
    block = g.pick((), (1, 4), (2, 2))
    kept = g.rng.random([6 // block[0], 8 // block[1]] if block else [6, 8]) < 0.5
    kept[0, 0] = True
    levels = [schema.DimensionMetadataT() for _ in range(2 + len(block))]
    for level, size in zip(levels, [len(kept), 0, *block], strict=True):
        level.denseSize = size
    levels[1].format = schema.DimensionType.SPARSE_CSR
    name, dtype = g.pick(("Int32", np.int32), ("Uint16", np.uint16), ("Uint8", np.uint8))
    lists = {"arraySegments": np.cumsum([0, *kept.sum(1)]), "arrayIndices": kept.nonzero()[1]}
    for field, values in lists.items():
        holder = getattr(schema, name + "VectorT")()
        holder.values = values.astype(dtype)
        setattr(levels[1], field, holder)
        setattr(levels[1], field + "Type", getattr(schema.SparseIndexVector, name + "Vector"))
    sparsity = schema.SparsityParametersT()
    sparsity.traversalOrder, sparsity.dimMetadata = list(range(len(levels))), levels
    sparsity.blockMap = list(range(len(block)))
    values = g.random([kept.sum(), *block], "float32")
    return g.constant(values, "float32", [6, 8], sparsity=sparsity)


if __name__ == "__main__":
    unittest.main()
