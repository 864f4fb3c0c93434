"""Compiling, calling, saving and closing; threads and fork; check, bench and the command."""

import gc
import gzip
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import numpy as np
from numpy.testing import assert_array_equal
from package import BUILT, COSINE_FIXED_POINT, COUNTER, LONG_LOOP, binary, tope

ADD = binary("add", "2xf32")
WIDE_LOOP = LONG_LOOP.replace("<f32>", "<1000000xf32>")
PRODUCT = """
func.func @main(%x: tensor<1x128xf32>, %w: tensor<128x128xf32> {tope.parameter = "w"})
    -> tensor<1x128xf32> {
  %y = stablehlo.dot %x, %w : (tensor<1x128xf32>, tensor<128x128xf32>) -> tensor<1x128xf32>
  return %y : tensor<1x128xf32>
}"""
X, Y, SUM = np.float32([1, 2]), np.float32([10, 20]), np.float32([11, 22])


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="tope é ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.model = self.folder / "model.mlir"
        self.model.write_text(ADD)


class Modules(InFolder):
    def test_every_kind_of_source(self):
        data = ADD.encode()
        for model in ADD, data, bytearray(data), memoryview(data), self.model, str(self.model):
            assert_array_equal(tope.compile(model)(X, Y), SUM, strict=True)

    def test_functions_by_name(self):
        module = tope.compile(binary("add", "2xf32", "plus") + binary("subtract", "2xf32", "minus"))
        assert_array_equal(module["minus"](Y, X), [9, 18])
        self.assertEqual([f.name for f in module.functions], ["plus", "minus"])
        self.assertEqual(repr(module["plus"]), "plus(2xf32, 2xf32) -> (2xf32)")
        self.assertEqual(("plus" in module, "times" in module), (True, False))
        self.assertRaisesRegex(tope.InvalidError, "times", module.__getitem__, "times")
        self.assertRaisesRegex(tope.InvalidError, "plus", module, X, Y)

    def test_the_chosen_function_is_the_default_of_a_saved_module(self):
        path = self.folder / "m.tope"
        tope.compile(ADD + binary("subtract", "2xf32", "minus")).save(path)
        assert_array_equal(tope.load(path, function="minus").clone()(Y, X), [9, 18])
        self.assertRaisesRegex(tope.InvalidError, "times", tope.load, path, function="times")

    def test_dynamic_sizes_survive_saving(self):
        tope.compile(binary("add", "?xf32")).save(self.folder / "m.tope")
        module = tope.load(self.folder / "m.tope")
        self.assertEqual(module.default.inputs[0].shape, (None,))
        self.assertEqual(module.default.outputs[0].dtype, np.float32)
        for size in 5, 1, 0, 5:
            x = np.arange(size, dtype=np.float32)
            assert_array_equal(module(x, x), 2 * x, strict=True)
        self.assertRaises(tope.InvalidError, module, X, np.float32([1, 2, 3]))

    def test_globals_last_until_reset_and_clones_have_their_own(self):
        module = tope.compile(COUNTER)
        self.assertEqual([module(1), module(2), module.clone()(5), module(3)], [11, 13, 15, 16])
        module.reset()
        self.assertEqual(module(1), 11)

    def test_results_functions_and_clones_outlive_their_module(self):
        function = tope.compile(ADD)["main"]
        with tope.compile(ADD) as module:
            result, clone = module(X, Y), module.clone()
            module(Y, Y)
        del module
        gc.collect()
        for found in result, function(X, Y), clone(X, Y):
            assert_array_equal(found, SUM)

    def test_a_closed_module_refuses_everything(self):
        module = tope.compile(ADD)
        function = module["main"]
        module.close()
        module.close()
        for use in (
            lambda: module(X, Y),
            lambda: function(X, Y),
            lambda: module.save(self.folder / "m.tope"),
            module.reset,
            module.clone,
        ):
            self.assertRaisesRegex(tope.InvalidError, "closed", use)

    def test_errors_name_their_cause(self):
        module = tope.compile(ADD)
        for kind, message, action in [
            (tope.InvalidError, "<string>:1", lambda: tope.compile("func.func {")),
            (tope.Error, "absent.mlir", lambda: tope.compile("absent.mlir")),
            (tope.Error, "<bytes>", lambda: tope.compile(b"")),
            (tope.InvalidError, "found int", lambda: tope.compile(3)),
            (tope.InvalidError, "a path", lambda: tope.load("a\0b")),
            (tope.InvalidError, "a path", lambda: tope.compile("a\ud800")),
            (tope.InvalidError, "absent", lambda: tope.lower("absent.mlir")),
            (tope.InvalidError, "metadata", lambda: tope.compile(ADD, metadata=3)),
            (tope.InvalidError, "metadata", lambda: tope.compile(ADD, metadata={"a": 1})),
            (tope.InvalidError, "Tope's own", lambda: tope.compile(ADD, metadata={"tope.a": ""})),
            (tope.InvalidError, "damaged", lambda: tope._signature.Signature.from_json("{", 1)),
            (tope.InvalidError, "True or False", lambda: tope.compile(ADD, trust_native_code="no")),
            (tope.InvalidError, "paths", lambda: tope.compile(ADD, parameters={"w": X})),
            (tope.InvalidError, "paths", lambda: tope.compile(ADD, parameters=X)),
            (tope.InvalidError, "tolerance", lambda: tope.check(ADD, (X, Y), rtol="1")),
            (tope.InvalidError, "dynamic", lambda: tope.export(module, "a", (X, Y), dynamic=[0])),
            (tope.InvalidError, "save", lambda: pickle.dumps(module.default)),
            (tope.InvalidError, "null byte", lambda: tope.export(ADD, "a", source="\0")),
            (tope.InvalidError, "abacus", lambda: tope.compile(ADD, device="abacus")),
            (tope.InvalidError, "'thread'", lambda: tope.compile(ADD, thread=1)),
            (tope.InvalidError, "threads", lambda: tope.compile(ADD, threads=-1)),
            (tope.InvalidError, "example_inputs", lambda: tope.compile(abs)),
            (tope.InvalidError, "expected 2 inputs", lambda: module(X)),
            (tope.InvalidError, "by position", lambda: module(X, y=Y)),
            (tope.InvalidError, "expected 2xf32, found 1xf32", lambda: module(X, Y[:1])),
            (tope.InvalidError, "save", lambda: pickle.dumps(module)),
            (tope.Error, "absent", lambda: module.save(self.folder / "absent" / "m.tope")),
        ]:
            with self.subTest(message):
                self.assertRaisesRegex(kind, message, action)
        assert_array_equal(module(X, Y), SUM)

    def test_the_librarys_warnings_are_pythons(self):
        no_compiler = {"TOPE_CC": "", "PATH": str(self.folder), "TOPE_CACHE": str(self.folder)}
        with mock.patch.dict(os.environ, no_compiler):
            with self.assertWarns(tope.TopeWarning) as caught:
                assert_array_equal(tope.compile(ADD)(X, Y), SUM)
            self.assertEqual(caught.filename, __file__)
            self.assertRaises(tope.ResourceError, tope.compile, ADD, require_native=True)
            np.savez(self.folder / "inputs.npz", X, Y)
            self.assertWarnsRegex(tope.TopeWarning, "compiler", tope.check, self.folder)

    def test_pickles_name_no_private_module(self):
        for value in tope.InvalidError("wrong"), tope.Record({"a": 1}):
            self.assertNotIn(b"tope._", pickle.dumps(value))
            self.assertEqual(repr(pickle.loads(pickle.dumps(value))), repr(value))

    def test_a_missing_extra_names_the_pip_command(self):
        with mock.patch.dict(sys.modules, jax=None):
            self.assertRaisesRegex(ImportError, r"pip install 'tope\[jax\]'", tope.jit, abs)


