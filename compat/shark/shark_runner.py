"""A compiled module, called and timed as SHARK's runners were."""

import csv
import datetime
import io
import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tope

from . import _tensors
from ._files import file_name, locked, make_folder, write_whole
from .iree_utils._common import iree_device_map
from .parser import shark_args

_DIALECTS = ("linalg", "mhlo", "stablehlo", "tosa", "tflite", "tm_tensor", "auto")
_CSV = Path("bench_results.csv")
_COLUMNS = "model engine dialect device shape_type data_type iter/sec ms/iter iterations datetime"


class SharkRunner:
    def __init__(
        self,
        mlir_module: Any,
        device: str = "none",
        mlir_dialect: str = "linalg",
        function_name: str | None = None,
    ) -> None:
        """Tope tells the dialect from the content, so `mlir_dialect` only labels the results."""
        if mlir_dialect not in _DIALECTS:
            known = ", ".join(_DIALECTS)
            raise tope.InvalidError(f"expected a dialect among {known}, found {mlir_dialect!r}")
        self.device = shark_args.device if device == "none" else device
        self.mlir_dialect = mlir_dialect
        self._name = None if function_name is None else str(function_name)
        self._stem = file_name(f"{self._name or 'forward'}_{mlir_dialect}")
        self._timed_inputs: Any = None
        if shark_args.save_mlir:  # First, so that a program that fails to compile is kept.
            write_whole(Path(shark_args.repro_dir, f"{self._stem}.mlir"), tope.lower(mlir_module))
        self.module = tope.compile(mlir_module, device=iree_device_map(self.device))
        if shark_args.save_vmfb:
            self.save(shark_args.repro_dir)

    def function(self, name: str | None = None) -> tope.Function:
        """SHARK's default is `forward`; a module without one has its own."""
        name = self._name if name is None else str(name)
        if name is None and "forward" not in self.module:
            return self.module.default
        return self.module[name or "forward"]

    def run(self, function_name: str | None, inputs: Sequence[Any], *_ignored: Any) -> Any:
        function = self.function(function_name)
        results = function(*_tensors.fit(inputs, function.inputs))
        return list(results) if isinstance(results, tuple) else results

    def get_functions_in_module(self) -> list[str]:
        return [function.name for function in self.module.functions]

    def save(self, folder: str | os.PathLike[str], name: str | None = None) -> str:
        name = name or f"{self._stem}_{self.device}"
        path = make_folder(folder) / f"{file_name(name)}.vmfb"
        self.module.save(path)
        return os.fspath(path)

    def setup_cl(self, input_tensors: Sequence[Any]) -> None:
        """Sets the inputs of `benchmark_c`, which otherwise are the last timed ones, or zeros."""
        self._timed_inputs = _tensors.fit(input_tensors, self.function().inputs)

    def benchmark_python(self, inputs: Sequence[Any]) -> list[str]:
        """Iterations per second, and milliseconds an iteration."""
        self.setup_cl(inputs)
        function, count = self.function(), _iterations()
        for _ in range(shark_args.num_warmup_iterations):
            function(*self._timed_inputs)
        start = time.perf_counter()
        for _ in range(count):
            function(*self._timed_inputs)
        return _report("Python", 1e3 * (time.perf_counter() - start) / count)

    def benchmark_c(self) -> list[str]:
        """The same, from `tope bench`."""
        name = self.function().name
        timing = tope.bench(
            self.module, self._timed_inputs, function=name, iterations=_iterations()
        )
        return _report("C", timing.median_ms)

    def benchmark_all_csv(
        self,
        inputs: Sequence[Any],
        modelname: str,
        dynamic: bool = False,
        device_str: str | None = None,
        frontend: str | None = None,
        import_args: Any = None,
        mode: str = "native",
    ) -> None:
        """Appends a row for each of the two timings to bench_results.csv."""
        timings = {
            "shark_python": self.benchmark_python(inputs),
            "shark_iree_c": self.benchmark_c(),
        }
        element = "".join(str(t).rpartition("x")[2] for t in self.function().inputs[:1])
        shapes = "dynamic" if dynamic else "static"
        labels = [self.mlir_dialect, device_str or self.device, shapes, element]
        now = datetime.datetime.now().strftime("%Y-%m-%d %H:%M:%S")
        _append_rows(
            [
                [modelname, engine, *labels, *rates, str(_iterations()), now]
                for engine, rates in timings.items()
            ]
        )


def _iterations() -> int:
    if shark_args.num_iterations < 1:
        found = shark_args.num_iterations
        raise tope.InvalidError(f"num_iterations: expected 1 or more, found {found}")
    return int(shark_args.num_iterations)


def _report(language: str, milliseconds: float) -> list[str]:
    rate = 1e3 / milliseconds
    print(f"{language} benchmark: {rate:.6g} iter/second")
    return [str(rate), str(milliseconds)]


def _append_rows(rows: list[list[str]]) -> None:
    """An apostrophe keeps a spreadsheet from taking a cell for a formula."""
    columns = ",".join(_COLUMNS.split()).encode()
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [f"'{cell}" if cell.startswith(tuple("=+-@\t\r")) else cell for cell in map(str, row)]
        for row in rows
    )
    with locked(_CSV.parent):  # Tests that run side by side would lose each other's rows.
        earlier = (_CSV.read_bytes() if _CSV.exists() else b"").removesuffix(b"\n") or columns
        if earlier.removeprefix(b"\xef\xbb\xbf").splitlines()[:1] != [columns]:
            raise tope.InvalidError(f"{_CSV}: expected the columns {columns.decode()}")
        write_whole(_CSV, earlier + b"\n" + text.getvalue().encode())
