"""Devices' names, and running a command."""

import re
import shlex
import subprocess
from collections.abc import Sequence

import tope

IREE_DEVICE_MAP = {
    "cpu": "local-task",
    "cpu-task": "local-task",
    "cpu-sync": "local-sync",
    "reference": "reference",
    "gpu": "cuda",
    "cuda": "cuda",
    "opencl": "opencl",
    "intel-gpu": "opencl",
    # Tope has none of these, and says so when one is asked for.
    "vulkan": "vulkan",
    "metal": "metal",
    "rocm": "rocm",
}

# Quoted or escaped text, or else a character at which a shell would do more than split words.
_QUOTED_OR_OPERATOR = re.compile(r"""'[^']*'|"(?:\\.|[^"\\])*"|\\.|([|&;<>`$()\n])""", re.S)


def iree_device_map(device: str) -> str:
    """Takes "cuda://1" too."""
    name, _, index = device.partition("://")
    return IREE_DEVICE_MAP.get(name, name) + (f":{index}" if index else "")


def _pipeline(command: str) -> list[list[str]]:
    stages, start = [], 0
    for found in _QUOTED_OR_OPERATOR.finditer(command):
        if found[1] == "|":
            stages.append(command[start : found.start()])
            start = found.end()
        elif found[1]:
            raise tope.InvalidError(
                f"expected words and pipes, found {found[1]!r}; no shell is used"
            )
    try:
        return [shlex.split(stage) for stage in (*stages, command[start:])]
    except ValueError as error:
        raise tope.InvalidError(f"cannot split the command into words: {error}") from None


def run_cmd(cmd: str | Sequence[str], debug: bool = False) -> str:
    """A command's output. A string may hold quotes and pipes, but no shell runs it."""
    if debug:
        print(cmd)
    output = b""
    for words in _pipeline(cmd.strip()) if isinstance(cmd, str) else [list(cmd)]:
        if not words:
            raise tope.InvalidError(f"expected a command, found {cmd!r}")
        try:
            done = subprocess.run(words, input=output, capture_output=True, check=False)
        except OSError as error:
            raise tope.ResourceError(f"cannot run {words[0]}: {error.strerror}") from error
        if done.returncode != 0:
            cause = done.stderr.decode(errors="replace").strip()
            raise tope.ResourceError(f"{words[0]} ended with {done.returncode}: {cause}")
        output = done.stdout
    return output.decode(errors="replace")
