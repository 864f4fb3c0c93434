"""PyTorch modules, against PyTorch."""

import importlib
import tempfile
import unittest
from pathlib import Path

import numpy as np
import torch
from numpy.testing import assert_allclose
from package import identity, tope


def module_of(forward):
    model = type("Model", (torch.nn.Module,), {"forward": forward})()
    model.linear = torch.nn.Linear(3, 2)
    model.register_buffer("shift", torch.tensor([1.0, 2.0]), persistent=False)
    return model


def assert_same(found, expected):
    assert_allclose(found, expected.detach().numpy(), 1e-3, 1e-4, strict=True)


def reloaded(module):
    with tempfile.TemporaryDirectory() as folder:
        module.save(Path(folder) / "m.tope")
        return tope.load(Path(folder) / "m.tope")


class Torch(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(0)

    def test_tensors_as_inputs(self):
        x = torch.randn(2, 3, requires_grad=True)
        assert_same(identity("3x2xf32")(x.T), x.T)
        half = x.to(torch.bfloat16)
        assert_same(identity("2x3xbf16")(half).astype(np.float32), half.float())

    def test_keywords_constants_and_nested_results(self):
        def forward(self, x, y, power=1):
            return {"out": (self.linear(x - y) + self.shift) ** power, "rest": [None, x]}

        model, x, y = module_of(forward), torch.randn(4, 3), torch.randn(4, 3)
        module = tope.compile(model, {"power": 2, "y": x, "x": x})
        for found in module(x, y), module(y=y.numpy(), x=x.tolist(), power=2):
            assert_same(found["out"], model(x, y, 2)["out"])
            self.assertIsNone(found["rest"][0])
            assert_same(found["rest"][1], x)
        self.assertRaisesRegex(tope.InvalidError, "constant 2", module, x, y, 3)
        self.assertRaisesRegex(tope.InvalidError, r"\(x, y\), found \(x\)", module, x)
        self.assertNotIn("shift", model.state_dict())

    def test_sizes_that_take_another_path_are_refused(self):
        model = module_of(lambda self, x: self.linear(x) if x.shape[0] < 5 else x)
        module = reloaded(tope.compile(model, torch.randn(1, 3), dynamic=[0]))
        for x in torch.randn(1, 3), torch.randn(4, 3):
            assert_same(module(x), model(x))
        self.assertRaisesRegex(tope.Error, r"x.shape\[0\] <= 4", module, torch.randn(5, 3))

    def test_a_path_that_no_range_describes_is_refused(self):
        model = module_of(lambda self, x: x + 1 if x.shape[0] % 2 else x - 1)
        module = tope.compile(model, torch.randn(3), dynamic=[0])
        assert_same(module(torch.zeros(7)), torch.ones(7))
        self.assertRaisesRegex(tope.Error, "traced for sizes", module, torch.randn(4))

    def test_models_that_change_are_refused(self):
        x = torch.randn(2, 3)
        self.assertRaisesRegex(tope.InvalidError, "eval", tope.compile, torch.nn.Dropout(), x)
        counting = module_of(lambda self, x: self.linear(x) + self.shift.add_(1))
        self.assertRaisesRegex(tope.UnsupportedError, "shift", tope.compile, counting, x)

    def test_check_compares_with_pytorch(self):
        found = tope.check(torch.nn.Linear(3, 2), np.ones((1, 3), np.float32))
        self.assertEqual(found.against, "PyTorch")

    def test_the_backend_follows_weights_and_sizes(self):
        model = module_of(lambda self, x: self.linear(x).relu() + self.shift)
        compiled = torch.compile(model, backend=importlib.import_module("tope.torch").backend)
        with torch.no_grad():
            for x in torch.randn(4, 3), torch.randn(5, 3), torch.randn(5, 3):
                torch.testing.assert_close(compiled(x), model(x))
                model.linear.weight.add_(1)
        self.assertRaisesRegex(tope.UnsupportedError, "no_grad", compiled, x)

    def test_bert_at_every_length(self):
        from transformers import BertConfig, BertModel

        sizes = {"vocab_size": 50, "hidden_size": 16, "intermediate_size": 32}
        model = BertModel(BertConfig(num_hidden_layers=1, num_attention_heads=2, **sizes)).eval()

        def tokens(batch, length):
            mask = torch.ones(batch, length, dtype=torch.int64)
            mask[0, 1 + length // 2 :] = 0
            return {"attention_mask": mask, "input_ids": torch.randint(50, (batch, length))}

        module = tope.compile(model, tokens(1, 8), dynamic=[0, 1])
        saved = reloaded(module)
        for batch, length in (1, 1), (3, 2), (1, 37), (1, 512):
            inputs = tokens(batch, length)
            found, expected = module(**inputs), model(**inputs)
            self.assertIs(type(found), type(expected))
            assert_same(found.last_hidden_state, expected.last_hidden_state)
            flat = saved(inputs["input_ids"], inputs["attention_mask"])
            assert_same(flat[0], expected.last_hidden_state)
            assert_same(saved(**inputs).pooler_output, expected.pooler_output)
        self.assertRaisesRegex(tope.Error, "512", module, **tokens(1, 513))
        for bad in 50, -1:
            self.assertRaisesRegex(tope.ModelAssertionError, "embedding", saved, [[bad]], [[1]])
