"""Timing a saved module with the program that stands in for iree-benchmark-module."""

import os
import re
import shutil
import site
import sysconfig
from collections.abc import Sequence
from typing import Any

import tope

from .._tensors import flatten
from ._common import iree_device_map, run_cmd

UNIT_TO_SECOND_MAP = {"ms": 0.001, "s": 1}

_PROGRAM = "tope-benchmark-module"


def _program() -> str:
    """The environment need not be activated."""
    folders = [sysconfig.get_path("scripts"), f"{site.getuserbase()}/bin", *os.get_exec_path()]
    path = shutil.which(_PROGRAM, path=os.pathsep.join(folders))
    if path is None:
        raise tope.MissingPackageError(f"found no {_PROGRAM}; run: pip install tope-shark")
    return path


def tensor_to_type_str(input_tensors: Sequence[Any], mlir_dialect: str = "auto") -> list[str]:
    """Such as ["1x128xi64"]."""
    return [str(tope.TensorType.of(tensor)) for tensor in flatten(input_tensors)]


def build_benchmark_args(
    input_file: str | os.PathLike[str],
    device: str,
    input_tensors: Sequence[Any],
    mlir_dialect: str,
    training: bool = False,
) -> list[str]:
    return [
        _program(),
        f"--module_file={os.fspath(input_file)}",
        f"--entry_function={'train' if training else 'forward'}",
        f"--device={iree_device_map(device)}",
        *(f"--function_input={type_}" for type_ in tensor_to_type_str(input_tensors, mlir_dialect)),
    ]


def run_benchmark_module(benchmark_cl: Sequence[str]) -> float:
    """Iterations per second. SHARK's pipe into awk may end the list, and is not needed."""
    output = run_cmd([word for word in benchmark_cl if not word.startswith("|")])
    found = re.search(r"real_time +([0-9.]+) (ms|s) .*\n?\Z", output)
    if not found:
        raise tope.ResourceError(f"expected a time from {benchmark_cl[0]}, found {output[-200:]!r}")
    return 1 / (float(found[1]) * UNIT_TO_SECOND_MAP[found[2]])
