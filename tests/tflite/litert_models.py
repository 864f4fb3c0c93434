"""Builds .tflite files op by op, and compares Tope with LiteRT's reference kernels on them."""

import os
import tempfile
import unittest
import zlib
from dataclasses import dataclass
from pathlib import Path

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from tope_support import tope

# Each case runs this often with fresh sizes, options and scales. One round of each also runs as
# generated code.
ROUNDS = int(os.environ.get("TOPE_TFLITE_ROUNDS", "6"))
DEVICES = os.environ.get("TOPE_TFLITE_DEVICES", "reference cpu").split()
NUMPY_TYPES = {"INT4": "int8", "INT2": "int8", "RESOURCE": "int8"}


@dataclass
class Tensor:
    index: int
    shape: tuple
    dtype: str
    scale: object
    zero: object


def vector(values, dtype):
    return np.atleast_1d(np.asarray(values, dtype))


def pack_bits(values, bits):
    per_byte = 8 // bits
    fields = np.pad(values.ravel(), (0, -values.size % per_byte)).astype(np.uint8) % (1 << bits)
    return (fields.reshape(-1, per_byte) << np.arange(0, 8, bits)).sum(1).astype(np.uint8)


class Graph:
    """A subgraph. A type is numpy's name for it, or "int4" or "resource"."""

    def __init__(self, model):
        self.model, self.rng, self.index = model, model.rng, len(model.table.subgraphs)
        self.table = schema.SubGraphT()
        self.table.tensors, self.table.operators = [], []
        self.table.inputs, self.table.outputs = [], []
        self.makers, self.labels, self.tolerances, self.ops = [], [], [], {}
        model.table.subgraphs.append(self.table)

    def pick(self, *choices):
        return choices[self.rng.integers(len(choices))]

    def between(self, low, high):
        return int(self.rng.integers(low, high + 1))

    def sizes(self, rank, low=1, high=6):
        return [self.between(low, high) for _ in range(rank)]

    def quantization(self, dtype, spread=4.0):
        """A scale and zero point under which the type covers about +-spread; none for floats."""
        if dtype not in ("int8", "uint8", "int16"):
            return {}
        limits = np.iinfo(dtype)
        scale = spread * self.rng.uniform(0.5, 2) * 2 / (int(limits.max) - limits.min)
        zero = 0 if dtype == "int16" else limits.min + self.between(64, 192)
        return {"scale": scale, "zero": zero}

    def random(self, shape, dtype, low=None, high=None):
        if dtype == "bool":
            return np.asarray(self.rng.random(shape) < 0.5)
        if dtype == "complex64":
            return np.asarray(self.random(shape, "float32") + 1j * self.random(shape, "float32"))
        if dtype.startswith("float"):
            ends = (-4, 4) if low is None else (low, high)
            return np.asarray(self.rng.uniform(*ends, shape), dtype)
        if low is None:
            limits = np.iinfo(dtype)
            low, high = (
                (limits.min, limits.max) if limits.bits <= 16 else (max(limits.min, -99), 99)
            )
        return np.asarray(self.rng.integers(low, high, shape, endpoint=True), dtype)

    def tensor(self, shape, dtype, scale=None, zero=0, axis=0, **fields):
        table = schema.TensorT()
        table.name = f"t{self.index}.{len(self.table.tensors)}"
        table.shape, table.hasRank = vector(shape, np.int32), True
        table.type = getattr(schema.TensorType, dtype.upper())
        if scale is not None:
            table.quantization = schema.QuantizationParametersT()
            table.quantization.scale = vector(scale, np.float32)
            table.quantization.zeroPoint = np.full(np.size(scale), zero, np.int64)
            table.quantization.quantizedDimension = axis
        for name, value in fields.items():
            setattr(table, name, value)
        self.table.tensors.append(table)
        return Tensor(len(self.table.tensors) - 1, tuple(shape), dtype, scale, zero)

    def like(self, other, shape=()):
        """LiteRT works out the shapes of results, so they are stored as scalars unless given."""
        return self.tensor(shape, other.dtype, other.scale, other.zero)

    def result(self, dtype, spread=4.0):
        return self.tensor((), dtype, **self.quantization(dtype, spread))

    def input(self, shape, dtype="float32", low=None, high=None, make=None, **fields):
        tensor = self.tensor(shape, dtype, **fields)
        self.table.inputs.append(tensor.index)
        self.makers.append(make or (lambda: self.random(shape, dtype, low, high)))
        return tensor

    def activation(self, shape, dtype, spread=4.0):
        return self.input(shape, dtype, **self.quantization(dtype, spread))

    def constant(self, values, dtype="int32", shape=None, **fields):
        values = np.asarray(values, NUMPY_TYPES.get(dtype.upper(), dtype))
        buffer = schema.BufferT()
        packed = pack_bits(values, int(dtype[3])) if dtype in ("int2", "int4") else values
        buffer.data = np.frombuffer(packed.tobytes(), np.uint8)
        self.model.table.buffers.append(buffer)
        number = len(self.model.table.buffers) - 1
        return self.tensor(shape or values.shape, dtype, buffer=number, **fields)

    def in_blocks(self, shape, scales_shape, **fields):
        """Random weights of 4 bits, with a scale for each block."""
        weights = self.constant(self.random(shape, "int8", -8, 7), "int4")
        blocks = schema.BlockwiseQuantizationT(zeroPoints=-1, **fields)
        blocks.scales = self.constant(self.rng.uniform(0.05, 0.2, scales_shape), "float16").index
        self.table.tensors[weights.index].quantization = schema.QuantizationParametersT(
            detailsType=schema.QuantizationDetails.BlockwiseQuantization, details=blocks
        )
        return weights

    def op(self, name, /, inputs, outputs, options=None, intermediates=(), custom=None, **fields):
        """`options` names a table of the schema, less "Options". Lists become int32 constants."""
        operator = schema.OperatorT()
        operator.opcodeIndex = self.model.code(name, custom is not None)
        inputs = [x if x is None or isinstance(x, Tensor) else self.constant(x) for x in inputs]
        operator.inputs = [-1 if x is None else x.index for x in inputs]
        results = [outputs] if isinstance(outputs, Tensor) else outputs
        operator.outputs = [y.index for y in results]
        operator.intermediates = [t.index for t in intermediates]
        operator.customOptions = None if custom is None else np.frombuffer(custom, np.uint8)
        if options:
            table = getattr(schema, options + "OptionsT")()
            for field, value in fields.items():
                assert hasattr(table, field), f"{options} has no option {field}"
                setattr(table, field, value)
            union = "" if hasattr(schema.BuiltinOptions, options + "Options") else "2"
            member = getattr(getattr(schema, "BuiltinOptions" + union), options + "Options")
            setattr(operator, f"builtinOptions{union}", table)
            setattr(operator, f"builtinOptions{union}Type", member)
        self.table.operators.append(operator)
        operands = ", ".join(f"{x.dtype}{list(x.shape)}" for x in inputs[:4] if x)
        for y in results:
            self.ops[y.index] = f"{len(self.table.operators) - 1}: {name}({operands}) {fields}"
        return outputs

    def output(self, tensors, tolerance=2e-5):
        """The tolerance is for floats, relative to the largest; integers must be equal."""
        for tensor in [tensors] if isinstance(tensors, Tensor) else tensors:
            self.table.outputs.append(tensor.index)
            self.labels.append(self.ops.get(tensor.index, "an input"))
            self.tolerances.append(tolerance)

    def check(self, *arguments, tolerance=2e-5, **fields):
        self.output(self.op(*arguments, **fields), tolerance)


