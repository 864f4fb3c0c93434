"""The options that the benchmarks share."""

import argparse
import os
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "build-bench"


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, found {text}")
    return int(text)


def add_names(
    parser: argparse.ArgumentParser, flag: str, rows: Iterable[str], nargs: str = "+"
) -> None:
    """A flag that picks some rows of a table; all by default."""
    names = list(rows)
    parser.add_argument(
        flag, nargs=nargs, choices=names, default=names, metavar="NAME", help=" ".join(names)
    )


def parse(parser: argparse.ArgumentParser) -> argparse.Namespace:
    add = parser.add_argument
    add("--models", type=Path, default=FOLDER / "models", help="where models are exported to")
    build = os.environ.get("TOPE_BUILD", ROOT / "build")
    add("--build", type=Path, default=build, help="the folder of tope and libtope.so")
    chosen = parser.parse_args()
    chosen.build = chosen.build.resolve()
    for file in "tope", "libtope.so":
        if not (chosen.build / file).exists():
            sys.exit(f"bench: {chosen.build / file} is missing; run `make` first")
    return chosen
