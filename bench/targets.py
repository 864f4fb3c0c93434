"""What Tope aims at, and how the results stand against each aim."""

import statistics
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import decoding
import latency
import memory
import report
from results import Record, Results, thread_counts
from workloads import CORE, FURTHER, QUANTISED

AT_THE_PEAK = 0.85  # No engine can be far ahead of a model that runs at this share.

Verdict = tuple[str, bool]  # The figure, and whether it meets the aim.


@dataclass(frozen=True)
class Target:
    aim: str
    measurement: str
    workloads: list[str]
    # Given the records for one number of threads, which cover those workloads.
    judge: Callable[[list[Record]], Verdict | None]


def against_fastest(
    mean: float, least: float, records: list[Record], peak_counts: bool = False
) -> Verdict | None:
    ratios, credited = [], []
    for standing in latency.standings(records, records[0].threads).values():
        if not standing.ratios():
            return None
        ratios.append(min(standing.ratios().values()))
        is_there = peak_counts and latency.share_of_peak(standing.latest) >= AT_THE_PEAK
        credited.append(max(ratios[-1], mean) if is_there else ratios[-1])
    figures = [report.times(f) for f in (statistics.geometric_mean(ratios), min(ratios))]
    is_met = statistics.geometric_mean(credited) >= mean - 1e-9 and min(credited) >= least
    return f"{figures[0]}, least {figures[1]}", is_met


def against(peer: str, least: float, records: list[Record]) -> Verdict | None:
    ratios = {r.workload: r.ratio(peer) for r in records if peer in r.times}
    if len(ratios) < len({r.workload for r in records}):
        return None
    return ", ".join(map(report.times, ratios.values())), min(ratios.values()) >= least


def judge_decoding(records: list[Record]) -> Verdict:
    share = decoding.share_of_bandwidth(records[-1])
    return f"{share:.0%}", share >= 0.85


def judge_dynamic(records: list[Record]) -> Verdict:
    ratio, times = records[-1].ratio("dynamic", "linalg"), records[-1].times
    slowest = max(times["first size"] + times["later sizes"])
    is_met = ratio <= 1.1 and slowest < 0.02
    return f"{report.times(ratio)}, {report.figure(1e3 * slowest)} ms", is_met


def judge_memory(records: list[Record]) -> Verdict:
    most = max(map(memory.overhead, records))
    return f"{most / 1e6:.1f} MB at most", most <= 20e6


def loop(name: str, least: float) -> Target:
    aim = f"{name}: {least:g}x XLA's speed"
    return Target(aim, "latency", [name], partial(against, "xla", least))


TARGETS = [
    Target(
        f"{', '.join(CORE)}: 1.25x the fastest peer's speed, none slower",
        "latency",
        CORE,
        partial(against_fastest, 1.25, 1.0, peak_counts=True),
    ),
    Target(
        f"{', '.join(FURTHER)}: 1.15x, none under 0.95x",
        "latency",
        FURTHER,
        partial(against_fastest, 1.15, 0.95),
    ),
    Target(
        f"{', '.join(QUANTISED)}: 1x LiteRT's speed",
        "latency",
        QUANTISED,
        partial(against, "litert", 1),
    ),
    Target("One token of GPT-2: 85% of the read bandwidth", "decode", ["gpt2-64"], judge_decoding),
    loop("kalman", 20),
    loop("ode-gradient", 20),
    loop("ode", 1),
    loop("rnn", 2),
    Target(
        "Compiling the first four: 8x IREE's speed", "compile", CORE, partial(against, "iree", 8)
    ),
    Target(
        "A dynamic batch: 1.1x the static time, and 20 ms to specialise",
        "dynamic",
        ["minilm-l12-batch"],
        judge_dynamic,
    ),
    Target("A saved module: 20 MB beside its weights and arena", "memory", CORE, judge_memory),
]


def cell(target: Target, records: list[Record]) -> str:
    ordered = [r for name in target.workloads for r in records if r.workload == name]
    is_whole = {r.workload for r in ordered} == set(target.workloads)
    verdict = target.judge(ordered) if is_whole else None
    if verdict is None:
        return "not measured"
    return f"{verdict[0]}: {'met' if verdict[1] else '**short**'}"


def tabulate(results: Results) -> str:
    """A measurement that chooses no number of threads uses all, and so stands last."""
    counts = [count for count in thread_counts(results.records) if count] or [0]
    rows = []
    for target in TARGETS:
        records = results.of(target.measurement)
        if thread_counts(records) == [0]:
            rows.append([target.aim, *[""] * (len(counts) - 1), cell(target, records)])
        else:
            columns = ([r for r in records if r.threads == count] for count in counts)
            rows.append([target.aim, *(cell(target, column) for column in columns)])
    heading = [report.threads(count) if count else "All threads" for count in counts]
    return report.table(["Aim", *heading], rows)
