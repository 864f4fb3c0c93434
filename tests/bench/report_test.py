"""The arithmetic and the bookkeeping of the benchmark, on made-up times."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from argparse import Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import numpy as np

BENCH = Path(__file__).resolve().parents[2] / "bench"
sys.path.insert(0, str(BENCH))

import gauges  # noqa: E402
import latency  # noqa: E402
import publish  # noqa: E402
import targets  # noqa: E402
from case import BenchError, Case  # noqa: E402
from engines import PEERS  # noqa: E402
from results import Record, Results  # noqa: E402
from turns import Contestant, is_hopeless, take_turns  # noqa: E402
from workloads import CORE  # noqa: E402


def constant(value, threads):
    return partial(list, [np.array([value])])


def import_absent(case, threads):
    return __import__("absent")


class ReportTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.results = Results(self.folder / "results.json")

    def add(self, workload, share=0.5, **peers):
        """Tope takes 1, 2 and 4 seconds in three rounds, and each peer a multiple of that."""
        factors = {"tope": 1, gauges.PEAK: share, **peers}
        times = {name: [factor, 2 * factor, 4 * factor] for name, factor in factors.items()}
        figures = {"flops": 2 * gauges.FLOPS_PER_THREAD}
        self.results.add(Record(workload, 2, times, figures=figures, measurement="latency"))

    def first_aim(self):
        return targets.tabulate(Results(self.results.path)).splitlines()[2].split(" | ")[-1]

    def test_an_aim_needs_every_workload_and_takes_the_fastest_peer(self):
        for name, factor in zip(CORE, (1, 2, 2, 4), strict=True):
            self.assertEqual(self.first_aim(), "not measured |")
            self.add(name, openvino=5, litert=factor)
        self.assertEqual(self.first_aim(), "2.00x, least 1.00x: met |")
        self.add(CORE[1], xla=0.5)
        self.assertEqual(self.first_aim(), "1.41x, least 0.500x: **short** |")
        self.add(CORE[1], xla=3)
        self.assertEqual(self.first_aim(), "2.00x, least 1.00x: met |")

    def test_a_model_near_the_peak_counts_as_there(self):
        for share, verdict in (0.84, "**short**"), (0.86, "met"):
            for name in CORE:
                self.add(name, share, openvino=1.1)
            self.assertEqual(self.first_aim(), f"1.10x, least 1.10x: {verdict} |")

    def test_only_the_tables_that_have_results_are_rewritten(self):
        page, picture = self.folder / "page.md", self.folder / "page.svg"
        before = publish.PAGE.read_text()
        page.write_text(before)
        self.add("resnet50", openvino=1.5)
        with mock.patch.multiple(publish, PAGE=page, CHART=picture):
            publish.write_docs(self.results)
        after = page.read_text()
        self.assertIn("| resnet50 | 2000 | 50% | **1.50x (1.50-1.50)** |", after)
        self.assertEqual(after.split("bench: avx2")[1], before.split("bench: avx2")[1])
        self.assertIn("1.50x OpenVINO", ElementTree.parse(picture).getroot().itertext())

    def test_other_files_are_not_taken_for_results(self):
        for text in "", "[]", '{"version": 2, "records": []}':
            self.results.path.write_text(text)
            self.assertRaisesRegex(BenchError, "not a file of results", Results, self.results.path)

    def test_a_wrong_result_is_never_timed(self):
        np.savez(self.folder / "golden_out.npz", np.array([1.0]))
        check = Case("one", self.folder, self.folder, self.folder, tolerance=0.1).check
        right = Contestant(partial(constant, 1.05), check)
        wrong = Contestant(partial(constant, np.nan), check, is_peer=True)
        cpus = [min(os.sched_getaffinity(0))]
        times = take_turns({"right": right, "wrong": wrong}, cpus, 3, 0.001)
        self.assertEqual({name: len(rounds) for name, rounds in times.items()}, {"right": 3})
        self.assertAlmostEqual(right.error, 0.05)
        self.assertIn("off by nan", wrong.failure)
        with self.assertRaisesRegex(BenchError, "tope: the result is off by 1"):
            take_turns({"tope": Contestant(partial(constant, 2.0), check)}, cpus, 1, 0.001)

    def test_a_peer_that_is_not_installed_is_noted_under_its_table(self):
        np.savez(self.folder / "golden_out.npz", np.array([1.0]))
        case = Case("rnn", self.folder, self.folder, self.folder, tolerance=0.1)
        absent = replace(PEERS["xla"], package="absent", load=import_absent)
        chosen = Namespace(peers=["xla"], threads=[1], rounds=1, seconds=0.001)
        tope = Contestant(partial(constant, 1.0), case.check)
        with (
            mock.patch.dict(PEERS, xla=absent),
            mock.patch.object(latency, "tope_contestant", return_value=tope),
        ):
            table = latency.tabulate(list(latency.measure(case, chosen)))
        self.assertIn("- XLA on rnn: No module named 'absent'", table)

    def test_a_peer_leaves_only_if_it_is_far_behind_in_every_round(self):
        peers = {"fast": [1, 1], "slow": [3, 3], "disturbed": [9, 1.5]}
        self.assertEqual([name for name in peers if is_hopeless(name, peers)], ["slow"])

    def test_help_needs_no_environment(self):
        environment = os.environ | {"TOPE_BENCH_PYTHON": "false"}
        for script in "run", "models":
            usage = subprocess.check_output([BENCH / script, "--help"], env=environment, text=True)
            self.assertIn(f"usage: bench/{script}", usage)


if __name__ == "__main__":
    unittest.main()
