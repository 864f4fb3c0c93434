"""From contestants to a record."""

from argparse import Namespace

import machine
from case import Case
from results import Record
from turns import Contestant, take_turns


def hold(case: Case, contestants: dict[str, Contestant], threads: int, chosen: Namespace) -> Record:
    cpus = machine.physical_cores()[:threads]
    times = take_turns(contestants, cpus, chosen.rounds, chosen.seconds)
    return Record(
        case.name,
        threads,
        times,
        errors={name: contestants[name].error for name in times if contestants[name].check},
        failures={name: c.failure for name, c in contestants.items() if c.failure},
    )
