"""A module that was saved with a dynamic batch, at sizes that it has not seen."""

import multiprocessing
import os
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import contest
import libtope
import numpy as np
import report
from case import Case, read_arrays
from engines import saved_module, tope_contestant
from results import Record
from turns import time_call

# Saving plans a module at some sizes; neither these nor the workload's own are among them.
LATER_BATCHES = (4, 9, 11, 13, 24)


def time_specialising(case: Case, module: Path) -> list[float]:
    """For the workload's batch and then the others, in a new process with nothing cached."""
    os.environ.update(case.with_empty_cache())
    context, inputs = libtope.Context(case.library, module, 1), read_arrays(case.inputs)
    batches = [inputs, *([np.resize(x, (n, *x.shape[1:])) for x in inputs] for n in LATER_BATCHES)]
    return [time_call(partial(context.specialize, arrays)) for arrays in batches]


def measure(case: Case, chosen: Namespace) -> Iterator[Record]:
    for threads in chosen.threads:
        contestants = {route: tope_contestant(case, route) for route in ("linalg", "dynamic")}
        record = contest.hold(case, contestants, threads, chosen)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            times = process.submit(time_specialising, case, saved_module(case, "dynamic")).result()
        record.times["first size"], record.times["later sizes"] = times[:1], times[1:]
        yield record


def tabulate(records: list[Record]) -> str:
    heading = ["Threads", "Static, ms", "Dynamic over static"]
    rows = [
        [
            str(r.threads),
            r.milliseconds("linalg"),
            r.ratio_and_range("dynamic", "linalg"),
            r.milliseconds("first size"),
            r.milliseconds("later sizes"),
        ]
        for r in records
    ]
    return report.table([*heading, "ms to specialise, first size", "Later sizes"], rows)
