"""The error of `tope run` against the goldens, and that the number of threads changes no bit."""

from argparse import Namespace
from collections.abc import Iterator

import report
from case import BenchError, Case, read_arrays
from results import Record

THREADS = (1, 2, 5)  # Five divides few sizes evenly.


def measure(case: Case, chosen: Namespace) -> Iterator[Record]:
    results = [read_arrays(case.run_tope(case.model, f"--threads={n}")) for n in THREADS]
    error = case.check(results[0])
    for count, arrays in zip(THREADS, results, strict=True):
        if [x.tobytes() for x in arrays] != [x.tobytes() for x in results[0]]:
            raise BenchError(f"the result on {count} threads differs from that on {THREADS[0]}")
    yield Record(case.name, errors={"tope": error}, figures={"allowed": case.tolerance})


def tabulate(records: list[Record]) -> str:
    rows = [[r.workload, f"{r.errors['tope']:.1e}", f"{r.figures['allowed']:.0e}"] for r in records]
    return report.table(["Workload", "Largest error against PyTorch", "Allowed"], rows)
