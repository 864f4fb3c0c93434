"""tope.Trainer on steps of several batches: accumulated, and under mpirun."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose
from package import tope
from tope_support import mpirun
from trainer_test import BATCHES, new_trainer


def descend(batches, size):
    losses, w = [], 0.0
    for start in range(0, len(batches) - size + 1, size):
        x, y = np.float64(batches[start : start + size]).transpose(1, 0, 2)
        losses.append(((w * x - y) ** 2).sum() / size)
        w -= 0.05 * (2 * (w * x - y) * x).sum() / size
    return losses


def test_accumulating_takes_whole_steps_from_the_batches():
    def in_one_buffer():
        buffer = np.zeros((2, 2), np.float32)
        for batch in [*BATCHES * 2, BATCHES[0]]:
            buffer[:] = batch
            yield tuple(buffer)

    with pytest.warns(tope.TopeWarning, match="1 batch"):
        losses = new_trainer(accumulate=2).fit(in_one_buffer())
    assert_allclose(losses, descend(BATCHES * 2, 2), 1e-5)
    assert (tope.rank(), tope.rank_count()) == (0, 1)


SCRIPT = """
import json
from package import tope
from trainer_test import BATCHES, new_trainer

shared = new_trainer(accumulate=2).fit(BATCHES, steps=2, checkpoint="run")
shared += new_trainer(accumulate=2).fit(BATCHES, steps=3, checkpoint="run")
own = (BATCHES * 2)[tope.rank() :: tope.rank_count()]
trainer = new_trainer()
sharded = trainer.fit(own, sharded=True)
trainer.save(f"state{tope.rank()}.npz")
if tope.rank() == 0:
    print(json.dumps([shared, sharded]), flush=True)
trainer.step(*own[0])
if tope.rank() == 1:
    raise KeyError("a fault of the program's own")
trainer.step(*own[0])
"""


def test_two_ranks_train_together_until_one_raises():
    done = subprocess.run(
        [*mpirun(2), sys.executable, "-c", SCRIPT],
        env={**os.environ, "PYTHONPATH": str(Path(__file__).parent)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert "a fault of the program's own" in done.stderr
    assert done.returncode == 1
    shared, sharded = json.loads(done.stdout)
    assert_allclose(shared, descend(BATCHES * 4, 4), 1e-5)
    assert_allclose(sharded, descend(BATCHES * 2, 2), 1e-5)
    assert [path.name for path in Path().glob("*.npz")] == ["state0.npz"]
