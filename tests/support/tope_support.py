"""What the *_test.py scripts share: the `tope` command, and the corpus."""

import os
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOPE = os.environ.get("TOPE_COMMAND", str(ROOT / "build" / "tope"))


def mpirun(ranks):
    """The start of a command line for so many ranks, whatever the cores and the user."""
    settings = ["--mca", "pml", "ob1", "--mca", "btl", "self,vader", "--timeout", "300"]
    return ["mpirun", "-n", str(ranks), "--oversubscribe", "--allow-run-as-root", *settings]


def tope(*words, status=0, ranks=None):
    """Runs the command, and fails the test unless it exits with this status."""
    command = [*(mpirun(ranks) if ranks else []), TOPE, *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != status:
        raise AssertionError(
            f"expected exit status {status}, found {done.returncode}, from {done.args}\n"
            f"{done.stdout}{done.stderr}"
        )
    return done


def corpus_path(relative):
    """A path in the corpus. Skips the test if it is absent."""
    path = Path(os.environ.get("TOPE_CORPUS") or ROOT.parent / "shared") / relative
    if not path.exists():
        raise unittest.SkipTest(f"the corpus ($TOPE_CORPUS) has no {relative}")
    return path
