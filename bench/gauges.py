"""The FMA peak and the read bandwidth, as contestants: a machine's ceilings drift as well."""

import ctypes
import os
import platform
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from case import run
from turns import Call, Contestant, time_call

PEAK, BANDWIDTH = "peak", "bandwidth"  # Their names in a record.

FLOPS_PER_THREAD = 4 * 10**9
READ_BYTES = 2**29  # Past any cache, and about the size of GPT-2.
PAGE_BYTES = 4096
MOST_STREAMS = 8
READ_PATTERNS = [(streams, ahead) for streams in (1, 4, MOST_STREAMS) for ahead in (0, 256, 2048)]
STREAM_GAP = 3 * PAGE_BYTES + 512  # Streams that are a power of two apart lose a fifth.

NATIVE = ["-mcpu=native" if platform.machine() == "aarch64" else "-march=native"]
AVX2 = ["-mavx2", "-mfma"]


def build(flags: list[str]) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(__file__).with_suffix(".c"), Path(folder) / "gauges.so"
        run(["cc", "-O2", "-ffp-contract=fast", "-shared", "-fPIC", *flags, source, "-o", library])
        return ctypes.CDLL(str(library))


def on_every_cpu() -> Callable[[Callable[[int], object]], None]:
    """Returns a function that runs a task, given its number, on each CPU of this process."""
    pools = [
        ThreadPoolExecutor(1, initializer=os.sched_setaffinity, initargs=(0, [cpu]))
        for cpu in os.sched_getaffinity(0)
    ]

    def spread(task: Callable[[int], object]) -> None:
        for future in [pool.submit(task, number) for number, pool in enumerate(pools)]:
            future.result()

    return spread


def load_peak(flags: list[str], threads: int) -> Call:
    multiply_add = build(flags).multiply_add
    multiply_add.argtypes = ctypes.c_int64, ctypes.c_float
    return partial(on_every_cpu(), lambda _: multiply_add(FLOPS_PER_THREAD, 0.7))


def load_bandwidth(threads: int) -> Call:
    """Reads in the pattern that suits this machine best."""
    read_streams, spread = build(NATIVE).read_streams, on_every_cpu()
    read_streams.argtypes = ctypes.c_void_p, *[ctypes.c_int64] * 4
    share = -(-READ_BYTES // threads // PAGE_BYTES) * PAGE_BYTES
    room = share + MOST_STREAMS * STREAM_GAP
    memory = np.ones(threads * room + 2 * PAGE_BYTES, np.uint8)  # numpy asks for huge pages.
    aligned = memory[-memory.ctypes.data % PAGE_BYTES :]

    def read(pattern: tuple[int, int], part: int) -> None:
        read_streams(aligned.ctypes.data + part * room, share, STREAM_GAP, *pattern)

    calls = [partial(spread, partial(read, pattern)) for pattern in READ_PATTERNS]
    return min(calls, key=lambda call: min(time_call(call) for _ in range(3)))


def peak(flags: list[str] = NATIVE) -> Contestant:
    return Contestant(partial(load_peak, flags))


def bandwidth() -> Contestant:
    return Contestant(load_bandwidth, loads_alone=True)
