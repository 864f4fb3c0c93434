"""The manual's Python examples that need neither JAX nor PyTorch."""

from pages import examples, run_example


@examples(None)
def test_example(block, capsys):
    run_example(block, capsys)
