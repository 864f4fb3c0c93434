"""Compiles generated models at two sizes, ten times apart, and prints how the cost grows."""

import argparse
import os
import resource
import statistics
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import heap
import machine
import numpy as np
import options
import report
from case import BenchError, Command, run
from growth_models import Shape, convolutions, stack, transformer

FACTOR = 10


@dataclass(frozen=True)
class Series:
    title: str
    smaller: int
    make: Callable[[int], tuple[str, Shape]]
    trains: bool = False


SERIES = {
    "layers": Series("Transformer, {} layers", 300, transformer),
    "training": Series("Its step with Adam, {} layers", 100, transformer, trains=True),
    "convolutions": Series("Convolutions, {} layers", 300, convolutions),
    "stack": Series("A stack of {} parts", 300, stack),
    "weights": Series("Transformer, {} hidden units", 4096, lambda n: transformer(4, 256, n)),
}


def prepare(series: Series, size: int, tope: Path, folder: Path) -> Command:
    """Writes the model, checks it against the evaluator, and returns what is to be measured."""
    text, shape = series.make(size)
    model, data = folder / f"{size}.mlir", folder / "input.npz"
    model.write_text(text)
    np.savez(data, np.random.default_rng(0).standard_normal(shape, np.float32) / 4)
    if size == series.smaller:
        run([tope, "check", model, f"--input=@{data}"])
    if series.trains:
        return [
            tope,
            "train",
            model,
            f"--data={data}",
            "--optimizer=adam",
            "--steps=1",
            "--threads=1",
            "--json",
        ]
    return [tope, "compile", model, "-o", folder / "model.tope"]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cost(command: Command) -> tuple[float, float]:
    """Its CPU time with the C compiler's, and its own peak heap."""
    with tempfile.TemporaryDirectory() as cache:
        start = cpu_seconds()
        peak = heap.peak(command, {**os.environ, "TOPE_CACHE": cache})
        return cpu_seconds() - start, peak.own


def measure(series: Series, chosen: argparse.Namespace) -> list[str]:
    sizes = series.smaller, FACTOR * series.smaller
    with tempfile.TemporaryDirectory() as folder:
        commands = [prepare(series, size, chosen.build / "tope", Path(folder)) for size in sizes]
        rounds = [[cost(command) for command in commands] for _ in range(chosen.rounds)]
    times, heaps = ([[r[size][kind] for r in rounds] for size in (0, 1)] for kind in (0, 1))
    return [
        series.title.format(f"{sizes[0]} and {sizes[1]}"),
        ", ".join(report.figure(statistics.median(each)) for each in times),
        report.ratio(times[1], times[0]),
        ", ".join(report.mebibytes(max(each)) for each in heaps),
        report.times(max(heaps[1]) / max(heaps[0])),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    options.add_names(parser, "--series", SERIES)
    parser.add_argument("--rounds", type=options.count, default=3)
    chosen = options.parse(parser)
    rows = [measure(SERIES[name], chosen) for name in chosen.series]
    print(report.table(["Model", "CPU seconds", "Growth", "Peak heap", "Growth"], rows))
    print(f"\nMeasured on {machine.describe()}.")


if __name__ == "__main__":
    try:
        main()
    except BenchError as error:
        sys.exit(f"bench: {error}")
