"""Figures as Markdown."""

import math
import re
import statistics
from collections.abc import Sequence


def table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def figure(value: float) -> str:
    """A plain decimal with three digits that count."""
    decimals = 2 - math.floor(math.log10(value)) if value > 0 else 0
    return f"{value:.{max(decimals, 0)}f}"


def times(factor: float) -> str:
    return f"{figure(factor)}x"


def ratio(theirs: Sequence[float], ours: Sequence[float]) -> str:
    """The median and range of the ratios within each round, which the machine's drift spares."""
    ratios = [a / b for a, b in zip(theirs, ours, strict=True)]
    return f"{times(statistics.median(ratios))} ({figure(min(ratios))}-{figure(max(ratios))})"


def threads(count: int) -> str:
    return "1 thread" if count == 1 else f"{count} threads"


def mebibytes(size: float) -> str:
    return f"{size / 2**20:.0f} MiB"


def gist(message: str) -> str:
    """MLIR's first diagnostic without its location, or else the last line."""
    diagnostic = re.search(r"\berror: (?:.*?:\d+:\d+\)*: |unknown: )?(.+)|exception: (.+)", message)
    found = (diagnostic[1] or diagnostic[2]) if diagnostic else message.strip().rpartition("\n")[2]
    return found[:200]
