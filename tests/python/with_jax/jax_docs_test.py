from pages import examples, run_example


@examples("jax")
def test_example(block, capsys):
    run_example(block, capsys)
