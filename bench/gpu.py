"""Times Tope on a GPU beside PyTorch, eager and compiled, and XLA."""

import argparse
import json
import statistics
import sys

import gpu_inference
import gpu_training
import machine
import options
import report
from case import BenchError, run
from gpu_peers import PEERS, cuda_index
from gpu_workloads import UNTRAINED
from training_steps import STEPS
from turns import Contestant, take_turns

FOLDERS = {folder.removesuffix("-untrained"): folder for folder in UNTRAINED}

# How many times as fast as the best peer Tope is meant to be.
TARGETS = {"minilm-l12": 1.5}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/gpu", description=__doc__)
    add = parser.add_argument
    add("--device", default="cuda", help="Tope's; if it is not CUDA's, the peers take the CPU")
    options.add_names(parser, "--workloads", [*FOLDERS, *STEPS])
    options.add_names(parser, "--peers", PEERS)
    add("--rounds", type=options.count, default=15, help="turns of each engine (%(default)s)")
    add("--seconds", type=float, default=0.4, help="length of a turn (%(default)s)")
    add("--require-targets", action="store_true", help="fail if Tope misses one, or a peer fails")
    return options.parse(parser)


def describe_device(chosen: argparse.Namespace) -> str:
    for row in json.loads(run([chosen.build / "tope", "devices", "--json"]))["devices"]:
        if row["name"] in (chosen.device, f"{chosen.device}:0"):
            if not row["usable"]:
                raise BenchError(row["problem"])
            return f"{row['name']}, {row['model']}"
    raise BenchError(f"there is no device {chosen.device}; `tope devices` lists them")


def contestants_of(name: str, chosen: argparse.Namespace) -> dict[str, Contestant]:
    make = gpu_training.contestants if name in STEPS else gpu_inference.contestants
    every = make(FOLDERS.get(name, name), chosen.models, chosen.build, chosen.device)
    for engine, contestant in every.items():
        # Some choose their kernels by timing them.
        contestant.is_peer, contestant.loads_alone = engine in PEERS, True
    return {engine: every[engine] for engine in ("tope", *chosen.peers)}


def measure(name: str, chosen: argparse.Namespace) -> list[str]:
    """Prints the workload's table, and returns what falls short."""
    contestants = contestants_of(name, chosen)
    times = take_turns(contestants, machine.physical_cores(), chosen.rounds, chosen.seconds)
    rows, shortfalls = [], []
    for engine, contestant in contestants.items():
        title = PEERS.get(engine, "Tope")
        if engine not in times:
            print(f"{name}: {title}: {contestant.failure}", file=sys.stderr)
            shortfalls.append(f"{name}: {title} failed")
            rows.append([title, "failed", "", ""])
            continue
        theirs, ours = times[engine], times["tope"][: len(times[engine])]
        ratio = report.ratio(theirs, ours) if engine in PEERS else ""
        rows.append(
            [
                title,
                f"{contestant.error:.1e}",
                report.figure(1e3 * statistics.median(theirs)),
                ratio,
            ]
        )
        lead = statistics.median(a / b for a, b in zip(theirs, ours, strict=True))
        if engine in PEERS and lead < TARGETS.get(name, 0):
            shortfalls.append(
                f"{name}: Tope is {lead:.2f}x as fast as {title}, not {TARGETS[name]}x"
            )
    heading = ["Engine", "Largest error", "ms", "Time over Tope's"]
    print(f"\n## {name}\n\n{report.table(heading, rows)}", flush=True)
    return shortfalls


def main() -> None:
    chosen = parse_options()
    try:
        peers = "" if cuda_index(chosen.device) else "; the peers are on the CPU"
        print(f"# {describe_device(chosen)}; {machine.describe()}{peers}", flush=True)
        shortfalls = [line for name in chosen.workloads for line in measure(name, chosen)]
    except BenchError as error:
        sys.exit(f"bench: {error}")
    print("".join(f"\n{line}" for line in shortfalls))
    sys.exit(chosen.require_targets and bool(shortfalls))


if __name__ == "__main__":
    main()