class Concurrency(unittest.TestCase):
    def test_threads_take_turns_at_the_globals(self):
        module = tope.compile(COUNTER)
        with ThreadPoolExecutor(4) as pool:
            totals = sorted(map(int, pool.map(module, [1] * 400)))
        self.assertEqual(totals, list(range(11, 411)))

    def keep_calling(self, module):
        """Returns once another thread is calling. That one ends when the module is closed."""
        started = threading.Event()

        def loop():
            with self.assertRaisesRegex(tope.InvalidError, "closed"):
                while True:
                    started.set()
                    self.assertAlmostEqual(float(module(200_000)), COSINE_FIXED_POINT, 5)

        pool = ThreadPoolExecutor(1)
        self.addCleanup(pool.shutdown)
        self.addCleanup(module.close)
        done = pool.submit(loop)
        started.wait()
        return done

    def test_calls_release_the_gil_and_closing_waits_for_them(self):
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        module = tope.compile(LONG_LOOP)
        module(1)
        sys.setswitchinterval(1000)  # This thread runs again only if a call lets it.
        done = self.keep_calling(module)
        module.close()
        done.result()

    def interrupt(self, module, handler):
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, handler))
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        module(2**62)

    def test_ctrl_c_stops_a_call(self):
        module = tope.compile(WIDE_LOOP)
        self.assertRaises(KeyboardInterrupt, self.interrupt, module, signal.default_int_handler)
        assert_array_equal(module(0), 0.5)

    def test_a_signal_handler_cannot_close_the_module_under_a_call(self):
        module = tope.compile(WIDE_LOOP)
        with self.assertRaisesRegex(tope.InvalidError, "inside one of its own calls"):
            self.interrupt(module, lambda *_: module.close())
        assert_array_equal(module(0), 0.5)

    def test_a_child_can_call_what_another_thread_was_calling(self):
        module = tope.compile(LONG_LOOP, threads=2)
        self.keep_calling(module)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)
            child = os.fork()
        if child == 0:
            signal.alarm(30)
            is_right = abs(module(1000) - COSINE_FIXED_POINT) < 1e-5
            module.close()
            os._exit(0 if is_right else 1)
        self.assertEqual(os.waitpid(child, 0)[1], 0)