class Model:
    def __init__(self, seed=0):
        self.rng = np.random.default_rng(seed)
        self.table = schema.ModelT()
        self.table.version = 3
        self.table.subgraphs, self.table.operatorCodes = [], []
        self.table.buffers, self.table.signatureDefs = [schema.BufferT()], []
        self.codes = {}
        self.main = Graph(self)

    def code(self, name, is_custom):
        if name not in self.codes:
            code = schema.OperatorCodeT()
            code.builtinCode = getattr(schema.BuiltinOperator, "CUSTOM" if is_custom else name)
            code.deprecatedBuiltinCode = min(code.builtinCode, 127)
            code.customCode = name if is_custom else None
            code.version = VERSIONS.get(name, 1)
            self.codes[name] = len(self.codes)
            self.table.operatorCodes.append(code)
        return self.codes[name]

    def sign(self, graph, key):
        signature = schema.SignatureDefT()
        signature.signatureKey, signature.subgraphIndex = key, graph.index
        signature.inputs, signature.outputs = [], []
        self.table.signatureDefs.append(signature)

    def bytes(self):
        builder = flatbuffers.Builder(1 << 16)
        builder.Finish(self.table.Pack(builder), b"TFL3")
        return bytes(builder.Output())

    def inputs(self):
        return [make() for make in self.main.makers]


