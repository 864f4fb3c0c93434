"""tope.grad and tope.Trainer on programs, against the same arithmetic in numpy."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from package import binary, tope

# The sum of (w * x - y)^2.
LOSS = """
func.func @main(%w: tensor<f32>, %x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<f32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %ws = stablehlo.broadcast_in_dim %w, dims = [] : (tensor<f32>) -> tensor<2xf32>
  %p = stablehlo.multiply %ws, %x : tensor<2xf32>
  %d = stablehlo.subtract %p, %y : tensor<2xf32>
  %s = stablehlo.multiply %d, %d : tensor<2xf32>
  %loss = stablehlo.reduce(%s init: %zero) applies stablehlo.add across dimensions = [0]
      : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
  return %loss : tensor<f32>
}"""
BATCHES = [(np.float32([1, n]), np.float32([3, 3 * n])) for n in (2, -1, 0.5)]


def descend(batches, w=0.0):
    losses = []
    for x, y in batches:
        losses.append(((w * x - y) ** 2).sum())
        w -= 0.05 * (2 * (w * x - y) * x).sum()
    return losses, w


def new_trainer(state=None, **options):
    state = {"w": np.float32(0)} if state is None else state
    return tope.Trainer(LOSS, state, **{"optimizer": "sgd", "lr": 0.05, **options})


def test_a_gradient_follows_the_loss_and_can_be_saved():
    tope.grad(LOSS, wrt=[2, 0]).save("g.tope")
    loss, by_y, by_w = tope.load("g.tope")(2, [1, 2], [3, 6])
    assert (loss, by_w) == (5, -10)
    assert_array_equal(by_y, [2, 4])


@pytest.mark.parametrize("wrt", [3, -1, (), "w", 2**70])
def test_a_gradient_for_no_input_is_refused(wrt):
    with pytest.raises(tope.InvalidError, match=r"no input 3|wrt"):
        tope.grad(LOSS, wrt=wrt)


def test_any_iterable_of_batches():
    losses, w = descend(BATCHES * 2)
    trainer = new_trainer()
    found = [trainer.step([1, 2], [3, 6])]
    found += trainer.fit({"x": x, "y": y} for x, y in BATCHES[1:2])
    found += trainer.fit({"y": y, "x": x} for x, y in BATCHES[2:])
    found += trainer.fit(BATCHES)
    assert_allclose(found, losses, 1e-5)
    assert_allclose(trainer.state["w"], w, 1e-5)
    assert trainer.steps == 6


def test_labels_are_the_targets_wherever_they_stand():
    scale = binary("multiply", "2xf32")
    trainer = tope.Trainer(scale, [np.float32([2, 2])], optimizer="sgd", loss="mse")
    assert trainer.step(labels=np.float32([3, 6]), x=np.float32([1, 2])) == 2.5


def test_an_option_of_none_is_left_out_and_numpys_integers_count():
    losses = new_trainer(accumulate=None, decay=None).fit(BATCHES, steps=np.int64(2))
    assert_allclose(losses, descend(BATCHES[:2])[0], 1e-5)


def test_steps_and_epochs_start_the_batches_over():
    assert_allclose(new_trainer().fit(BATCHES, steps=5), descend(BATCHES * 2)[0][:5], 1e-5)
    assert len(new_trainer().fit(BATCHES, epochs=2)) == 6
    with pytest.raises(tope.InvalidError, match="cannot start over"):
        new_trainer().fit(iter(BATCHES), epochs=2)


def test_a_short_batch_is_left_out():
    with pytest.warns(tope.TopeWarning, match="fewer rows"):
        assert len(new_trainer().fit([*BATCHES, ([1], [3])])) == 3


def test_an_interrupted_program_resumes_to_the_same_bits():
    def interrupted():
        yield from BATCHES[:2]
        raise KeyboardInterrupt

    whole = new_trainer(optimizer="adam")
    losses = whole.fit(BATCHES, epochs=2)
    with pytest.raises(KeyboardInterrupt):
        new_trainer(optimizer="adam").fit(interrupted(), checkpoint="run")
    for remaining in losses[2:], []:
        again = new_trainer(optimizer="adam")
        assert (
            again.fit(BATCHES, checkpoint="run") + again.fit(BATCHES, checkpoint="run") == remaining
        )
        assert again.state == whole.state


def test_the_state_goes_to_a_file_and_back(tmp_path):
    trainer = new_trainer()
    trainer.fit(BATCHES[:1])
    trainer.save("w.safetensors")
    trainer.write_log("log.csv")
    trainer.write_plot("plot.svg")
    assert_allclose(new_trainer("w.safetensors").fit(BATCHES[1:]), descend(BATCHES)[0][1:], 1e-5)
    assert (tmp_path / "log.csv").read_text().splitlines()[1].startswith("1,45,")
    assert "<svg" in (tmp_path / "plot.svg").read_text()


def test_threads_take_turns():
    trainer = new_trainer(lr=1e-4, example_batch=BATCHES[0])
    with ThreadPoolExecutor(4) as pool:
        losses = list(pool.map(lambda _: trainer.step(*BATCHES[0]), range(100)))
    assert len(set(losses)) == trainer.steps == 100


def test_long_work_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr("tope._progress._SECONDS_BEFORE_FIRST_LINE", 0)
    trainer = new_trainer(example_batch=BATCHES[0])
    trainer.fit(BATCHES, steps=2)
    assert "tope: step 1 of 2, loss 45 " in capsys.readouterr().err
    monkeypatch.setenv("TOPE_PROGRESS", "0")
    trainer.fit(BATCHES)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("message", "action"),
    [
        ("found 'rate'", lambda: new_trainer(rate=1)),
        ("lr needs an optimizer", lambda: new_trainer(optimizer=None)),
        ("lr: expected a number", lambda: new_trainer(lr="fast").fit(BATCHES)),
        ("weight_decay: expected a number", lambda: new_trainer(weight_decay=-1).fit(BATCHES)),
        ("sgd, adam or adamw", lambda: new_trainer(optimizer="lion").fit(BATCHES)),
        ("expected f32, found f64", lambda: new_trainer([np.zeros(())]).fit(BATCHES)),
        ("expected 2xf32, found 2xf64", lambda: new_trainer().step(np.ones(2), np.ones(2))),
        ("not for sgd", lambda: new_trainer(beta1=0.5)),
        ("decay and decay_steps", lambda: new_trainer(decay="linear")),
        ("decay and decay_steps", lambda: new_trainer(decay_steps=5)),
        ("iterable", lambda: new_trainer().fit({"x": [1, 2], "y": [3, 6]})),
        ("iterable", lambda: new_trainer().fit(3)),
        ("found none", lambda: new_trainer().fit([])),
        ("steps", lambda: new_trainer().fit(BATCHES, steps=0)),
        ("checkpoint", lambda: pickle.dumps(new_trainer())),
    ],
)
def test_refusals(message, action):
    with pytest.raises(tope.InvalidError, match=message):
        action()


def test_a_loss_that_is_not_finite_and_a_closed_trainer():
    with new_trainer() as trainer, pytest.raises(tope.ModelAssertionError, match="NaN"):
        trainer.step([np.nan, 0], [0, 0])
    for use in lambda: trainer.fit(BATCHES), lambda: trainer.state, lambda: trainer.save("w.npz"):
        with pytest.raises(tope.InvalidError, match="closed"):
            use()
