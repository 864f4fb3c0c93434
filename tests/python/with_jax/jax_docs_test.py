"""The manual's examples for JAX."""

from pathlib import Path

import jax
import numpy as np
from package import tope
from pages import examples, run_example, run_recipe


@examples("jax")
def test_example(block, capsys):
    run_example(block, capsys)


def test_the_recipe_for_an_export():
    x = np.float32([1, 2])
    run_recipe("jax.export", jax=jax, Path=Path, function=jax.numpy.sin, example_inputs=[x])
    tope.check("model.jaxexport", x, np.sin(x))
