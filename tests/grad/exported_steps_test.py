"""Steps that hold JAX's own gradient: what Tope finds in them, and that the result is JAX's."""

import json
import tempfile
import unittest
from functools import partial
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from tope_support import tope

RNG = np.random.default_rng(0)
BATCH, LENGTH, HEADS, SIZE = 2, 12, 3, 4
CAUSAL = np.tril(np.ones((LENGTH, LENGTH), bool))


def normal(*shape):
    return (0.5 * RNG.standard_normal(shape)).astype(np.float32)


def scores_of(q, k):
    return jnp.einsum("bqhd,bkhd->bhqk", q, k)


def mix(scores, v):
    return jnp.einsum("bhqk,bkhd->bqhd", jax.nn.softmax(scores), v)


def biased(q, k, v, _):
    return mix(scores_of(q, k) * 0.5 + (CAUSAL - 1.0) * 1e9, v)


def masked_and_scaled_first(q, k, v, _):
    return mix(jnp.where(CAUSAL, scores_of(q / 3, k * 0.7), -1e9), v)


def learnt_bias(q, k, v, bias):
    return mix(scores_of(q, k) + bias, v)


def encoder(attend):
    def loss(weights, x):
        projections, bias, scale, head = weights
        q, k, v = (jnp.reshape(x @ w, (BATCH, LENGTH, HEADS, SIZE)) for w in projections)
        x = jax.nn.standardize(x + attend(q, k, v, bias).reshape(x.shape)) * scale
        return jnp.square(jnp.tanh(x @ head)[:, 5]).mean()

    width = HEADS * SIZE
    weights = [normal(width, width) for _ in range(3)], normal(LENGTH, LENGTH)
    return loss, (*weights, normal(width), normal(width, 20)), normal(BATCH, LENGTH, width)


def perceptron(weights, x):
    """Wide enough for each activation to keep its slope, if it has a single one."""
    for index, (up, down) in enumerate(weights):
        z = x @ up
        h = jax.nn.gelu(z, approximate=index) if index < 2 else jax.nn.silu(z) * jnp.flip(z, 0)
        x += h @ down / 32
    return jnp.square(x).mean()


class ExportedSteps(unittest.TestCase):
    def kernels_of(self, loss, weights, x):
        @partial(jax.jit, keep_unused=True)
        def step(weights, x):
            value, gradients = jax.value_and_grad(loss)(weights, x)
            return jax.tree.map(lambda w, g: w - g, weights, gradients), value

        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "model.mlir").write_text(step.lower(weights, x).as_text())
        np.savez(folder / "state.npz", *jax.tree.leaves(weights))
        np.savez(folder / "data.npz", x)
        saved = folder / "new.npz"
        report = tope("train", folder / "model.mlir", f"--save={saved}", "--profile", "--json")
        with np.load(saved) as found:
            expected = jax.tree.leaves(step(weights, x)[0])
            for ours, theirs in zip(found.values(), expected, strict=True):
                np.testing.assert_allclose(ours, theirs, rtol=0, atol=5e-6)
        return [kernel["name"] for kernel in json.loads(report.stdout)["kernels"]]

    def test_attention_and_its_gradient_run_tiled_on_the_rows_that_count(self):
        for attend in biased, masked_and_scaled_first:
            with self.subTest(attend.__name__):
                kernels = self.kernels_of(*encoder(attend))
                self.assertIn("attention 6x1x12x4", kernels)
                self.assertIn("attention gradient 6x1x12x4", kernels)

    def test_a_learnt_bias_needs_the_scores(self):
        kernels = self.kernels_of(*encoder(learnt_bias))
        self.assertFalse([name for name in kernels if "attention" in name])

    def test_an_activation_keeps_its_slope(self):
        weights = [(normal(8, 1030), normal(1030, 8)) for _ in range(3)]
        kernels = self.kernels_of(perceptron, weights, normal(33, 8))
        self.assertEqual(kernels.count("matmul 33x1030x8 mul"), 2, kernels)


if __name__ == "__main__":
    unittest.main()
