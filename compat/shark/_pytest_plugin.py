"""SHARK's options for pytest. Tests read them with `getoption`."""

import argparse
import contextlib
import importlib
from collections.abc import Generator
from typing import Any

import pytest

from ._flags import FLAGS

# Every project in the environment loads the plug-in, so it takes no name as plain as --device.
_SHARED = [
    "save_mlir",
    "save_vmfb",
    "repro_dir",
    "local_tank_cache",
    "update_tank",
    "force_update_tank",
]
_ENGINES = ("baseline", "native", "all")
_FOR_TESTS: dict[str, dict[str, Any]] = {
    "benchmark": {"choices": _ENGINES, "help": "for tests to read"},
    "onnx_bench": {"action": "store_true", "help": "for tests to read"},
    "save_repro": {"action": "store_true", "help": "for tests to read"},
    "save_fails": {"action": "store_true", "help": "for tests to read"},
    "tank_url": {"help": "for tests to read"},
    "tf32": {"action": "store_true", "help": "for tests to read"},
}


def _complete_benchmark(args: list[str]) -> None:
    """It was a switch before it took an engine, so a path may follow it."""
    for index, (word, following) in enumerate(zip(args, [*args[1:], None], strict=False)):
        if word == "--benchmark" and following not in _ENGINES:
            args[index] = "--benchmark=native"


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(
    parser: pytest.Parser, args: list[str]
) -> Generator[None, Any, None]:
    """A conftest.py from SHARK adds some of these itself, so it goes first."""
    yield
    for name, meaning in ({name: FLAGS[name] for name in _SHARED} | _FOR_TESTS).items():
        with contextlib.suppress(ValueError, argparse.ArgumentError):
            parser.addoption(f"--{name}", **meaning)
            if name == "benchmark":
                _complete_benchmark(args)


def pytest_configure(config: pytest.Config) -> None:
    for name in _SHARED:
        value = config.getoption(name, None)
        if value and value != FLAGS[name].get("default"):
            setattr(importlib.import_module("shark.parser").shark_args, name, value)
