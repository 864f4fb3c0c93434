"""The manual's examples for PyTorch."""

import torch
from package import tope
from pages import examples, run_example, run_recipe


@examples("torch")
def test_example(block, capsys):
    run_example(block, capsys)


def test_the_recipe_for_an_export():
    model, x = torch.nn.Linear(3, 2), torch.randn(4, 3)
    run_recipe("torch_mlir", model=model, example_inputs=[x])
    tope.check("model.mlir", x, model(x))
