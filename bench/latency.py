"""The time of one call, in Tope and in its peers, beside the machine's FMA peak."""

import statistics
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata

import contest
import gauges
import machine
import report
from case import Case
from engines import PEERS, peer_contestant, tope_contestant
from results import Record, thread_counts
from routes import exported
from workloads import NAMES, WORKLOADS


def routes(name: str, chosen: Namespace) -> list[str]:
    if name not in WORKLOADS:
        return []
    return ["linalg", "flops", *filter(None, (PEERS[peer].route for peer in chosen.peers))]


def with_flops(record: Record, case: Case) -> Record:
    record.figures["flops"] = float(exported(case.folder, "flops").read_text())
    return record


def measure(case: Case, chosen: Namespace) -> Iterator[Record]:
    peers = [name for name in chosen.peers if PEERS[name].reads(case)]
    for threads in chosen.threads:
        contestants = {"tope": tope_contestant(case)}
        contestants |= {name: peer_contestant(name, case) for name in peers}
        if case.name in WORKLOADS:
            contestants[gauges.PEAK] = gauges.peak()
        record = contest.hold(case, contestants, threads, chosen)
        timed = [name for name in peers if name in record.times]  # The rest may not be installed.
        record.versions = {name: metadata.version(PEERS[name].package) for name in timed}
        yield with_flops(record, case) if case.name in WORKLOADS else record


def measure_avx2(case: Case, chosen: Namespace) -> Iterator[Record]:
    if not machine.has_avx2():
        return
    for threads in chosen.threads:
        tope = tope_contestant(case)
        tope.environment["TOPE_ISA"] = "avx2"
        contestants = {"tope": tope, gauges.PEAK: gauges.peak(gauges.AVX2)}
        yield with_flops(contest.hold(case, contestants, threads, chosen), case)


def peak_flops(record: Record) -> float:
    return record.threads * gauges.FLOPS_PER_THREAD / statistics.median(record.times[gauges.PEAK])


def share_of_peak(record: Record) -> float:
    if gauges.PEAK not in record.times:
        return 0.0
    work = record.figures["flops"] / (record.threads * gauges.FLOPS_PER_THREAD)
    return work * record.ratio(gauges.PEAK)


@dataclass
class Standing:
    """One workload on some number of threads. Each peer has its latest record."""

    latest: Record
    peers: dict[str, Record]

    def ratios(self) -> dict[str, float]:
        return {name: r.ratio(name) for name, r in self.peers.items() if name in r.times}

    def fastest_peer(self) -> str:
        ratios = self.ratios()
        return min(ratios, key=lambda name: ratios[name], default="")

    def cell(self, name: str) -> str:
        if name not in self.ratios():
            return "fails" if name in self.peers else ""
        if name == self.fastest_peer():
            return f"**{self.peers[name].ratio_and_range(name)}**"
        return report.times(self.ratios()[name])


def standings(records: list[Record], threads: int) -> dict[str, Standing]:
    found = {}
    for name in NAMES:
        if own := [r for r in records if (r.workload, r.threads) == (name, threads)]:
            peers = {p: r for r in own for p in PEERS if p in r.times or p in r.failures}
            found[name] = Standing(own[-1], peers)
    return found


def tabulate_for(records: list[Record], threads: int) -> str:
    found = standings(records, threads)
    peers = [name for name in PEERS if any(name in s.peers for s in found.values())]
    rows = []
    for name, standing in found.items():
        share = share_of_peak(standing.latest)
        own = [name, standing.latest.milliseconds("tope"), f"{share:.0%}" if share else ""]
        rows.append(own + [standing.cell(peer) for peer in peers])
    heading = [report.threads(threads), "Tope, ms", "Of the FMA peak"]
    return report.table(heading + [PEERS[name].title for name in peers], rows)


def describe_peaks(records: list[Record]) -> list[str]:
    peaks = {
        threads: [peak_flops(r) for r in records if r.threads == threads and r.figures]
        for threads in thread_counts(records)
    }
    ranges = [
        f"{min(found) / 1e9:.0f} to {max(found) / 1e9:.0f} GFLOP/s on {report.threads(threads)}"
        for threads, found in peaks.items()
        if found
    ]
    return [f"The FMA peak was {', and '.join(ranges)}."] if ranges else []


def tabulate(records: list[Record]) -> str:
    parts = [tabulate_for(records, threads) for threads in thread_counts(records)]
    parts += describe_peaks(records)
    if versions := {PEERS[n].title: v for r in records for n, v in r.versions.items()}:
        parts.append(", ".join(f"{title} {version}" for title, version in versions.items()) + ".")
    failures = {
        f"- {PEERS[peer].title} on {name}: {report.gist(record.failures[peer])}": None
        for threads in thread_counts(records)
        for name, standing in standings(records, threads).items()
        for peer, record in standing.peers.items()
        if peer in record.failures
    }
    return "\n\n".join(filter(None, [*parts, "\n".join(failures)]))


def tabulate_avx2(records: list[Record]) -> str:
    rows = [
        [
            r.workload,
            str(r.threads),
            r.milliseconds("tope"),
            f"{peak_flops(r) / 1e9:.0f}",
            f"{share_of_peak(r):.0%}",
        ]
        for r in records
    ]
    return report.table(["Workload", "Threads", "ms", "AVX2 peak, GFLOP/s", "Of that peak"], rows)
