"""Times training on one rank and on two, beside PyTorch's DistributedDataParallel, and prints the
tables of docs/distributed.md. It needs Open MPI, and two cores."""

import argparse
import json
import math
import os
import signal
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import machine
import numpy as np
import options
import report
from case import BenchError
from training_steps import STEPS, exported

WORKLOAD, BATCHES, CHECKED_STEPS, TOLERANCE = "bert-classifier-step", 64, 2, 1e-4
WHOLE_MACHINE = "Tope on every core"

# What the estimate assumes of a network.
GIGABITS, SECONDS_A_MESSAGE = (10, 100), 10e-6
SMALL_COLLECTIVES = 6  # Of a step: those that pass on its loss, errors and signals.
BUCKET_BYTES, LEAST_PART_BYTES = 4 << 20, 64 << 10  # As in src/ranks/sums.c.


class Job:
    """Ranks that print their steps for ever, and are stopped except while they are timed."""

    def __init__(self, ranks: int, binding: str, command: Sequence[object]) -> None:
        launcher = ["mpirun", "--quiet", "--allow-run-as-root", "--bind-to", binding, "-n", ranks]
        self.process = subprocess.Popen(
            [str(word) for word in (*launcher, *command)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, "OMPI_MCA_odls_base_sigkill_timeout": "0"},
        )
        self.losses: list[float] = []
        self.times: list[float] = []

    def send_signal(self, number: int) -> None:
        for status in Path("/proc").glob("[0-9]*/status"):
            with suppress(OSError):  # That process has ended.
                if f"\nPPid:\t{self.process.pid}\n" in status.read_text():
                    os.kill(int(status.parent.name), number)

    def take_steps(self, count: int) -> float:
        """Their median in seconds, leaving out the first, which was stopped or was cold."""
        assert self.process.stdout
        self.send_signal(signal.SIGCONT)
        times: list[float] = []
        while len(times) <= count:
            if not (line := self.process.stdout.readline()):
                raise BenchError(f"{self.process.args!r} has ended")
            if line.startswith("step "):
                _, _, _, loss, milliseconds, _ = line.split()
                self.losses.append(float(loss))
                times.append(float(milliseconds) / 1e3)
        self.send_signal(signal.SIGSTOP)
        return statistics.median(times[1:])

    def close(self) -> None:
        self.send_signal(signal.SIGKILL)  # mpirun then ends by itself.
        self.process.wait()


def write_data(path: Path) -> None:
    step, random = STEPS[WORKLOAD], np.random.default_rng(2)
    shape = BATCHES * step.batch, step.length
    arrays = random.integers(step.vocabulary, size=shape), np.ones(shape)
    others = random.integers(2, size=shape), random.integers(step.classes, size=shape[0])
    np.savez(path, *(array.astype(np.int32) for array in (*arrays, *others)))


def take_turns(jobs: dict[str, Job], chosen: argparse.Namespace) -> None:
    for ranks in 1, 2:
        ours, theirs = (jobs.get(f"{engine} {ranks}") for engine in ("Tope", "PyTorch"))
        if ours and theirs and not np.allclose(ours.losses, theirs.losses, TOLERANCE, 0):
            raise BenchError(f"expected PyTorch's losses {theirs.losses}, found {ours.losses}")
    order = list(jobs.values())
    for _ in range(chosen.rounds):
        for job in order:
            job.times.append(job.take_steps(chosen.steps))
        order.append(order.pop(0))


def measured(jobs: dict[str, Job]) -> str:
    rows = []
    for engine in "Tope", "PyTorch":
        if f"{engine} 1" in jobs:
            one, two = (jobs[f"{engine} {ranks}"].times for ranks in (1, 2))
            cells = [report.figure(1e3 * statistics.median(times)) for times in (one, two)]
            rows.append([engine, *cells, report.ratio([2 * time for time in one], two)])
    heading = ["Engine", "ms a step, 1 rank", "2 ranks", "Samples a second, 2 ranks over 1"]
    return report.table(heading, rows)


def estimated(jobs: dict[str, Job], gradient_bytes: int) -> str:
    one, two, step = (
        statistics.median(jobs[name].times) for name in ("Tope 1", "Tope 2", WHOLE_MACHINE)
    )

    def speed_up(machines: int, gigabits: int, batches: int) -> str:
        share = 2 * (machines - 1) / machines  # Of the gradients, that each rank sends.
        buckets = math.ceil(gradient_bytes / max(BUCKET_BYTES, machines * LEAST_PART_BYTES))
        messages = 2 * (machines - 1) * buckets + SMALL_COLLECTIVES * math.log2(machines)
        wire = share * gradient_bytes * 8 / (gigabits * 1e9) + messages * SECONDS_A_MESSAGE
        hidden = min(step / 2, wire) * (1 - 1 / buckets)
        seconds = batches * step + (share + batches - 1) * (two - one) + wire - hidden
        return f"{machines * batches * step / seconds:.{int(machines < 32)}f}x"

    cases = [(gigabits, batches) for batches in (1, 8) for gigabits in GIGABITS]
    heading = [f"{g} Gbit/s{f', `--accumulate={k}`' if k > 1 else ''}" for g, k in cases]
    rows = [[str(n), *(speed_up(n, *case) for case in cases)] for n in (8, 32, 128, 512)]
    inputs = (
        f"T = {report.figure(1e3 * step)} ms, C = {report.figure(1e3 * (two - one))} ms and "
        f"G = {gradient_bytes / 1e6:.1f} MB"
    )
    return f"With {inputs}:\n\n{report.table(['Machines', *heading], rows)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--rounds", type=options.count, default=9, help="turns of each job (%(default)s)")
    add("--steps", type=options.count, default=3, help="timed in each turn (%(default)s)")
    add("--no-peer", action="store_true", help="leave PyTorch out")
    chosen = options.parse(parser)
    folder, step = exported(chosen.models, WORKLOAD), STEPS[WORKLOAD]
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "data.npz"
        write_data(data)
        tope = [chosen.build / "tope", "train", folder / "loss.mlir", f"--data={data}"]
        tope += f"--state={folder}/weights.npz", f"--optimizer={step.optimizer}"
        tope += [f"--lr={step.rate}"]
        trial = subprocess.check_output([*tope, "--accumulate=2", "--steps=1", "--json"])
        tope += ["--steps=1000000"]
        commands = {"Tope": [*tope, "--threads=1"]}
        if not chosen.no_peer:
            peer = Path(__file__).with_name("scaling_pytorch.py")
            commands["PyTorch"] = [sys.executable, peer, WORKLOAD, data]

        def start(ranks: int, binding: str, command: Sequence[object]) -> Job:
            job = stack.enter_context(closing(Job(ranks, binding, command)))
            job.take_steps(CHECKED_STEPS - 1)
            return job

        jobs = {WHOLE_MACHINE: start(1, "none", tope)}
        for engine, command in commands.items():
            for ranks in 1, 2:
                jobs[f"{engine} {ranks}"] = start(ranks, "core", command)
        take_turns(jobs, chosen)
        print(f"\n## {WORKLOAD} on one-thread ranks\n\n{machine.describe()}\n\n{measured(jobs)}")
        print(f"\n## An estimate\n\n{estimated(jobs, json.loads(trial)['gradient_bytes'])}")


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stopped ranks must not be left.
    try:
        main()
    except BenchError as error:
        sys.exit(f"bench: {error}")
