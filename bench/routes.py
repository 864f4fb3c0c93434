"""The ways from PyTorch to a file, and the cache of their results.

A model's folder holds its inputs, PyTorch's outputs, and for each route either the exported file or
ROUTE.failed, with what the exporter said. Delete either to export again.
"""

import signal
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from case import Array, BenchError, read_arrays

HERE = Path(__file__).resolve().parent
CRASHES = (signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGILL, signal.SIGSEGV)


@dataclass(frozen=True)
class Route:
    title: str
    file: str
    python: str | Path = sys.executable


ROUTES = {
    "linalg": Route("linalg", "linalg.mlir"),
    "stablehlo": Route("StableHLO", "stablehlo.mlirbc"),
    "tosa": Route("TOSA", "tosa.mlirbc"),
    "tflite": Route(".tflite", "model.tflite", HERE / "litert-python"),
    "onnx": Route("ONNX", "model.onnx"),
    "dynamic": Route("linalg with a dynamic batch", "dynamic.mlir"),
    "inductor": Route("AOTInductor", "model.pt2"),
    "xla": Route("StableHLO for XLA", "xla.mlirbc"),
    "flops": Route("FLOPs", "flops.txt"),
}
READ_BY_TOPE = ["linalg", "stablehlo", "tosa", "tflite"]


def failure_file(folder: Path, route: str) -> Path:
    return folder / f"{route}.failed"


def is_settled(folder: Path, route: str) -> bool:
    return (folder / ROUTES[route].file).exists() or failure_file(folder, route).exists()


def exported(folder: Path, route: str) -> Path:
    """The route's file, or an error where the exporter failed."""
    if not (folder / ROUTES[route].file).exists():
        raise BenchError(f"the export failed; see {failure_file(folder, route)}")
    return folder / ROUTES[route].file


def inputs_for(folder: Path, route: str) -> list[Array]:
    """litert-torch narrows a model's 64-bit integers to 32."""
    arrays = read_arrays(folder / "inputs.npz")
    return [x.astype(np.int32) if route == "tflite" and x.dtype == np.int64 else x for x in arrays]


def export_missing(models: Path, names: Sequence[str], routes: Sequence[str]) -> None:
    """Exports in other processes, since an exporter may crash or need other packages."""
    for python in dict.fromkeys(ROUTES[route].python for route in routes):
        jobs = [(name, r) for name in names for r in routes if ROUTES[r].python == python]
        while jobs := [(name, r) for name, r in jobs if not is_settled(models / name, r)]:
            command = [python, HERE / "export.py", models, *(f"{n}/{r}" for n, r in jobs)]
            status = subprocess.run(command, stdout=sys.stderr, check=False).returncode
            left = [(name, r) for name, r in jobs if not is_settled(models / name, r)]
            if left and -status in CRASHES and (models / left[0][0]).exists():
                name, route = left[0]
                reason = f"The exporter crashed with {signal.Signals(-status).name}.\n"
                failure_file(models / name, route).write_text(reason)
            elif left:
                raise BenchError(f"exporting {left[0][0]} ended with status {status}")
