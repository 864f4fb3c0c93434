"""What every measurement starts from: one workload's files, and the check of a result."""

import os
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]
Command = Sequence[str | Path]


class BenchError(Exception):
    """A measurement cannot be taken, or would be of a wrong result."""


def read_arrays(path: Path) -> list[Array]:
    with np.load(path) as archive:
        return list(archive.values())


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """Yields a draft, which becomes `path` once it is complete."""
    with tempfile.TemporaryDirectory(dir=path.parent) as temporary:
        yield Path(temporary) / path.name
        (Path(temporary) / path.name).rename(path)


def run(command: Command, environment: dict[str, str] | None = None) -> str:
    """Returns the command's standard output."""
    try:
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    except OSError as error:
        raise BenchError(f"cannot run {command[0]}: {error.strerror}") from error
    if done.returncode:
        raise BenchError(f"{command[0]} exited with {done.returncode}: {done.stderr[-2000:]}")
    return done.stdout


@dataclass(frozen=True)
class Case:
    name: str
    folder: Path  # The model's files, its inputs and its golden outputs.
    scratch: Path  # What the engines make of them.
    build: Path  # Tope's build folder.
    tolerance: float  # Absolute.
    relative_tolerance: float = 0.0
    file: str = "linalg.mlir"  # The one of the folder that Tope reads.

    @property
    def model(self) -> Path:
        return self.folder / self.file

    @property
    def inputs(self) -> Path:
        return self.folder / "inputs.npz"

    @property
    def golden(self) -> Path:
        return self.folder / "golden_out.npz"

    @property
    def tope(self) -> Path:
        return self.build / "tope"

    @property
    def library(self) -> Path:
        return self.build / "libtope.so"

    def check(self, outputs: Iterable[Any], golden: Sequence[Array] | None = None) -> float:
        """Returns the largest error against the goldens, and refuses one past the tolerance."""
        results, golden = [np.array(x, float) for x in outputs], golden or read_arrays(self.golden)
        found, expected = [x.shape for x in results], [x.shape for x in golden]
        if found != expected:
            raise BenchError(f"expected results of shapes {expected}, found {found}")
        pairs = list(zip(results, golden, strict=True))
        error = float(np.max([np.abs(x - y).max() for x, y in pairs]))
        if not all(np.allclose(x, y, self.relative_tolerance, self.tolerance) for x, y in pairs):
            raise BenchError(f"the result is off by {error:.2g}; {self.tolerance:g} is allowed")
        return error

    def with_empty_cache(self) -> dict[str, str]:
        """An environment in which Tope has compiled nothing yet."""
        return os.environ | {"TOPE_CACHE": tempfile.mkdtemp(dir=self.scratch)}

    def save_inputs(self, arrays: Sequence[Array]) -> Path:
        np.savez(self.scratch / "inputs.npz", *arrays)
        return self.scratch / "inputs.npz"

    def run_tope(self, model: Path, *flags: str, inputs: Path | None = None) -> Path:
        """Calls the model once in a new process, and returns the file of its results."""
        results = self.scratch / "results.npz"
        files = f"--input=@{inputs or self.inputs}", f"--output=@{results}"
        run([self.tope, "run", model, *files, *flags])
        return results
