"""Recurrent ops, variables and control flow, against LiteRT."""

import unittest

import numpy as np
from litert_models import Comparison, Graph, Model, differential

TANH = 4


def matrix(g, shape, dtype="float32", spread=0.6):
    if dtype == "float32":
        return g.constant(g.random(shape, dtype, -spread, spread), dtype)
    most = int(np.iinfo(dtype).max)
    scale = g.rng.uniform(0.5, 2) * spread / most
    return g.constant(g.random(shape, dtype, -most, most), dtype, scale=scale)


def state(g, shape, dtype="float32", **quantization):
    return g.tensor(shape, dtype, isVariable=True, **quantization)


def sequence(g, batch, width, dtype="float32"):
    steps, time_major = g.pick(1, 5, 7), g.pick(False, True)
    shape = [steps, batch, width] if time_major else [batch, steps, width]
    return g.activation(shape, dtype, 2), {"timeMajor": time_major}


def lstm_weights(g, width, cells, outputs, kind, features):
    """The 17 weights of one direction."""
    dtype, is_integer = ("float32" if kind == "float" else "int8"), kind == "integer"

    def bias(size):
        if is_integer:
            return g.constant(g.random([size], "int32", -3000, 3000), scale=1e-4)
        return matrix(g, [size])

    gates = ["coupled" not in features, True, True, True]
    peepholes = [present and "peephole" in features for present in gates[:3]]
    weights = [matrix(g, [cells, width], dtype) if present else None for present in gates]
    weights += [matrix(g, [cells, outputs], dtype) if present else None for present in gates]
    weights += [
        matrix(g, [cells], "int16" if is_integer else dtype) if p else None for p in peepholes
    ]
    weights += [bias(cells) if present else None for present in gates]
    if "projection" not in features:
        return [*weights, None, None]
    return [*weights, matrix(g, [outputs, cells], dtype), g.pick(None, bias(outputs))]


def some_of(g, *features):
    return {feature for feature in features if g.pick(False, True)}


def add_lstm(g, name, kind, batch=None, cells=None):
    features = some_of(g, "coupled", "peephole", "projection", "norm")
    batch, width, cells = batch or g.between(1, 3), g.between(1, 9), cells or g.between(3, 12)
    # LiteRT's integer peephole takes the outputs for the cells.
    projects = "projection" in features and not (kind == "integer" and "peephole" in features)
    outputs = g.between(2, 6) if projects else cells
    dtype = "int8" if kind == "integer" else "float32"
    x, options = sequence(g, batch, width, dtype)
    if name == "LSTM":
        x, options = g.activation([batch, width], dtype), {}
    weights = lstm_weights(g, width, cells, outputs, kind, features)
    y, inner = g.result(dtype, 1), []
    cell = state(g, [batch, cells])
    if kind == "integer":
        cell = state(g, [batch, cells], "int16", scale=2.0 ** g.between(-13, -9))
        inner = [g.result("int16", 8) for _ in range(4)]
        inner.append(g.tensor((), "int8", 1 / 128) if "projection" in features else g.like(y))
    norms = [None] * 4
    if "norm" in features:
        norm_type = "int16" if kind == "integer" else "float32"
        norms = [w and matrix(g, [cells], norm_type, 1) for w in weights[:4]]
    states = [state(g, [batch, outputs], dtype, scale=y.scale, zero=y.zero), cell]
    options |= {"cellClip": g.pick(0.0, 0.7), "projClip": g.pick(0.0, 0.4)}
    options |= {"fusedActivationFunction": TANH, "asymmetricQuantizeInputs": g.pick(False, True)}
    table = "LSTM" if name == "LSTM" else "UnidirectionalSequenceLSTM"
    g.check(name, [x, *weights, *states, *norms], y, table, inner, **options)


