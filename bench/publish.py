"""From the results to tables, and those into the marked places of docs/performance.md."""

import re
from collections.abc import Iterable

import chart
import options
import targets
from case import BenchError, whole
from measurements import MEASUREMENTS
from results import Record, Results
from workloads import NAMES

PAGE = options.ROOT / "docs/performance.md"
CHART = PAGE.with_suffix(".svg")


def with_machines(table: str, records: list[Record]) -> str:
    return f"{table}\n\nMeasured on {'; '.join(dict.fromkeys(r.machine for r in records))}."


def tables(results: Results, measurements: Iterable[str]) -> dict[str, str]:
    found = {}
    for name in measurements:
        records = sorted(results.of(name), key=lambda r: (NAMES.index(r.workload), r.threads))
        if records:
            found[name] = with_machines(MEASUREMENTS[name].tabulate(records), records)
    return found | {"targets": targets.tabulate(results)} if found else {}


def write_docs(results: Results) -> None:
    """A table that has no results stays as it is."""
    page, found = PAGE.read_text(), tables(results, MEASUREMENTS)
    if picture := chart.draw(results.of("latency")):
        found["latency"] = f"![{chart.TITLE}]({CHART.name})\n\n{found['latency']}"
    for name, table in found.items():
        place = re.search(rf"<!-- bench: {name} -->\n(.*?)<!-- end -->", page, re.DOTALL)
        if not place:
            raise BenchError(f"{PAGE} has no place marked <!-- bench: {name} -->")
        page = f"{page[: place.start(1)]}{table}\n{page[place.end(1) :]}"
    for path, content in (PAGE, page), (CHART, picture):
        if content:
            with whole(path) as draft:
                draft.write_text(content)
