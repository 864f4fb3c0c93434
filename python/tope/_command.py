"""The `tope` command, the header and the library, which the package carries."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from ._errors import InvalidError, ResourceError, raise_status, warn

_PACKAGE = Path(__file__).parent
_COMMAND = _PACKAGE / "bin" / "tope"
_WARNING = "tope: warning: "


def command_path() -> Path:
    """The `tope` program itself, which starts without Python."""
    return _COMMAND


def include_dir() -> Path:
    """The folder of tope.h."""
    return _PACKAGE / "include"


def library_dir() -> Path:
    """The folder of libtope.so."""
    installed = _PACKAGE / "lib"
    return installed if installed.is_dir() else _COMMAND.resolve().parent


def report(words: Sequence[str | bytes]) -> dict[str, Any]:
    """Runs the command, and returns its JSON. Its warnings become Python's."""
    try:
        done = subprocess.run(
            [_COMMAND, words[0], "--json", *words[1:]],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
    except ValueError as error:
        raise InvalidError(f"expected text that a command can take: {error}") from None
    except OSError as error:
        raise ResourceError(f"cannot run {_COMMAND}: {error.strerror}") from error
    messages = done.stderr.decode(errors="replace").strip()
    for line in messages.splitlines():
        if line.startswith(_WARNING):
            warn(0, line.removeprefix(_WARNING))
    try:
        found: dict[str, Any] = json.loads(done.stdout)
    except ValueError:
        raise ResourceError(f"the tope command ended with {done.returncode}: {messages}") from None
    if done.returncode != 0:
        raise_status(found["status"], found["error"])
    return found


def main() -> NoReturn:
    if sys.argv[1:2] == ["import"]:
        from ._import import main as import_model

        sys.exit(import_model(sys.argv[2:]))
    # Python ignores these, and the command would inherit that.
    for number in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(number, signal.SIG_DFL)
    os.execv(_COMMAND, ["tope", *sys.argv[1:]])