class Recurrent(Comparison):
    @differential("float", "hybrid", "integer", stateful=1e-4)
    def test_sequence_lstm(g, kind):
        add_lstm(g, "UNIDIRECTIONAL_SEQUENCE_LSTM", kind)

    @differential("float", "hybrid", "integer", stateful=1e-4)
    def test_lstm_step(g, kind):
        add_lstm(g, "LSTM", kind)

    # A multiplier that is wrong in its last bits changes about one result in 100,000.
    def test_the_last_bits_of_the_integer_lstm(self):
        model = Model(5)
        for name in ("UNIDIRECTIONAL_SEQUENCE_LSTM", "LSTM"):
            add_lstm(model.main, name, "integer", 3000, 32)
        self.compare(model, "cpu")

    @differential("plain", "stacked", "crossed", stateful=1e-4)
    def test_bidirectional_lstm(g, kind):
        features = some_of(g, "coupled", "peephole", "projection")
        outputs = 3 if "projection" in features else 5
        x, options = sequence(g, 2, 4)
        weights = [w for _ in "fb" for w in lstm_weights(g, 4, 5, outputs, "float", features)]
        states = [state(g, [2, size]) for size in (outputs, 5, outputs, 5)]
        extra = [None if kind == "plain" else g.input(x.shape)]
        extra += [(w and kind == "crossed" and matrix(g, [5, 4])) or None for w in weights[:4] * 2]
        # LiteRT reads past its state when it merges outputs that are not time-major.
        options["mergeOutputs"] = options["timeMajor"] and g.pick(False, True)
        options["fusedActivationFunction"] = TANH
        results = [g.like(x) for _ in range(2 - options["mergeOutputs"])]
        inputs = [x, *weights, *states, *extra]
        g.check(
            "BIDIRECTIONAL_SEQUENCE_LSTM", inputs, results, "BidirectionalSequenceLSTM", **options
        )

    @differential("float32", "int8", stateful=1e-4)
    def test_rnn(g, dtype):
        def cell():
            return [
                matrix(g, [5, 4], dtype),
                matrix(g, [5, 5], dtype),
                matrix(g, [5]),
                state(g, [2, 5]),
            ]

        x, options = sequence(g, 2, 4)
        common = {
            "fusedActivationFunction": g.pick(1, TANH),
            "asymmetricQuantizeInputs": g.pick(0, 1),
        }
        g.check("RNN", [g.input([2, 4]), *cell()], g.like(x), "RNN", **common)
        options |= common
        g.check("UNIDIRECTIONAL_SEQUENCE_RNN", [x, *cell()], g.like(x), "SequenceRNN", **options)
        if dtype == "int8":
            return  # LiteRT crashes on a bidirectional RNN with quantised weights.
        extra = g.pick([None] * 3, [g.input(x.shape), matrix(g, [5, 4]), matrix(g, [5, 4])])
        options["mergeOutputs"] = g.pick(False, True)
        results = [g.like(x) for _ in range(2 - options["mergeOutputs"])]
        inputs = [x, *cell(), *cell(), *extra]
        g.check(
            "BIDIRECTIONAL_SEQUENCE_RNN", inputs, results, "BidirectionalSequenceRNN", **options
        )

    @differential("float", "hybrid", "integer", stateful=1e-4)
    def test_svdf(g, kind):
        rank, memory, batch = g.between(1, 2), g.between(1, 5), 3
        dtype, kept = ("int8", "int16") if kind == "integer" else ("float32", "float32")
        stored = "float32" if kind == "float" else "int8"
        bias = g.constant(g.random([4], "int32")) if kind == "integer" else matrix(g, [4])
        inputs = [
            g.activation([batch, 6], dtype),
            matrix(g, [4 * rank, 6], stored),
            matrix(g, [4 * rank, memory], "int16" if kind == "integer" else stored),
            bias,
            state(g, [batch, memory * 4 * rank], kept, **g.quantization(kept, 80)),
        ]
        g.check("SVDF", inputs, g.result(dtype), "SVDF", rank=rank, fusedActivationFunction=1)


def variable(g, name):
    return g.op(
        "VAR_HANDLE", [], g.tensor((), "resource"), "VarHandle", container="", sharedName=name
    )


