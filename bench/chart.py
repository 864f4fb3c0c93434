"""Tope's speed over that of each model's fastest peer, as an SVG bar chart."""

import math
from html import escape

import latency
import report
from engines import PEERS
from results import Record, thread_counts
from workloads import LOOPS

WIDTH, LEFT, RIGHT, TOP, BOTTOM = 720, 150, 160, 64, 30
BAR, GAP = 14, 10
TITLE = "Tope's speed over that of the fastest other engine"
FEW_THREADS, ALL_THREADS = "#9ec5e8", "#1f66a8"


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{height}" fill="{colour}"/>'


def draw(records: list[Record]) -> str | None:
    """The loops are left out, since their ratios would dwarf the rest."""
    counts = thread_counts(records)
    bars: dict[str, list[tuple[int, str, float]]] = {}
    for threads in counts:
        for name, standing in latency.standings(records, threads).items():
            if name not in LOOPS and (peer := standing.fastest_peer()):
                bars.setdefault(name, []).append((threads, peer, standing.ratios()[peer]))
    if not bars:
        return None
    colours = dict.fromkeys(counts, FEW_THREADS) | {counts[-1]: ALL_THREADS}
    halves = max(2, *(math.ceil(2 * ratio) for group in bars.values() for _, _, ratio in group))
    scale = (WIDTH - LEFT - RIGHT) / (halves / 2)
    height = TOP + sum(len(group) * BAR + GAP for group in bars.values()) + BOTTOM

    parts = [box(0, 0, WIDTH, height, "#fff"), text(LEFT, 22, TITLE, 'font-size="15"')]
    for place, threads in enumerate(counts):
        parts.append(box(LEFT + 100 * place, 34, 12, 12, colours[threads]))
        parts.append(text(LEFT + 100 * place + 17, 44, report.threads(threads)))
    for half in range(halves + 1):
        x, colour = LEFT + scale * half / 2, "#555" if half == 2 else "#e4e4e4"
        parts.append(box(x - 0.5, TOP - 6, 1, height - TOP - BOTTOM + 6, colour))
        parts.append(text(x, height - BOTTOM + 16, f"{half / 2:g}x", 'text-anchor="middle"'))
    y = TOP
    for name, group in bars.items():
        parts.append(text(LEFT - 8, y + len(group) * BAR / 2 + 3, name, 'text-anchor="end"'))
        for threads, peer, ratio in group:
            parts.append(box(LEFT, y, scale * ratio, BAR - 1, colours[threads]))
            label = f"{report.times(ratio)} {PEERS[peer].title}"
            parts.append(text(LEFT + scale * max(ratio, 1) + 5, y + BAR - 3, label))
            y += BAR
        y += GAP
    size = f'width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
    font = 'font-family="sans-serif" font-size="12" fill="#222"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font} role="img">'
    return "\n".join([opening, f"<title>{escape(TITLE)}</title>", *parts, "</svg>\n"])
