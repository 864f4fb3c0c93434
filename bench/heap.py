"""A command's peak heap, and its peak resident memory.

Resident memory counts the pages of a mapped model file, which the kernel can drop at will. Linux
reports the rest as RssAnon but keeps no peak of it, so it is sampled while the command runs.
"""

import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from case import BenchError, Command

SAMPLE_SECONDS = 0.001


@dataclass
class Peak:
    own: int = 0
    with_children: int = 0  # Such as the C compilers that Tope starts.
    resident: int = 0  # Its own, with the files that it maps.


def read_process_file(path: Path) -> str:
    try:
        return path.read_text()
    except (FileNotFoundError, ProcessLookupError):  # It has just ended.
        return ""


def status_bytes(pid: int, field: str = "RssAnon") -> int:
    found = re.search(rf"{field}:\s*(\d+) kB", read_process_file(Path(f"/proc/{pid}/status")))
    return 1024 * int(found[1]) if found else 0


def descendants(pid: int) -> list[int]:
    """Only those of the main thread, which is the one that starts compilers."""
    listing = read_process_file(Path(f"/proc/{pid}/task/{pid}/children"))
    children = [int(word) for word in listing.split()]
    return children + [further for child in children for further in descendants(child)]


def peak(command: Command, environment: dict[str, str]) -> Peak:
    found = Peak()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            own = status_bytes(process.pid)
            others = sum(map(status_bytes, descendants(process.pid)))
            found.own = max(found.own, own)
            found.with_children = max(found.with_children, own + others)
            # wait4's figure would start from this process's own size.
            found.resident = max(found.resident, status_bytes(process.pid, "VmHWM"))
            time.sleep(SAMPLE_SECONDS)
    if process.returncode:
        raise BenchError(f"{command[0]} exited with {process.returncode}")
    return found
