"""Checks small copies of many architectures by every route, and prints docs/models.md's table."""

import argparse
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import options
import report
from architectures import ARCHITECTURES
from case import BenchError, Case, read_arrays
from referees import REFEREES
from routes import READ_BY_TOPE, ROUTES, export_missing, failure_file, inputs_for

COMPARISON_FAILED = 1  # The exit status of `tope check`.


@dataclass(frozen=True)
class Outcome:
    cell: str
    reason: str = ""
    blames_tope: bool = False


def ask_referee(case: Case, route: str, complaint: str) -> Outcome:
    """The export is at fault only if another engine gets Tope's result from the same file."""
    name, referee = REFEREES[route]
    model, inputs = case.folder / ROUTES[route].file, inputs_for(case.folder, route)
    (theirs,), (golden,) = referee(model, inputs), read_arrays(case.golden)
    (ours,) = read_arrays(case.run_tope(model, inputs=case.save_inputs(inputs)))
    if ours.shape != theirs.shape or not np.allclose(ours, theirs, 0, case.tolerance):
        return Outcome("**wrong**", f"Tope differs from {name} too: {complaint}", blames_tope=True)
    return Outcome(
        "wrong export",
        f"{name} is off by {np.abs(theirs - golden).max():.1e} on the same file, "
        f"and Tope is within {np.abs(theirs - ours).max():.1e} of it.",
    )


def check(case: Case, route: str) -> Outcome:
    model = case.folder / ROUTES[route].file
    if not model.exists():
        return Outcome(
            "no export", f"`{report.gist(failure_file(case.folder, route).read_text())}`"
        )
    inputs = case.save_inputs(inputs_for(case.folder, route))
    flags = [f"--input=@{inputs}", f"--golden={case.golden}", f"--atol={case.tolerance}"]
    command = [str(case.tope), "check", str(model), *flags, "--rtol=0", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode == COMPARISON_FAILED:
        return ask_referee(case, route, report.gist(done.stderr))
    if done.returncode:
        return Outcome("**refused**", f"`{report.gist(done.stderr)}`", blames_tope=True)
    return Outcome(f"{json.loads(done.stdout)['largest_error']:.1e}")


def check_all(names: list[str], routes: list[str], models: Path, build: Path) -> bool:
    """Prints the table and its notes, and returns whether Tope did all that the exports allow."""
    rows, reasons, passed = [], [], True
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            case = Case(name, models / name, Path(scratch), build, ARCHITECTURES[name].tolerance)
            outcomes = {ROUTES[route].title: check(case, route) for route in routes}
        rows.append([name, *(outcome.cell for outcome in outcomes.values())])
        reasons += [f"- {name}, {title}: {o.reason}" for title, o in outcomes.items() if o.reason]
        passed &= not any(outcome.blames_tope for outcome in outcomes.values())
    heading = ["Model", *(ROUTES[route].title for route in routes)]
    print(report.table(heading, rows), "", *reasons, sep="\n")
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/models", description=__doc__)
    options.add_names(parser, "--architectures", ARCHITECTURES)
    options.add_names(parser, "--routes", READ_BY_TOPE)
    chosen = options.parse(parser)
    try:
        export_missing(chosen.models, chosen.architectures, chosen.routes)
        if not check_all(chosen.architectures, chosen.routes, chosen.models, chosen.build):
            sys.exit(1)
    except BenchError as error:
        sys.exit(f"bench: {error}")


if __name__ == "__main__":
    main()
