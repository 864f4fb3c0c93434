"""Measures Tope beside other engines, and prints the tables of docs/performance.md."""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

import machine
import options
import publish
from case import BenchError, Case, whole
from engines import PEERS
from measurements import MEASUREMENTS
from results import Results
from routes import export_missing, exported
from suites import SUITES, USUAL_SUITES, run_suite
from workloads import FROM_CORPUS, NAMES, WORKLOADS


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    add, cores = parser.add_argument, len(machine.physical_cores())
    options.add_names(parser, "--measure", [*MEASUREMENTS, *SUITES])
    options.add_names(parser, "--workloads", NAMES)
    options.add_names(parser, "--peers", PEERS, nargs="*")
    parser.set_defaults(measure=None)
    add(
        "--threads",
        type=options.count,
        nargs="+",
        default=sorted({1, cores}),
        help="(1 and all cores)",
    )
    add("--rounds", type=options.count, default=9, help="turns of each engine (%(default)s)")
    add("--seconds", type=float, default=0.2, help="length of a turn (%(default)s)")
    add(
        "--compile-rounds",
        type=options.count,
        default=3,
        help="turns of each compiler (%(default)s)",
    )
    results = options.FOLDER / "results.json"
    add("--results", type=Path, default=results, help="the file that results are added to")
    add("--report", action="store_true", help="measure nothing; print the results so far")
    add("--write-docs", action="store_true", help="put the results into docs/performance.*")
    chosen = options.parse(parser)
    if not chosen.measure:
        chosen.measure = [*MEASUREMENTS, *(USUAL_SUITES if chosen.workloads == NAMES else [])]
    if max(chosen.threads) > cores:
        parser.error(f"--threads: this process has {cores} cores")
    return chosen


def corpus_folder(name: str) -> Path:
    corpus = Path(os.environ.get("TOPE_CORPUS", options.ROOT.parent / "shared"))
    return corpus / FROM_CORPUS[name] / name


def prepare(name: str, routes: list[str], scratch: Path, chosen: argparse.Namespace) -> Case:
    folder = chosen.models / name
    if name in WORKLOADS:
        export_missing(chosen.models, [name], routes)
        exported(folder, "linalg")
        return Case(name, folder, scratch, chosen.build, WORKLOADS[name].tolerance)
    if not folder.exists():  # A copy, since peers keep what they compile beside the model.
        chosen.models.mkdir(parents=True, exist_ok=True)
        with whole(folder) as draft:
            draft.mkdir()
            for file in corpus_folder(name).iterdir():
                shutil.copyfile(file, draft / file.name)
    relative, absolute = map(float, (folder / "tolerance.txt").read_text().split())
    model = "model.tflite" if (folder / "model.tflite").exists() else "model.mlir"
    return Case(name, folder, scratch, chosen.build, absolute, relative, model)


def measure(kind: str, name: str, results: Results, chosen: argparse.Namespace) -> None:
    if name in FROM_CORPUS and not corpus_folder(name).is_dir():
        print(f"Skipping {name}: there is no {corpus_folder(name)}", file=sys.stderr)
        return
    print(f"Measuring {name}: {kind}", file=sys.stderr, flush=True)
    measurement = MEASUREMENTS[kind]
    options.FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=options.FOLDER) as scratch:
        case = prepare(name, measurement.routes(name, chosen), Path(scratch), chosen)
        for record in measurement.measure(case, chosen):
            record.measurement, record.machine = kind, machine.describe()
            results.add(record)


def measure_all(results: Results, chosen: argparse.Namespace) -> list[str]:
    """Goes on past what fails, and returns the reasons."""
    failures = []
    for kind in chosen.measure:
        names = MEASUREMENTS[kind].workloads if kind in MEASUREMENTS else []
        for name in (name for name in chosen.workloads if name in names):
            try:
                measure(kind, name, results, chosen)
            except BenchError as error:
                failures.append(f"bench: {name}: {kind}: {error}")
    return failures


def main() -> None:
    chosen = parse_options()
    results = Results(chosen.results)
    failures = [] if chosen.report else measure_all(results, chosen)
    kinds = [kind for kind in chosen.measure if kind in MEASUREMENTS]
    for name, table in publish.tables(results, kinds).items():
        print(f"## {name}\n\n{table}\n", flush=True)
    if chosen.write_docs:
        publish.write_docs(results)
    for suite in (name for name in chosen.measure if name in SUITES and not chosen.report):
        if status := run_suite(suite, chosen):
            failures.append(f"bench: {suite}: it exited with {status}")
    if failures:
        sys.exit("\n".join(failures))


if __name__ == "__main__":
    try:
        main()
    except BenchError as error:
        sys.exit(f"bench: {error}")
