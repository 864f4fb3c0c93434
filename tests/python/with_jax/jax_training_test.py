"""Gradients and training of JAX functions, against JAX."""

import warnings

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from numpy.testing import assert_allclose
from package import tope

RANDOM = np.random.default_rng(0)
PARAMS = {"dense": {"w": RANDOM.standard_normal((3, 2), np.float32)}, "b": np.float32([1, -1])}
X, Y = RANDOM.standard_normal((4, 3), np.float32), RANDOM.standard_normal((4, 2), np.float32)


@jax.custom_vjp
def reversed_slope(x):
    return x


reversed_slope.defvjp(lambda x: (x, None), lambda _, slope: (-slope,))


def plain_loss(params, x, y):
    return ((x @ params["dense"]["w"] + params["b"] - y) ** 2).mean()


def loss(params, x, y):
    """Its gradient is not its derivative."""
    scale = jax.lax.stop_gradient(params["b"]).max()
    return plain_loss({**params, "b": reversed_slope(params["b"])}, x, y) * scale


def assert_same(found, expected):
    jax.tree.map(lambda a, b: assert_allclose(a, b, 1e-4, 1e-6, strict=True), found, expected)


def expected_gradients(function):
    value, gradients = jax.value_and_grad(function, (0, 2))(PARAMS, X, Y)
    return value, *gradients


def test_gradients_are_jaxs_own():
    exported = jax.export.export(jax.jit(loss))(PARAMS, X, Y)
    with warnings.catch_warnings(action="error", category=tope.TopeWarning):
        for gradient in (
            tope.grad(loss, wrt=(0, 2)),
            tope.grad(loss, (PARAMS, X[:2], Y[:2]), wrt=(0, 2), dynamic={"x": [0], "y": [0]}),
            tope.grad(jax.export.deserialize(exported.serialize(vjp_order=1)), wrt=(0, 2)),
        ):
            assert_same(gradient(PARAMS, X, Y), expected_gradients(loss))


@pytest.mark.filterwarnings("ignore::tope.TopeWarning")
def test_a_saved_module_and_an_export_go_by_their_names():
    def line(params, x, y):
        return ((params["w"] * x + params["b"] - y) ** 2).sum()

    w, b, x, y = np.float32(2), np.float32(0), np.float32([1, 2]), np.float32([3, 6])
    examples = {"w": w, "b": b}, x, y
    tope.compile(line, examples).save("line.tope")
    for state in {"w": w, "b": b}, {"params.w": w, "params.b": b}, [b, w]:
        assert tope.Trainer("line.tope", state, optimizer="sgd").step(y=y, x=x) == 5
    exported = jax.export.export(jax.jit(line))(*examples)
    assert tope.Trainer(exported, {"w": w, "b": b}, optimizer="sgd").step(x, y) == 5
    with pytest.raises(tope.InvalidError, match=r"params\.b, params\.w, x, y\), found \(w, bias"):
        tope.Trainer("line.tope", {"w": w, "bias": b}, optimizer="sgd")
    with pytest.raises(tope.MismatchError, match="expected the results"):
        tope.check(lambda x: {"u": x, "v": 2 * x}, x, {"v": x, "z": 2 * x})


def test_a_bare_export_warns(tmp_path):
    exported = jax.export.export(jax.jit(plain_loss))(PARAMS, X, Y)
    with pytest.warns(tope.TopeWarning, match="stop_gradient and custom_vjp"):
        gradient = tope.grad(jax.export.deserialize(exported.serialize()), wrt=(0, 2))
    assert_same(gradient(PARAMS, X, Y), expected_gradients(plain_loss))
    (tmp_path / "loss.mlir").write_text(exported.mlir_module())
    for model in exported.serialize(), "loss.mlir":
        with pytest.warns(tope.TopeWarning, match="custom_vjp"):
            tope.Trainer(model, jax.tree.leaves(PARAMS), optimizer="sgd")


def test_names_and_nesting_survive_saving():
    tope.grad(loss, (PARAMS, X, Y), wrt=(0, 2)).save("g.tope")
    module = tope.load("g.tope")
    assert [type_.name for type_ in module.default.inputs] == [
        "params.b",
        "params.dense.w",
        "x",
        "y",
    ]
    assert module.default.outputs[2].name == "result.1.dense.w"
    assert_same(module(y=Y, x=X, params=PARAMS), expected_gradients(loss))
    with pytest.raises(
        tope.InvalidError, match=r"'params' to hold \['b', 'dense'\], found \['b'\]"
    ):
        module({"b": PARAMS["b"]}, X, Y)
    with pytest.raises(tope.InvalidError, match=r"arguments \(params, x, y\)"):
        module(PARAMS, X)


def test_the_gradient_of_a_saved_module_is_nested_as_the_functions():
    tope.compile(plain_loss, (PARAMS, X, Y)).save("m.tope")
    assert_same(tope.grad("m.tope", wrt=(0, 2))(PARAMS, X, Y), expected_gradients(plain_loss))


def descend(params, x, y):
    value, gradients = jax.value_and_grad(loss)(params, x, y)
    return jax.tree.map(lambda p, g: p - 0.1 * g, params, gradients), value


@pytest.mark.parametrize(
    ("function", "options"), [(loss, {"optimizer": "sgd", "lr": 0.1}), (descend, {})]
)
def test_a_loss_or_a_whole_step_trains(function, options):
    trainer, params = tope.Trainer(function, PARAMS, **options), PARAMS
    for found in trainer.fit([(X, Y), {"y": Y, "x": X}, [X, Y]]):
        params, expected = descend(params, X, Y)
        assert_allclose(found, expected, 1e-4)
    assert_same(trainer.state, params)


def test_patterns_integer_state_a_dict_batch_and_a_key():
    def noisy(params, key, batch):
        return plain_loss(params, batch["x"], batch["y"]) + jax.random.uniform(key) * params["n"]

    state = {**PARAMS, "n": jnp.int32(1)}
    trainer = tope.Trainer(noisy, state, optimizer="sgd", lr=0.1, trainable="dense.*", key=1)
    noise = trainer.fit([{"x": X, "y": Y}])[0] - plain_loss(PARAMS, X, Y)
    assert 0 < noise < 1
    slope = jax.grad(plain_loss)(PARAMS, X, Y)["dense"]["w"]
    assert_same(trainer.state, {**state, "dense": {"w": PARAMS["dense"]["w"] - 0.1 * slope}})


def test_an_exported_function_keeps_its_arguments():
    tope.export(plain_loss, "loss", (PARAMS, X, Y))
    assert_same(tope.tank.get("loss").golden(), (plain_loss(PARAMS, X, Y),))
    assert_same(tope.compile("loss")(PARAMS, y=2 * Y, x=X), plain_loss(PARAMS, X, 2 * Y))
