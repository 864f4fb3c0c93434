"""JAX's shard_map and pmap on 2 and 4 devices, against Tope with one rank for each."""

import json
import os
import tempfile
import unittest
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from exports import save_case
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P
from tope_support import tope

os.environ["XLA_FLAGS"] += " --xla_force_host_platform_device_count=4"
RANDOM = np.random.default_rng(0)


def floats(*shape):
    return RANDOM.standard_normal(shape).astype(np.float32)


def mesh_of(*shape):
    return Mesh(np.array(jax.devices()[: np.prod(shape)]).reshape(shape), tuple("ab"[: len(shape)]))


def on_a_line(count):
    ring = [(i, (i + 1) % count) for i in range(count)]

    def pass_round(_, carry):
        return lax.ppermute(carry, "a", ring) * 0.5 + lax.axis_index("a")

    def body(x, w, large):
        return (
            lax.psum(x @ w, "a"),
            lax.pmax(x.astype(jnp.bfloat16), "a").astype(x.dtype),
            lax.pmean(large, "a"),
            lax.psum(lax.complex(x, 2 * x), "a"),
            lax.all_gather(x > 0, "a", axis=1),
            lax.psum_scatter(x, "a", scatter_dimension=1, tiled=True),
            lax.all_to_all(x, "a", 1, 0, tiled=True),
            lax.ppermute(x, "a", ring[:-1]),
            lax.fori_loop(0, 3, pass_round, x),
        )

    specs = {"in_specs": (P("a"), P(), P(None, "a")), "out_specs": (P(),) * 4 + (P("a"),) * 5}
    function = jax.shard_map(body, mesh=mesh_of(count), **specs)
    return function, [floats(8, 12), floats(12, 5), floats(3, 4 * 401)]


def on_a_grid():
    """Both axes in both orders, with ordinary ops before, between and after."""
    mesh = mesh_of(2, 2)

    def product(x, w):
        return lax.psum(x @ w, "b") + lax.axis_index("a"), x * lax.axis_index("b")

    first = jax.shard_map(
        product, mesh=mesh, in_specs=(P("a", "b"), P("b")), out_specs=(P("a"), P(("b", "a")))
    )
    second = jax.shard_map(
        lambda y: lax.all_gather(y, "a", tiled=True),
        mesh=mesh,
        in_specs=P(("b", "a")),
        out_specs=P("b", "a"),
    )

    def function(x, w):
        y, z = first(jnp.tanh(x), w)
        return second(y * 2), z + 1

    return function, [floats(8, 6), floats(6, 3)]


def nested():
    mesh = mesh_of(2, 2)
    inner = jax.shard_map(
        lambda x: lax.psum(x, "b"), in_specs=P(None, "b"), out_specs=P(), axis_names={"b"}
    )
    outer = jax.shard_map(
        lambda x: inner(x) - lax.psum(x[:, :3], "a"),
        mesh=mesh,
        in_specs=P("a"),
        out_specs=P("a"),
        axis_names={"a"},
    )
    return outer, [floats(4, 6)]


def mapped(count):
    function = jax.pmap(lambda x: x / lax.psum(x * x, "i"), "i", devices=jax.devices()[:count])
    return function, [floats(count, 7)]


class ShardMapTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def check(self, ranks, cases):
        for name, (function, arguments) in cases.items():
            save_case(self.folder / name, function, arguments, serialized=True)
        jax.config.update("jax_use_shardy_partitioner", False)
        self.addCleanup(jax.config.update, "jax_use_shardy_partitioner", True)
        function, arguments = on_a_grid() if ranks == 4 else on_a_line(ranks)
        save_case(self.folder / "without-shardy", function, arguments)
        printed = tope("test", self.folder, ranks=ranks).stdout
        self.assertEqual(printed, f"{len(cases) + 1} passed, 0 failed, 0 skipped\n")

    def test_two_devices(self):
        self.check(2, {"line": on_a_line(2), "pmap": mapped(2)})

    def test_four_devices(self):
        self.check(
            4, {"line": on_a_line(4), "pmap": mapped(4), "grid": on_a_grid(), "nested": nested()}
        )
        refusal = tope("check", self.folder / "grid", ranks=2, status=2).stderr
        self.assertIn("is for 4 devices, and was started on 2", refusal)

    def test_a_whole_step_trains_as_in_jax(self):
        def body(w, x):
            loss, slope = jax.value_and_grad(lambda w: lax.pmean(jnp.mean(jnp.sin(x @ w)), "a"))(w)
            return w - slope, loss

        step = jax.jit(jax.shard_map(body, mesh=mesh_of(2), in_specs=(P(), P("a")), out_specs=P()))
        w, data = floats(3, 2), floats(12, 3)
        (self.folder / "model.jax").write_bytes(jax.export.export(step)(w, data[:4]).serialize())
        np.savez(self.folder / "state.npz", w)
        np.savez(self.folder / "data.npz", data)
        expected = []
        for batch in np.split(data, 3):
            w, loss = step(w, batch)
            expected.append(loss)
        found = json.loads(tope("train", self.folder / "model.jax", "--json", ranks=2).stdout)
        np.testing.assert_allclose(found["losses"], expected, rtol=1e-5)


if __name__ == "__main__":
    unittest.main()
