"""The CPUs that engines are given, and the description of the machine that heads a report."""

import os
import platform
import re
from pathlib import Path


def physical_cores() -> list[int]:
    """One CPU number for each core that this process may use."""
    cores: dict[str, int] = {}
    for cpu in sorted(os.sched_getaffinity(0)):
        siblings = Path(f"/sys/devices/system/cpu/cpu{cpu}/topology/thread_siblings_list")
        cores.setdefault(siblings.read_text() if siblings.exists() else str(cpu), cpu)
    return list(cores.values())


def describe() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return f"{model[1] if model else platform.machine()}, {len(physical_cores())} cores"


def has_avx2() -> bool:
    return {"avx2", "fma"} <= set(Path("/proc/cpuinfo").read_text().split())
