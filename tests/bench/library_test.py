"""The benchmark declares the library's records by hand, so these hold it to the real ones."""

import shutil
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
from tope_support import ROOT, TOPE

sys.path.insert(0, str(ROOT / "bench"))

import libtope
import training_engines
from case import BenchError, Case
from training_steps import STEPS

SQUARE = """
func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
  %y = stablehlo.multiply %x, %x : tensor<?xf32>
  return %y : tensor<?xf32>
}"""

# It takes the classifier's batch, and reads none of it.
LOSS = """
!tokens = tensor<1x512xi32>
func.func @main(%w: tensor<f32>, %a: !tokens, %b: !tokens, %c: !tokens, %d: tensor<1xi32>)
    -> tensor<f32> {
  %y = stablehlo.multiply %w, %w : tensor<f32>
  return %y : tensor<f32>
}"""


class LibraryTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.case = Case("bert-classifier-step", self.folder, self.folder, Path(TOPE).parent, 0)

    def test_a_call_fills_its_outputs_or_gives_the_librarys_message(self):
        self.case.model.write_text(SQUARE)
        context = libtope.Context(self.case.library, self.case.model, 1)
        x = np.array([1, 2, 3], np.float32)
        context.specialize([x])
        np.testing.assert_array_equal(context.bind([x], [np.zeros_like(x)])(), [[1, 4, 9]])
        self.assertRaisesRegex(BenchError, "3xi32", context.bind([x.astype(np.int32)], [x]))

    def test_a_step_descends_at_the_workloads_rate(self):
        (self.folder / "loss.mlir").write_text(LOSS)
        np.savez(self.folder / "weights.npz", np.float32(3))
        take_step = training_engines.load_tope(True, self.case, 1)
        moved = 3 * (1 - 2 * STEPS[self.case.name].rate)
        np.testing.assert_allclose([take_step(), take_step()], [9, moved**2], 1e-6)


if __name__ == "__main__":
    unittest.main()