def add_to_variable(g, name, x):
    handle = variable(g, name)
    total = g.op(
        "ADD", [g.op("READ_VARIABLE", [handle], g.like(x, x.shape)), x], g.like(x, x.shape)
    )
    g.op("ASSIGN_VARIABLE", [handle, total], [])
    return total


def loop(g, steps, states, body):
    """`body(graph, counter, *states)` returns the next states."""
    test, step = Graph(g.model), Graph(g.model)
    counter, *_ = [test.input(x.shape, x.dtype) for x in [g.constant(0), *states]]
    test.check("LESS", [counter, steps], test.tensor((), "bool"))
    counter, *inside = [step.input(x.shape, x.dtype) for x in [g.constant(0), *states]]
    step.check("ADD", [counter, 1], step.like(counter))
    step.output(body(step, counter, *inside))
    results = [g.like(counter), *(g.like(x, x.shape) for x in states)]
    indices = {"condSubgraphIndex": test.index, "bodySubgraphIndex": step.index}
    return g.op("WHILE", [0, *states], results, "While", **indices)[1:]


def packed(g, *entries):
    return g.op("PACK", entries, g.result("int32"), "Pack", valuesCount=len(entries))


class Control(Comparison):
    @differential("float32", "int32", stateful=1e-6)
    def test_variables_start_once_and_persist(g, dtype):
        name, start = f"total{len(g.table.tensors)}", Graph(g.model)
        first = start.constant(g.random([3, 5], dtype), dtype)
        start.op("ASSIGN_VARIABLE", [variable(start, name), first], [])
        g.op("CALL_ONCE", [], [], "CallOnce", initSubgraphIndex=start.index)
        x = g.input([3, 5], dtype)
        g.output(add_to_variable(g, name, x))
        loop(
            g,
            3,
            [x],
            lambda step, _, x: [
                step.op("NEG", [add_to_variable(step, name, x)], step.like(x, x.shape))
            ],
        )
        g.check("READ_VARIABLE", [variable(g, name)], g.like(x, x.shape))

    @differential(False, True)
    def test_if(g, condition):
        branches = [Graph(g.model), Graph(g.model)]
        for branch, name in zip(branches, ("ADD", "MUL"), strict=True):
            branch.check(
                name, [branch.input([2, 3]), branch.input([3])], branch.tensor([2, 3], "float32")
            )
        flag = g.input([1], "bool", make=lambda: np.array([condition]))
        indices = {"thenSubgraphIndex": branches[0].index, "elseSubgraphIndex": branches[1].index}
        g.check("IF", [flag, g.input([2, 3]), g.input([3])], g.result("float32"), "If", **indices)

    @differential(1, 6)
    def test_a_loop_over_lists_as_the_converter_writes_it(g, steps):
        def body(step, i, inputs, outputs, hidden):
            after = step.op("ADD", [i, 1], step.like(i))
            box = [inputs, packed(step, i, 0), packed(step, after, 0), [1, 1]]
            masks = {"beginMask": 2, "endMask": 2, "shrinkAxisMask": 1}
            x = step.op("STRIDED_SLICE", box, step.like(inputs), "StridedSlice", **masks)
            hidden = step.op(
                "TANH", [step.op("ADD", [x, hidden], step.like(x))], step.like(x, [1, 4])
            )
            parts = [
                step.op("SLICE", [outputs, [0, 0], packed(step, i, -1)], step.like(x)),
                hidden,
                step.op("SLICE", [outputs, packed(step, after, 0), [-1, -1]], step.like(x)),
            ]
            return [
                inputs,
                step.op("CONCATENATION", parts, step.like(x, [steps, 4]), "Concatenation"),
                hidden,
            ]

        g.output(loop(g, steps, [g.input([steps, 4]), g.input([steps, 4]), g.input([1, 4])], body))

    @differential("RANDOM_UNIFORM", "RANDOM_STANDARD_NORMAL", stateful=1e-5)
    def test_random_streams(g, name):
        seeds = {"seed": g.between(1, 2**40), "seed2": g.between(0, 2**40)}
        g.check(name, [g.sizes(2)], g.result("float32"), "Random", **seeds)


if __name__ == "__main__":
    unittest.main()
