"""Everything that bench/run measures. To add a measurement, add a row."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import accuracy
import compiling
import decoding
import dynamic
import latency
import memory
from case import Case
from results import Record
from routes import READ_BY_TOPE
from workloads import CORE, FURTHER, LOOPS, QUANTISED

import formats

Routes = Callable[[str, Namespace], list[str]]  # The exports that it needs of a workload.


def always(*routes: str) -> Routes:
    return lambda name, chosen: list(routes)


@dataclass(frozen=True)
class Measurement:
    workloads: list[str]
    measure: Callable[[Case, Namespace], Iterator[Record]]
    tabulate: Callable[[list[Record]], str]
    routes: Routes


LINALG = always("linalg")

MEASUREMENTS = {
    "latency": Measurement(
        CORE + FURTHER + QUANTISED + LOOPS, latency.measure, latency.tabulate, latency.routes
    ),
    "avx2": Measurement(
        CORE, latency.measure_avx2, latency.tabulate_avx2, always("linalg", "flops")
    ),
    "decode": Measurement(["gpt2-64"], decoding.measure, decoding.tabulate, LINALG),
    "dynamic": Measurement(
        ["minilm-l12-batch"], dynamic.measure, dynamic.tabulate, always("linalg", "dynamic")
    ),
    "compile": Measurement(CORE, compiling.measure_compile, compiling.tabulate_compile, LINALG),
    "memory": Measurement(CORE, memory.measure_running, memory.tabulate_running, LINALG),
    "heap": Measurement(CORE, memory.measure_compiling, memory.tabulate_compiling, LINALG),
    "start": Measurement(CORE, compiling.measure_start, compiling.tabulate_start, LINALG),
    "accuracy": Measurement(CORE + FURTHER, accuracy.measure, accuracy.tabulate, LINALG),
    "formats": Measurement(CORE, formats.measure, formats.tabulate, always(*READ_BY_TOPE)),
}
