"""One model from every format: each result's error, and the time of its saved module."""

import statistics
from argparse import Namespace
from collections.abc import Iterator

import contest
import report
from case import Case
from engines import tope_contestant
from results import Record
from routes import READ_BY_TOPE, ROUTES


def measure(case: Case, chosen: Namespace) -> Iterator[Record]:
    contestants = {route: tope_contestant(case, saved_from=route) for route in READ_BY_TOPE}
    yield contest.hold(case, contestants, max(chosen.threads), chosen)


def cells(record: Record) -> list[str]:
    fastest = min(record.times, key=lambda route: statistics.median(record.times[route]))
    return [
        f"{record.errors[route]:.1e}, {record.milliseconds(route)}, "
        + report.times(record.ratio(route, fastest))
        for route in READ_BY_TOPE
    ]


def tabulate(records: list[Record]) -> str:
    heading = ["Workload", "Threads", *(ROUTES[route].title for route in READ_BY_TOPE)]
    return report.table(heading, [[r.workload, str(r.threads), *cells(r)] for r in records])
