"""Benchmarks that are programs of their own, which bench/run starts.

Each takes --models and --build, and prints Markdown. To add one, add its file in this folder.
"""

import subprocess
import sys
from argparse import Namespace
from pathlib import Path

SUITES = {"training": "training.py", "scaling": "scaling.py", "gpu": "gpu", "growth": "growth.py"}
USUAL_SUITES = ["training", "growth"]  # Part of a whole run. The others need MPI or a GPU.


def run_suite(name: str, chosen: Namespace) -> int:
    """Returns its exit status."""
    program = Path(__file__).with_name(SUITES[name])
    command = [sys.executable, str(program)] if program.suffix == ".py" else [str(program)]
    flags = [f"--models={chosen.models}", f"--build={chosen.build}"]
    return subprocess.run(command + flags, check=False).returncode
