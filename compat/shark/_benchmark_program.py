"""tope-benchmark-module: iree-benchmark-module's flags, handed on to `tope bench`."""

import argparse
import contextlib
import os
import warnings
from typing import NoReturn

import tope

from .iree_utils._common import iree_device_map

# These choose how IREE works or reports, and have no counterpart.
_IGNORED = (
    "benchmark_repetitions",
    "benchmark_report_aggregates_only",
    "benchmark_display_aggregates_only",
    "benchmark_color",
    "device_allocator",
    "module_mode",
    "parameter_mode",
    "print_statistics",
)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        allow_abbrev=False,
        description="Times a module. Other flags, such as --input, go to `tope bench`.",
    )
    add = parser.add_argument
    add("--module", "--module_file", default="-", metavar="FILE")
    add("--function", "--entry_function", metavar="NAME")
    add("--device", "--driver", default="cpu")
    add("--parameters", action="append", default=[], metavar="[SCOPE=]FILE")
    add("--benchmark_min_time", metavar="Ns|Nx", help="seconds, or iterations")
    add("--task_topology_max_group_count", "--task_topology_group_count", dest="threads")
    add("--time_unit", "--benchmark_time_unit", choices=["ms"])
    for name in _IGNORED:
        add(f"--{name}", nargs="?", help="ignored")
    return parser


def _existing_function(path: str, name: str | None) -> str | None:
    """SHARK asks for `train` or `forward` whatever the module has."""
    if name in ("train", "forward") and os.path.isfile(path):
        with contextlib.suppress(tope.Error), warnings.catch_warnings():  # The timing reports them.
            warnings.simplefilter("ignore")
            with tope.compile(path, device="reference") as module:
                return next((n for n in (name, "forward") if n in module), None)
    return name


def main() -> NoReturn:
    flags, words = _parser().parse_known_args()
    words += [f"--module={flags.module}", f"--device={iree_device_map(flags.device)}"]
    if function := _existing_function(flags.module, flags.function):
        words.append(f"--function={function}")
    for given in flags.parameters:
        words.append(f"--parameters={given if os.path.exists(given) else given.split('=', 1)[-1]}")
    if limit := flags.benchmark_min_time:
        is_count = limit.endswith("x")
        words.append(
            f"--iterations={limit[:-1]}" if is_count else f"--seconds={limit.removesuffix('s')}"
        )
    if flags.threads not in (None, "0"):
        words.append(f"--threads={flags.threads}")
    command = os.fspath(tope.command_path())
    os.execv(command, [command, "bench", *words])