class Measuring(InFolder):
    def test_check_against_given_results(self):
        self.assertEqual(tope.check(ADD, (X, Y), [11, 22.5], atol=1).largest_error, 0.5)
        self.assertRaisesRegex(tope.MismatchError, "result 0", tope.check, ADD, (X, Y), SUM + 1)
        self.assertRaisesRegex(tope.MismatchError, "2 results", tope.check, ADD, (X, Y), (X, Y))

    def test_check_against_the_reference_leaves_globals_alone(self):
        module = tope.compile(COUNTER)
        module(5)
        self.assertEqual(tope.check(module, 1), tope.Check(0, "the reference evaluator"))
        self.assertEqual(module(0), 15)

    def test_check_a_case_folder(self):
        np.savez(self.folder / "inputs.npz", X, Y)
        np.savez(self.folder / "golden_out.npz", SUM + 0.5)
        self.assertRaises(tope.MismatchError, tope.check, self.folder)
        self.assertEqual(tope.check(self.folder, atol=1, no_fuse=True).largest_error, 0.5)

    def test_a_case_folder_may_hold_a_packed_model_and_hidden_files(self):
        (self.folder / "adder.mlir.gz").write_bytes(gzip.compress(self.model.read_bytes()))
        self.model.unlink()
        (self.folder / "._adder.mlir").write_text("what macOS leaves")
        np.testing.assert_array_equal(tope.compile(self.folder)(X, Y), SUM)

    def test_options_that_the_command_lacks_are_heeded_or_refused_by_name(self):
        saved = self.folder / "saved.tope"
        tope.compile(ADD).save(saved)
        self.assertEqual(tope.bench(saved, iterations=2, trust_native_code=True).iterations, 2)
        self.assertEqual(
            tope.bench(self.model, (X, Y), iterations=1, target="portable").isa, "portable"
        )
        for measure in tope.check, tope.bench:
            for name, value in ("target", "portable"), ("trust_native_code", True):
                with self.assertRaisesRegex(tope.InvalidError, f"'{name}' .* give the inputs"):
                    measure(self.model, **{name: value})

    def test_a_module_lists_the_names_of_its_functions(self):
        module = tope.compile(ADD)
        self.assertEqual(list(module), [module.default.name])

    def test_check_holds_rounded_weights_to_the_original_ones(self):
        matrix = np.zeros((128, 128), np.float32)
        matrix[:2] = [[127], [0.25]]  # With a scale of 1, the second row rounds to 0.
        np.savez(self.folder / "w.npz", w=matrix)
        x = np.eye(128, dtype=np.float32)[1:2]
        with self.assertWarns(tope.TopeWarning):
            found = tope.check(PRODUCT, x, atol=1, weights="int8", parameters=self.folder / "w.npz")
        self.assertEqual(found.largest_error, 0.25)

    def test_bench_keeps_the_options_that_a_saved_module_forgets(self):
        module = tope.compile(binary("add", "?xf32"), no_fuse=True)
        with mock.patch("tope._command.report", wraps=tope._command.report) as report:
            tope.bench(module, (X, Y), iterations=1)
        self.assertIn("--no_fuse", report.call_args.args[0])

    def test_bench(self):
        self.assertEqual(tope.bench(self.model, iterations=3).iterations, 3)
        found = tope.bench(binary("add", "?xf32"), (X, Y), iterations=4, threads=1)
        self.assertEqual((found.iterations, found.threads), (4, 1))
        self.assertLessEqual(found.min_ms, found.median_ms)

    def test_devices_and_the_options_that_go_with_them(self):
        problems = {device.name: device.problem for device in tope.devices()}
        self.assertIsNone(problems["cpu"])
        self.assertRaisesRegex(tope.InvalidError, "int7", tope.compile, ADD, weights="int7")
        self.assertRaisesRegex(tope.InvalidError, "cuda", tope.compile, ADD, arch="sm_90")

    def test_the_package_carries_the_command_header_and_library(self):
        words = ["run", self.model, "--input=2xf32=1 2", "--input=2xf32=3 4"]
        printed = subprocess.check_output([sys.executable, "-m", "tope", *words], cwd=BUILT)
        self.assertEqual(printed, b"2xf32=4 6\n")
        self.assertIn(tope.__version__, (tope.include_dir() / "tope.h").read_text())
        self.assertTrue((tope.library_dir() / "libtope.so").exists())
