"""The memory that compiling a model takes, and running its saved module."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import heap
import report
from case import Case, read_arrays, run
from engines import saved_module, tope_compile
from results import Record


def inspect(case: Case, module: Path) -> Any:
    return json.loads(run([case.tope, "inspect", module, "--json"]))


def measure_running(case: Case, chosen: Namespace) -> Iterator[Record]:
    module, results = saved_module(case, "linalg"), case.scratch / "results.npz"
    files = f"--input=@{case.inputs}", f"--output=@{results}"
    peak = heap.peak([case.tope, "run", module, *files], case.with_empty_cache())
    case.check(read_arrays(results))
    facts = inspect(case, module)
    figures = {
        "weights": module.stat().st_size - facts["code_bytes"],
        "arena": facts["functions"][0]["arena_bytes"],
        "peak": peak.resident,
    }
    yield Record(case.name, figures=figures)


def overhead(record: Record) -> float:
    return record.figures["peak"] - record.figures["weights"] - record.figures["arena"]


def tabulate_running(records: list[Record]) -> str:
    rows = [
        [r.workload, *(f"{size / 1e6:.1f}" for size in (*r.figures.values(), overhead(r)))]
        for r in records
    ]
    return report.table(["MB", "Prepared weights", "Arena", "Peak resident", "The rest"], rows)


def measure_compiling(case: Case, chosen: Namespace) -> Iterator[Record]:
    module = case.scratch / "model.tope"
    peak = heap.peak(tope_compile(case, module), case.with_empty_cache())
    figures = {
        "Weights": inspect(case, module)["weight_bytes"],
        "Linalg text": case.model.stat().st_size,
        "Saved module": module.stat().st_size,
        "Peak heap of `tope compile`": peak.own,
        "With its C compilers": peak.with_children,
    }
    yield Record(case.name, figures=figures)


def tabulate_compiling(records: list[Record]) -> str:
    rows = [[r.workload, *map(report.mebibytes, r.figures.values())] for r in records]
    return report.table(["Workload", *records[0].figures], rows)
