"""Times a training step in Tope and its peers, and prints the tables of docs/training.md."""

import argparse
import itertools
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import contest
import heap
import machine
import numpy as np
import options
import report
import training_engines as engines
from case import BenchError, Case
from results import Record
from training_steps import CHECKED_STEPS, STEPS, exported
from turns import Call, Contestant

Loader = Callable[[Case, int], engines.Stepper]

TOPE = {"Tope, JAX's step": False, "Tope, own gradients": True}
PEERS: dict[str, Loader] = {
    "PyTorch": engines.load_pytorch,
    "XLA": engines.load_xla,
    "IREE": engines.load_iree,
}
TOLERANCE = 1e-4


def load_checked(load: Loader, case: Case, threads: int) -> Call:
    """The first call gives the first few losses, and each later one takes a step."""
    take_step = load(case, threads)
    first = [take_step() for _ in range(CHECKED_STEPS)]
    return partial(next, itertools.chain([first], iter(take_step, None)))


def check(case: Case, losses: list[float]) -> float:
    return case.check([losses], [np.load(case.folder / "losses.npy")])


def time_steps(case: Case, chosen: argparse.Namespace) -> Record:
    loaders: dict[str, Loader] = {
        name: partial(engines.load_tope, own) for name, own in TOPE.items()
    }
    contestants = {
        name: Contestant(
            partial(load_checked, load, case), partial(check, case), is_peer=name in PEERS
        )
        for name, load in (loaders | {name: PEERS[name] for name in chosen.peers}).items()
    }
    return contest.hold(case, contestants, chosen.threads, chosen)


def tope_memory(case: Case, own_gradients: bool) -> str:
    step, (model, state) = STEPS[case.name], engines.files_of(case, own_gradients)
    flags = [f"--state={state}", f"--steps={CHECKED_STEPS}"]
    if own_gradients:
        flags += f"--optimizer={step.optimizer}", f"--lr={step.rate}"
    return report.mebibytes(
        heap.peak([case.tope, "train", model, *flags], dict(os.environ)).resident
    )


def pytorch_memory(case: Case, threads: int) -> str:
    import transformers

    getattr(transformers, "BertModel")  # noqa: B009 - This imports it.
    imports = heap.status_bytes(os.getpid(), "VmRSS")
    load_checked(engines.load_pytorch, case, threads)
    peak = heap.status_bytes(os.getpid(), "VmHWM")
    return f"{report.mebibytes(peak)} ({report.mebibytes(peak - imports)} after its imports)"


def in_new_process(function: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def tabulate(record: Record, memory: dict[str, str]) -> str:
    peers = [name for name in record.times if name in PEERS]
    fastest = min(peers, key=lambda name: record.ratio(name, next(iter(TOPE))), default=None)
    rows = [
        [
            name,
            record.milliseconds(name),
            record.ratio_and_range(fastest, name) if fastest and name in TOPE else "",
            memory.get(name, ""),
            f"{record.errors[name]:.0e}",
        ]
        for name in record.times
    ]
    rows += [[name, report.gist(why), "", "", ""] for name, why in record.failures.items()]
    speed = f"Speed over {fastest or 'a peer'} (aim: {STEPS[record.workload].aim:g}x)"
    return report.table(["Engine", "ms a step", speed, "Peak memory", "Error of losses"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    options.add_names(parser, "--workloads", STEPS)
    options.add_names(parser, "--peers", PEERS, nargs="*")
    add = parser.add_argument
    add("--threads", type=options.count, default=len(machine.physical_cores()), help="(all cores)")
    add("--rounds", type=options.count, default=9, help="turns of each engine (%(default)s)")
    add("--seconds", type=float, default=0.4, help="length of a turn (%(default)s)")
    chosen = options.parse(parser)
    for name in chosen.workloads:
        folder = in_new_process(exported, chosen.models, name)
        case = Case(name, folder, folder, chosen.build, TOLERANCE, file="step.mlir")
        record = time_steps(case, chosen)
        memory = {title: tope_memory(case, own) for title, own in TOPE.items()}
        if "PyTorch" in record.times:
            memory["PyTorch"] = in_new_process(pytorch_memory, case, chosen.threads)
        title = f"{name}, {report.threads(chosen.threads)}"
        print(f"\n## {title}\n\n{tabulate(record, memory)}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except BenchError as error:
        sys.exit(f"bench: {error}")
