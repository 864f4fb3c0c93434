"""One token of GPT-2 with a key/value cache, beside the time that memory takes to deliver it."""

import statistics
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import contest
import gauges
import libtope
import numpy as np
import report
from case import Array, Case, read_arrays, run
from results import Record
from turns import Call, Contestant

ENTRY = "gpt2"  # In the tank: (tokens, their position) to the logits after the last one.
LAYERS, WIDTH = 12, 768


def bytes_needed(vocabulary: int, positions: int) -> int:
    """Every matrix once, and the keys and values so far."""
    return 4 * WIDTH * (vocabulary + LAYERS * (12 * WIDTH + 2 * positions))


def load(case: Case, module: Path, tokens: Array, logits: Array, threads: int) -> Call:
    """Fills the cache from all but the last token, which every call then takes."""
    context, last = libtope.Context(case.library, module, threads), tokens.shape[1] - 1
    context.bind([tokens[:, :last].copy(), np.array(0, np.int32)], [logits])()
    return context.bind([tokens[:, last:].copy(), np.array(last, np.int32)], [logits])


def measure(case: Case, chosen: Namespace) -> Iterator[Record]:
    """The case is GPT-2 on a whole prompt, whose last logits are the right answer here too."""
    module = case.scratch / "decoder.tope"
    run([case.tope, "compile", ENTRY, "--require-native", "-o", module])
    tokens = read_arrays(case.inputs)[0].astype(np.int32)
    golden = read_arrays(case.golden)[0][:, -1].copy()
    loader = partial(load, case, module, tokens, np.zeros_like(golden))
    for threads in chosen.threads:
        tope = Contestant(loader, partial(case.check, golden=[golden]))
        contestants = {"tope": tope, gauges.BANDWIDTH: gauges.bandwidth()}
        record = contest.hold(case, contestants, threads, chosen)
        record.figures["bytes"] = bytes_needed(golden.size, tokens.size)
        yield record


def share_of_bandwidth(record: Record) -> float:
    return record.figures["bytes"] / gauges.READ_BYTES * record.ratio(gauges.BANDWIDTH)


def tabulate(records: list[Record]) -> str:
    rows = [
        [
            str(r.threads),
            r.milliseconds("tope"),
            report.figure(gauges.READ_BYTES / statistics.median(r.times[gauges.BANDWIDTH]) / 1e9),
            f"{share_of_bandwidth(r):.0%}",
        ]
        for r in records
    ]
    return report.table(["Threads", "ms a token", "Read bandwidth, GB/s", "Of that"], rows)
