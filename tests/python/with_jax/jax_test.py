"""JAX's functions and exports, against JAX."""

import tempfile
import unittest
from pathlib import Path
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from package import tope


class Layer(NamedTuple):
    w: np.ndarray
    b: np.ndarray


def predict(layer, x, scale=1.0):
    y = jnp.tanh(x @ layer.w + layer.b) * scale
    return {"y": y, "total": (y.sum(), None)}


RANDOM = np.random.default_rng(0)
LAYER = Layer(RANDOM.standard_normal((3, 2), np.float32), np.float32([1, -1]))
X = RANDOM.standard_normal((4, 3), np.float32)


def assert_same(found, expected):
    jax.tree.map(lambda a, b: assert_allclose(a, b, 1e-5, 1e-6, strict=True), found, expected)


class Jax(unittest.TestCase):
    def test_pytrees_keywords_and_dynamic_sizes(self):
        module = tope.compile(predict, (LAYER, X, 2.0), dynamic={"x": [0]})
        assert_same(module(LAYER, X, 3.0), predict(LAYER, X, 3.0))
        assert_same(module(scale=2, x=jnp.asarray(X[:1]), layer=LAYER), predict(LAYER, X[:1], 2))
        self.assertRaisesRegex(tope.InvalidError, "layer, x, scale", module, LAYER, X)
        self.assertRaisesRegex(tope.InvalidError, "'layer'", module, [LAYER.w], X, 1)
        with tempfile.TemporaryDirectory() as folder:
            module.save(Path(folder) / "m.tope")
            loaded = tope.load(Path(folder) / "m.tope")
        for found in loaded(LAYER, X, 1), loaded(*LAYER, X, 1):
            assert_same(found, predict(LAYER, X))

    def test_an_export_with_an_unused_argument(self):
        exported = jax.export.export(jax.jit(lambda x, unused, *, y: [x - y]))(X, 1, y=X)
        assert_same(tope.compile(exported)(X, 0, y=2 * X), [-X])

    def test_jit_compiles_once_for_each_type_and_constant(self):
        traced = []

        def power(x, n):
            traced.append((x.shape, n))
            return x**n

        jitted = tope.jit(power, static_argnames="n")
        for x, n in (X, 2), (X + 1, 2), (X[0], 2), (X, 3):
            assert_same(jitted(x, n), x**n)
        self.assertEqual(traced, [((4, 3), 2), ((3,), 2), ((4, 3), 3)])
        assert_same(jax.grad(jitted)(3.0, n=2), np.float32(6))

    def test_random_keys_go_in_and_out(self):
        def draw(key):
            key, used = jax.random.split(key)
            return key, jax.random.bits(used, (3,))

        found, expected = tope.jit(draw)(jax.random.key(7)), draw(jax.random.key(7))
        assert_array_equal(found[1], expected[1])
        self.assertTrue(found[0] == expected[0])

    def test_bfloat16(self):
        x = jnp.asarray(X, jnp.bfloat16)
        assert_array_equal(tope.jit(jnp.negative)(x), np.asarray(-x), strict=True)

    def test_check_compares_with_jax(self):
        self.assertEqual(tope.check(predict, (LAYER, X)).against, "JAX")
        self.assertLess(tope.check(predict, (LAYER, X), predict(LAYER, X)).largest_error, 1e-5)

    def test_refusals(self):
        self.assertRaisesRegex(tope.InvalidError, "narrow", tope.jit(jnp.sin), np.ones(2))
        self.assertRaisesRegex(tope.InvalidError, "found str", tope.jit(jnp.sin), "1")
        with self.assertRaisesRegex(tope.InvalidError, "among layer, x, found 'z'"):
            tope.compile(predict, (LAYER, X), dynamic={"z": [0]})
        with self.assertRaisesRegex(tope.UnsupportedError, "cannot export"):
            tope.compile(lambda x: 1 if x > 0 else 0, 1.0)