# LiteRT takes version 1 of every other op.
VERSIONS = {"BROADCAST_TO": 2}


class LiteRT:
    """`reference=False` is for the few ops that only LiteRT's default kernels have."""

    def __init__(self, content, reference=True):
        kernels = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
        self.interpreter = Interpreter(
            model_content=content,
            experimental_op_resolver_type=OpResolverType.BUILTIN_REF if reference else kernels,
        )
        self.interpreter.allocate_tensors()

    def __call__(self, inputs):
        interpreter = self.interpreter
        pairs = list(zip(interpreter.get_input_details(), inputs, strict=True))
        for details, value in pairs:
            if tuple(details["shape"]) != value.shape:
                interpreter.resize_tensor_input(details["index"], value.shape, strict=True)
                interpreter.allocate_tensors()
        for details, value in pairs:
            interpreter.set_tensor(details["index"], value)
        interpreter.invoke()
        return [interpreter.get_tensor(y["index"]) for y in interpreter.get_output_details()]


def difference(actual, expected, tolerance):
    """What is wrong, or None."""
    if (actual.dtype, actual.shape) != (expected.dtype, expected.shape):
        return f"expected {expected.dtype}{expected.shape}, found {actual.dtype}{actual.shape}"
    wrong = actual != expected
    if actual.dtype.kind in "fc":
        largest = np.abs(expected[np.isfinite(expected)]).max(initial=1e-3)
        wrong = ~np.isclose(actual, expected, 0, tolerance * float(largest), equal_nan=True)
    if not wrong.any():
        return None
    return f"{wrong.sum()} of {wrong.size}: expected {expected[wrong][:4]}, not {actual[wrong][:4]}"


class Comparison(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def save(self, content, inputs):
        """Returns the words that run it."""
        (self.folder / "model.tflite").write_bytes(content)
        np.savez(self.folder / "inputs.npz", *inputs)
        given = [f"--input=@{self.folder}/inputs.npz"] if inputs else []
        return ["run", self.folder / "model.tflite", *given]

    def run_tope(self, content, inputs, *flags):
        tope(*self.save(content, inputs), f"--output=@{self.folder}/out.npz", *flags)
        with np.load(self.folder / "out.npz") as results:
            return list(results.values())

    def compare(self, model, device, reference=True, inputs=None):
        content, inputs = model.bytes(), inputs or model.inputs()
        expected = LiteRT(content, reference)(inputs)
        actual = self.run_tope(content, inputs, f"--device={device}")
        rows = zip(model.main.labels, actual, expected, model.main.tolerances, strict=True)
        faults = [f"{label}: {fault}" for label, *row in rows if (fault := difference(*row))]
        if faults:
            self.fail(f"on {device}:\n" + "\n".join(faults[:12]))

    def compare_calls(self, model, device, tolerance, reference=True):
        """Two calls in one context, so that the second sees the state of the first."""
        content = model.bytes()
        (self.folder / "model.tflite").write_bytes(content)
        (self.folder / "tolerance.txt").write_text(f"{tolerance} {tolerance}")
        litert = LiteRT(content, reference)
        for suffix in ("", "_2"):
            inputs = model.inputs()
            np.savez(self.folder / f"inputs{suffix}.npz", *inputs)
            np.savez(self.folder / f"golden_out{suffix}.npz", *litert(inputs))
        self.assertIn("1 passed, 0 failed", tope("test", self.folder, f"--device={device}").stdout)


def differential(*variants, reference=True, stateful=None):
    """Makes a test of `case(graph, variant)`, which adds ops with random sizes and options. All the
    variants go into one model. A `stateful` case is called twice, within that tolerance."""

    def decorate(case):
        def test(self):
            for device in DEVICES:
                model = Model(zlib.crc32(f"{case.__name__} {device} {ROUNDS}".encode()))
                for variant in variants * (ROUNDS if device == "reference" else 1):
                    case(model.main, variant)
                self.compare(model, device, reference)
                if stateful:
                    self.compare_calls(model, device, stateful, reference)

        test.case, test.variants, test.reference = case, variants, reference
        return test

    return decorate
