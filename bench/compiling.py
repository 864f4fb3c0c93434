"""From the model's text to a saved module with nothing cached, and from there to a first result."""

import os
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from importlib import metadata
from pathlib import Path

import report
from case import Case, Command, read_arrays, run
from engines import iree_compile, open_in_iree, saved_module, tope_compile
from results import Record

STARTS = 15


def time_compiler(case: Case, command: Callable[[Case, Path], Command], module: Path) -> float:
    environment = case.with_empty_cache()
    module.unlink(missing_ok=True)
    os.sync()  # The previous round's files are not this one's to write or delete.
    start = time.perf_counter()
    run(command(case, module), environment)
    return time.perf_counter() - start


def measure_compile(case: Case, chosen: Namespace) -> Iterator[Record]:
    module, their_module = case.scratch / "model.tope", case.scratch / "model.vmfb"
    record = Record(case.name, times={"tope": [], "iree": []})
    for _ in range(chosen.compile_rounds):
        record.times["tope"].append(time_compiler(case, tope_compile, module))
        record.errors["tope"] = case.check(read_arrays(case.run_tope(module)))
        record.times["iree"].append(time_compiler(case, iree_compile, their_module))
    record.errors["iree"] = case.check(open_in_iree(case, their_module, 1)())
    record.versions["iree"] = metadata.version("iree-base-compiler")
    yield record


def tabulate_compile(records: list[Record]) -> str:
    rows = [
        [r.workload, r.milliseconds("tope"), r.milliseconds("iree"), r.ratio_and_range("iree")]
        for r in records
    ]
    iree = f"`iree-compile` {records[-1].versions['iree']}, ms"
    return report.table(["Workload", "`tope compile`, ms", iree, "Time over Tope's"], rows)


def measure_start(case: Case, chosen: Namespace) -> Iterator[Record]:
    module, times = saved_module(case, "linalg"), []
    os.sync()
    for _ in range(STARTS):
        start = time.perf_counter()
        results = case.run_tope(module)
        times.append(time.perf_counter() - start)
        case.check(read_arrays(results))
    yield Record(case.name, times={"tope": times})


def tabulate_start(records: list[Record]) -> str:
    rows = [
        [r.workload, r.milliseconds("tope")]
        + [report.figure(1e3 * extreme(r.times["tope"])) for extreme in (min, max)]
        for r in records
    ]
    return report.table(["Workload", "Median ms", "Least", "Most"], rows)
