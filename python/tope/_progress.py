"""Long work shows progress on standard error, unless TOPE_PROGRESS is 0."""

import contextlib
import os
import sys
import threading
import time
from collections.abc import Iterator

_SECONDS_BEFORE_FIRST_LINE = 2.0
_SECONDS_BETWEEN_LINES = 5.0
_SECONDS_BETWEEN_CHANGES = 0.2


class Progress:
    """A terminal or a notebook gets one line that changes; a log gets a line every few seconds."""

    def __init__(self) -> None:
        self._start = time.monotonic()
        self._due = self._start + _SECONDS_BEFORE_FIRST_LINE
        self._is_on = os.environ.get("TOPE_PROGRESS") != "0" and sys.stderr is not None
        self._rewrites = self._is_on and (sys.stderr.isatty() or "ipykernel" in sys.modules)
        self._width = 0

    def update(self, text: str) -> None:
        now = time.monotonic()
        if not self._is_on or now < self._due:
            return
        self._due = now + (_SECONDS_BETWEEN_CHANGES if self._rewrites else _SECONDS_BETWEEN_LINES)
        line = f"tope: {text} ({now - self._start:.0f} s)"
        line = "".join(c if c.isprintable() else "?" for c in line)
        if self._rewrites:
            self._width = max(self._width, len(line))
        self._write(f"\r{line:{self._width}}" if self._rewrites else f"{line}\n")

    def clear(self) -> None:
        if self._width:
            self._write(f"\r{'':{self._width}}\r")
        self._width = 0

    def _write(self, text: str) -> None:
        with contextlib.suppress(OSError, ValueError):  # The work matters more than its report.
            print(text, end="", file=sys.stderr, flush=True)


@contextlib.contextmanager
def waiting(text: str) -> Iterator[None]:
    """For work that cannot tell how far it has come."""
    progress, done = Progress(), threading.Event()

    def tick() -> None:
        while not done.wait(_SECONDS_BETWEEN_CHANGES):
            progress.update(text)

    thread = threading.Thread(target=tick, daemon=True)
    with contextlib.suppress(RuntimeError):  # There may be no thread to be had.
        thread.start()
    try:
        yield
    finally:
        done.set()
        if thread.is_alive():
            thread.join()
        progress.clear()
