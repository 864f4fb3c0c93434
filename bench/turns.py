"""Contestants take short turns, so that a slow minute slows them all alike.

Each has a process of its own, which is stopped whenever it is not being timed: thread pools spin
after a call, and would take the cores from the one that comes next.
"""

import multiprocessing
import os
import signal
import statistics
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any

from case import BenchError

Call = Callable[[], Any]

# A peer that takes this many times as long as another in each of the first rounds leaves early.
HOPELESS_RATIO, TRIAL_ROUNDS = 2, 2


@dataclass
class Contestant:
    load: Callable[[int], Call]  # Given the number of threads. It must be fit for pickle.
    check: Callable[[Any], float] | None = None  # Returns the error of the first call's result.
    environment: dict[str, str] = field(default_factory=dict)
    is_peer: bool = False  # The others go on without a peer that fails.
    loads_alone: bool = False  # Only once those before it are stopped, as it times something.
    # What take_turns finds out.
    error: float = 0.0
    failure: str = ""


def time_call(call: Call) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def take_turn(call: Call, seconds: float) -> float:
    """The first call finds another's data in the caches, so it counts only if it fills the turn."""
    first = time_call(call)
    if first >= seconds:
        return first
    end, times = time.perf_counter() + seconds, [time_call(call)]
    while time.perf_counter() < end:
        times.append(time_call(call))
    return statistics.median(times)


def serve(pipe: Connection, contestant: Contestant, cpus: list[int]) -> None:
    """Sends the contestant's error, and then answers each duration with a time."""
    os.sched_setaffinity(0, cpus)
    os.dup2(2, 1)  # What engines print would break up the tables.
    os.environ.update(contestant.environment, HF_HUB_DISABLE_PROGRESS_BARS="1")
    try:
        call = contestant.load(len(cpus))
        result = call()
        pipe.send(contestant.check(result) if contestant.check else 0.0)
        while True:
            pipe.send(take_turn(call, pipe.recv()))
    except Exception as error:
        pipe.send(str(error).strip() or type(error).__name__)


class Worker:
    def __init__(self, contestant: Contestant, cpus: list[int]) -> None:
        """Starts loading the contestant, with one thread for each of `cpus`."""
        spawner = multiprocessing.get_context("spawn")
        self.pipe, theirs = spawner.Pipe()
        self.process = spawner.Process(target=serve, args=(theirs, contestant, cpus))
        self.process.start()
        theirs.close()

    def send_signal(self, number: int) -> None:
        assert self.process.pid is not None
        with suppress(ProcessLookupError):  # The pipe tells of that.
            os.kill(self.process.pid, number)

    def receive(self) -> float:
        try:
            reply: float | str = self.pipe.recv()
        except (EOFError, ConnectionError):
            self.process.join()
            reply = f"its process ended with status {self.process.exitcode}"
        if isinstance(reply, str):
            raise BenchError(reply)
        self.send_signal(signal.SIGSTOP)
        return reply

    def time(self, seconds: float) -> float:
        self.send_signal(signal.SIGCONT)
        with suppress(ConnectionError):
            self.pipe.send(seconds)
        return self.receive()

    def close(self) -> None:
        self.process.kill()
        self.process.join()


def is_hopeless(name: str, peers: Mapping[str, list[float]]) -> bool:
    return name in peers and any(
        all(own > HOPELESS_RATIO * other for own, other in zip(peers[name], times, strict=True))
        for times in peers.values()
    )


def take_turns(
    contestants: Mapping[str, Contestant], cpus: list[int], rounds: int, seconds: float
) -> dict[str, list[float]]:
    """The seconds that a call took in each round, for those whose result is right."""
    times: dict[str, list[float]] = {}
    with ExitStack() as stack:

        def start(name: str) -> Worker:
            return stack.enter_context(closing(Worker(contestants[name], cpus)))

        workers = {name: start(name) for name, c in contestants.items() if not c.loads_alone}
        for name, contestant in contestants.items():
            if contestant.loads_alone:
                workers[name] = start(name)
            try:
                contestant.error, times[name] = workers[name].receive(), []
            except BenchError as error:
                if not contestant.is_peer:
                    raise BenchError(f"{name}: {error}") from error
                contestant.failure = str(error)
                workers[name].close()
        order = list(times)
        for finished in range(rounds):
            if finished == TRIAL_ROUNDS:
                peers = {name: times[name] for name in order if contestants[name].is_peer}
                order = [name for name in order if not is_hopeless(name, peers)]
            for name in order:
                try:
                    times[name].append(workers[name].time(seconds))
                except BenchError as error:
                    raise BenchError(f"{name}: {error}") from error
            order.append(order.pop(0))  # Nobody is always first.
    return times
