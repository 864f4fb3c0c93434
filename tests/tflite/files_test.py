"""What a .tflite file holds besides its operators, and files that must be refused."""

import unittest

import numpy as np
from litert_models import Comparison, Graph, LiteRT, Model, schema
from tope_support import tope


def scaling_model():
    model = Model()
    g = model.main
    x = g.input([4])
    g.check("MUL", [x, g.constant([1, 2, 3, 4], "float32")], g.like(x))
    return model


class Files(Comparison):
    def refusal(self, model, inputs=None, device="reference"):
        words = self.save(model.bytes(), inputs or model.inputs())
        return tope(*words, f"--device={device}", status=2).stderr

    def test_signatures_name_functions_and_share_weights(self):
        model = Model()
        buffer = model.main.constant(np.arange(12), "float32")
        for g, name in ((model.main, "ADD"), (Graph(model), "MUL")):
            weights = g.tensor(
                [12], "float32", buffer=model.main.table.tensors[buffer.index].buffer, name="shared"
            )
            g.check(name, [g.input([12]), weights], g.like(weights))
            model.sign(g, name.lower())
        x, weights = model.inputs()[0], np.arange(12, dtype=np.float32)
        for function, expected in (
            ("add", x + weights),
            ("mul", x * weights),
            ("main", x + weights),
        ):
            results = self.run_tope(model.bytes(), [x], f"--function={function}")
            np.testing.assert_array_equal(results[0], expected)
        self.assertEqual(
            tope("inspect", "--json", self.folder / "model.tflite").stdout.count('"shared'), 1
        )
        np.savez(self.folder / "other.npz", shared=-weights)
        flags = ["--function=mul", f"--parameters={self.folder}/other.npz"]
        np.testing.assert_array_equal(self.run_tope(model.bytes(), [x], *flags)[0], x * -weights)

    def test_open_sizes_follow_the_inputs(self):
        model = Model()
        g = model.main
        x = g.input([1, 5, 5, 3], "int8", scale=0.03, zero=-7, shapeSignature=[-1, -1, 5, 3])
        scales = g.rng.uniform(0.002, 0.01, 16)
        weights = g.constant(g.random([16, 3, 3, 3], "int8"), "int8", scale=scales)
        bias = g.constant(g.random([16], "int32"), scale=scales * x.scale)
        y = g.op("CONV_2D", [x, weights, bias], g.result("int8"), "Conv2D", strideH=2, strideW=1)
        shape = g.op("SHAPE", [y], g.result("int32"), "Shape", outType=2)
        batch = g.op("SLICE", [shape, [0], [1]], g.result("int32"))
        flat = g.op("CONCATENATION", [batch, [-1]], g.result("int32"), "Concatenation")
        g.check("RESHAPE", [y, flat], g.like(y))
        for shape in ([1, 5, 5, 3], [3, 8, 5, 3]):
            self.compare(model, "cpu", inputs=[g.random(shape, "int8")])
        tope("compile", self.folder / "model.tflite", "-o", self.folder / "model.tope")
        tope(
            "check",
            self.folder / "model.tope",
            f"--input=@{self.folder}/inputs.npz",
            f"--golden={self.folder}/out.npz",
            "--atol=0",
        )
        self.assertIn("1x240xi8", tope("inspect", self.folder / "model.tflite").stdout)

    def test_a_shape_that_is_an_input_must_be_the_stored_one(self):
        model = Model()
        g = model.main
        x = g.input([12])
        g.check("RESHAPE", [x, g.input([2], "int32")], g.like(x, [3, 4]))
        values = model.inputs()[0]
        self.compare(model, "cpu", inputs=[values, np.array([-1, 4], np.int32)])
        self.assertIn("stored", self.refusal(model, [values, np.array([4, 3], np.int32)]))

    def test_data_past_four_gigabytes(self):
        model = scaling_model()
        inputs = model.inputs()
        expected = LiteRT(model.bytes())(inputs)
        buffer = model.table.buffers[1]
        data, buffer.data, buffer.offset, buffer.size = buffer.data, None, 2**32 + 16, 16
        self.assertIn("cut short", self.refusal(model))
        words = self.save(model.bytes(), inputs)
        with open(words[1], "r+b") as file:  # What lies between is a hole, and takes no room.
            file.seek(buffer.offset)
            file.write(data.tobytes())
        np.savez(self.folder / "expected.npz", *expected)
        tope(*words, f"--expected_output=@{self.folder}/expected.npz")

    def test_all_unsupported_ops_are_named_at_once(self):
        model = scaling_model()
        g, body = model.main, Graph(model)
        text = g.input([1], "string", make=lambda: np.zeros(1))
        g.check("FlexErf", [text], g.like(text), custom=b"\x01\x02")
        g.check("SKIP_GRAM", [text], g.like(text))
        body.op("MyKernel", [], [], custom=b"")
        g.op("CALL_ONCE", [], [], "CallOnce", initSubgraphIndex=body.index)
        g.op("RANK", [text], g.result("int32"))
        model.table.operatorCodes[-1].builtinCode = 999
        message = self.refusal(model)
        for name in ("operator 1 (FlexErf)", "skip_gram", "MyKernel", "999"):
            self.assertIn(name, message)

    def test_a_failure_names_the_operator_and_its_tensor(self):
        model = scaling_model()
        g = model.main
        g.check("ADD", [g.input([2, 3]), g.input([4])], g.tensor((), "float32", name="block1/sum"))
        message = self.refusal(model)
        for part in ("model.tflite: operator 1 (ADD): ", "2x3xf32", "4xf32", "block1/sum"):
            self.assertIn(part, message)

    def test_scales_that_an_op_would_ignore_are_refused(self):
        def case(name, operands, words, dtype="int8", **options):
            with self.subTest(name):
                model = Model()
                g = model.main
                x = g.input([2, 4], dtype, scale=0.5)
                g.check(name, operands(g, x), g.tensor((), dtype, 0.25), **options)
                with self.assertRaises(RuntimeError):
                    LiteRT(model.bytes())(model.inputs())
                self.assertIn(words, self.refusal(model))

        for name in ("SQUARE", "SIGN"):
            case(name, lambda g, x: [x], "quantised operands")
        for name in ("POW", "ADD_N"):
            case(name, lambda g, x: [x, x], "quantised operands")
        case("CUMSUM", lambda g, x: [x, 1], "quantised operands", options="Cumsum")
        case("SEGMENT_SUM", lambda g, x: [x, [0, 0]], "quantised operands")
        case("REDUCE_MAX", lambda g, x: [x, [1]], "result's scale", options="Reducer")
        case("CONCATENATION", lambda g, x: [x, x], "result's scale", options="Concatenation")
        case("PACK", lambda g, x: [x, x], "result's scale", options="Pack", valuesCount=2)
        case("LOG_SOFTMAX", lambda g, x: [x], "with the scale 0.0625")
        case("TANH", lambda g, x: [x], "with the scale", "int16")
        for dtype in ("int8", "int16"):
            case("SOFTMAX", lambda g, x: [x], "with the scale", dtype, options="Softmax", beta=1.0)

    def test_weights_of_a_float_op_have_no_zero_point(self):
        model = Model()
        g = model.main
        weights = g.constant(np.ones((3, 4)), "int8", scale=0.5, zero=3)
        g.check(
            "FULLY_CONNECTED", [g.input([2, 4]), weights], g.result("float32"), "FullyConnected"
        )
        self.assertIn("no zero point", self.refusal(model))

    def test_quantised_zeros_are_the_zero_point(self):
        model = Model()
        x = model.main.input([2], "int8", scale=0.5, zero=7)
        model.main.check("ZEROS_LIKE", [x], model.main.like(x))
        self.assertEqual(list(self.run_tope(model.bytes(), model.inputs())[0]), [7, 7])

    def test_every_index_is_checked(self):
        def main(model):
            return model.table.subgraphs[0]

        faults = {
            "no tensor 9": lambda m: setattr(main(m).operators[0], "inputs", [0, 9]),
            "no tensor -2": lambda m: setattr(main(m), "outputs", [-2]),
            "no operator code 5": lambda m: setattr(main(m).operators[0], "opcodeIndex", 5),
            "buffer 7": lambda m: setattr(main(m).tensors[1], "buffer", 7),
            "has no data": lambda m: setattr(main(m).tensors[1], "buffer", 0),
            "expected 20 bytes": lambda m: setattr(main(m).tensors[1], "shape", [5]),
            "unknown type 99": lambda m: setattr(main(m).tensors[1], "type", 99),
            "another file": lambda m: setattr(main(m).tensors[1], "externalBuffer", 1),
            "no subgraph 3": lambda m: m.main.op(
                "CALL_ONCE", [], [], "CallOnce", initSubgraphIndex=3
            ),
            "recursive": lambda m: m.main.op("CALL_ONCE", [], [], "CallOnce", initSubgraphIndex=0),
            "found 2": lambda m: setattr(m.table, "version", 2),
        }
        for words, damage in faults.items():
            with self.subTest(words):
                model = scaling_model()
                damage(model)
                self.assertIn(words, self.refusal(model))

    def test_blocks_that_span_rows_are_refused(self):
        model = Model()
        g = model.main
        weights = g.in_blocks([64, 64], [2, 64], blockSize=32, blockShape=[32, 1])
        g.check("EMBEDDING_LOOKUP", [g.input([5], "int32", 0, 63), weights], g.result("float32"))
        self.assertIn("span several rows", self.refusal(model))

    def test_a_quantisation_spec_is_refused_unless_empty(self):
        model = Model()
        g = model.main
        operands = [g.input([3, 4]), g.input([2, 4]), None]
        g.check("FULLY_CONNECTED", operands, g.result("float32"), "FullyConnected", quantSpec=[])
        self.compare(model, "reference")
        g.table.operators[0].builtinOptions.quantSpec = [1]
        self.assertIn("quant_spec is unsupported", self.refusal(model))

    def test_an_option_that_a_later_schema_adds_is_refused(self):
        model = scaling_model()
        operator = model.main.table.operators[0]
        operator.builtinOptionsType = schema.BuiltinOptions.MulOptions
        operator.builtinOptions = schema.AddOptionsT(potScaleInt16=False)  # One field more.
        self.assertIn("option number 1 is newer", self.refusal(model))

    def test_joining_slices_does_not_drop_an_activation(self):
        model = Model()
        g = model.main
        x = g.input([4, 2])
        before, after = (g.op("SLICE", [x, [row, 0], [1, 2]], g.like(x)) for row in (0, 3))
        rows = [before, g.input([2, 2]), after]
        g.check("CONCATENATION", rows, g.like(x), "Concatenation", fusedActivationFunction=1)
        self.assertIn("no fused activation", self.refusal(model))

    def test_subgraphs_that_double_at_each_level_are_refused(self):
        model = scaling_model()
        g = model.main
        for _ in range(40):
            inner = Graph(model)
            for _ in range(2):
                g.op("CALL_ONCE", [], [], "CallOnce", initSubgraphIndex=inner.index)
            g = inner
        self.assertIn("past the limit", self.refusal(model))

    def test_bad_data_fails_the_call(self):
        for name, words in (("GATHER", "out of range"), ("FLOOR_DIV", "divided by zero")):
            for device in ("reference", "cpu"):
                model = Model()
                g = model.main
                g.check(name, [g.input([2], "int32"), g.input([2], "int32")], g.result("int32"))
                self.assertIn(words, self.refusal(model, [np.array([0, 2], np.int32)] * 2, device))

    def test_old_files_store_signed_weights_as_unsigned(self):
        model = Model()
        g = model.main
        weights = g.constant(g.random([6, 9], "int8", -127, 127), "int8", scale=0.01)
        g.table.tensors[weights.index].type = schema.TensorType.UINT8
        g.check(
            "FULLY_CONNECTED",
            [g.input([2, 9]), weights, None],
            g.result("float32"),
            "FullyConnected",
        )
        self.compare(model, "cpu")


if __name__ == "__main__":
    unittest.main()
