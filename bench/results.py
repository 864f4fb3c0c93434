"""What has been measured, kept as JSON so that a run can be made in pieces."""

import json
import statistics
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

import report
from case import BenchError, whole

VERSION = 1


@dataclass
class Record:
    """One measurement of one workload. Only the times within a record can be compared."""

    workload: str
    threads: int = 0
    times: dict[str, list[float]] = field(default_factory=dict)  # Seconds, by round.
    errors: dict[str, float] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)
    versions: dict[str, str] = field(default_factory=dict)
    figures: dict[str, float] = field(default_factory=dict)
    measurement: str = ""
    machine: str = ""

    def milliseconds(self, name: str) -> str:
        return report.figure(1e3 * statistics.median(self.times[name]))

    def pair(self, name: str, base: str) -> tuple[list[float], list[float]]:
        """The times of the rounds that both took part in."""
        rounds = min(len(self.times[name]), len(self.times[base]))
        return self.times[name][:rounds], self.times[base][:rounds]

    def ratio(self, name: str, base: str = "tope") -> float:
        return statistics.median(a / b for a, b in zip(*self.pair(name, base), strict=True))

    def ratio_and_range(self, name: str, base: str = "tope") -> str:
        return report.ratio(*self.pair(name, base))

    def subject(self) -> tuple[object, ...]:
        return self.measurement, self.workload, self.threads, {*self.times, *self.failures}


def thread_counts(records: Iterable[Record]) -> list[int]:
    return sorted({record.threads for record in records})


class Results:
    def __init__(self, path: Path) -> None:
        self.path, self.records = path, list[Record]()
        if not path.exists():
            return
        try:
            stored = json.loads(path.read_text())
            if stored["version"] != VERSION:
                raise ValueError(f"expected version {VERSION}, found {stored['version']}")
            self.records = [Record(**fields) for fields in stored["records"]]
        except (ValueError, KeyError, TypeError) as error:
            raise BenchError(f"{path} is not a file of results: {error}") from error

    def add(self, record: Record) -> None:
        """Replaces an earlier record of the same subject, and saves the file."""
        self.records = [r for r in self.records if r.subject() != record.subject()] + [record]
        lines = ",\n".join(json.dumps(asdict(r)) for r in self.records)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with whole(self.path) as draft:
            draft.write_text(f'{{"version": {VERSION}, "records": [\n{lines}\n]}}\n')

    def of(self, measurement: str) -> list[Record]:
        """Oldest first."""
        return [record for record in self.records if record.measurement == measurement]
