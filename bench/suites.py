"""Benchmarks that are programs of their own, which bench/run starts when --measure names them.

Each takes --models and --build, and prints Markdown. To add one, add its file in this folder.
"""

import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from case import BenchError

SUITES: dict[str, str] = {"training": "training.py", "scaling": "scaling.py"}


def run_suite(name: str, chosen: Namespace) -> None:
    program = Path(__file__).with_name(SUITES[name])
    command = [sys.executable, str(program)] if program.suffix == ".py" else [str(program)]
    flags = [f"--models={chosen.models}", f"--build={chosen.build}"]
    if status := subprocess.run(command + flags, check=False).returncode:
        raise BenchError(f"{program.name} exited with {status}")
