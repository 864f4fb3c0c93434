"""Runs the Python examples of the manual. A comment after a `print` is what it must print."""

import re
from pathlib import Path

import pytest
from package import ROOT

PAGES = ["README.md", "docs/python.md", "docs/shark.md"]


def _needs(block):
    if re.search(r"^(import|from) (torch|transformers)", block, re.M):
        return "torch"
    return "jax" if "import jax" in block else None


def _blocks(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.S)


def examples(framework):
    blocks = [
        pytest.param(block, id=f"{page}-{number}")
        for page in PAGES
        for number, block in enumerate(_blocks(page))
        if _needs(block) == framework
    ]
    assert blocks
    return pytest.mark.parametrize("block", blocks)


def run_recipe(word, **names):
    """The one of docs/models.md that has this word. It takes the reader's model by name."""
    (block,) = (block for block in _blocks("docs/models.md") if word in block)
    exec(block, names)


def run_example(block, capsys):
    Path("examples").symlink_to(ROOT / "examples")
    exec(block, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"^ *print.*  # (.*)", block, re.M)
