"""What a module takes as an input, and what it refuses."""

import array
import re
import tracemalloc
import unittest

import ml_dtypes
import numpy as np
from numpy.testing import assert_array_equal
from package import ROOT, identity, tope


class OnlyDLPack:
    def __init__(self, data):
        self._data = data

    def __dlpack__(self, **options):
        return self._data.__dlpack__(**options)

    def __dlpack_device__(self):
        return self._data.__dlpack_device__()


class Arrays(unittest.TestCase):
    def test_every_element_type_of_the_header(self):
        enum = re.search(r"enum tope_dtype {(.*?)}", (ROOT / "include/tope.h").read_text(), re.S)[1]
        special = {"BOOL": "i1", "C64": "complex<f32>", "C128": "complex<f64>", "BF16": "bf16"}
        for name in re.findall(r"TOPE_(\w+) =", enum):
            with self.subTest(name):
                mlir = special.get(name, name[0].lower().replace("u", "ui") + name[1:])
                module = identity(f"2x{mlir}")
                dtype = module.default.inputs[0].dtype
                spelled = re.sub(r"(?<=^[biufc])(nt|int|loat|omplex)|loat|_", "", dtype.name)
                self.assertEqual(spelled, name.lower())
                self.assertEqual(module([1, 1]).tobytes(), np.ones(2, dtype).tobytes())

    def test_any_layout(self):
        module, x = identity("?x?xf32"), np.arange(24, dtype=np.float32).reshape(4, 6)
        unaligned = np.frombuffer(b"\0" + x.tobytes(), np.float32, offset=1).reshape(4, 6)
        repeated = np.broadcast_to(x[0], (3, 6))
        for view in x.T, x[::2, ::-3], x[:0], x.astype(">f4"), unaligned, repeated:
            assert_array_equal(module(view), view.astype(np.float32), strict=True)

    def test_dense_inputs_and_results_are_not_copied(self):
        module, x = identity("250000xf32"), np.arange(250_000, dtype=np.float32)
        for value in x, OnlyDLPack(x), memoryview(x), array.array("f", x.tobytes()):
            tracemalloc.start()
            result = module(value)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            assert_array_equal(result, x, strict=True)
            self.assertLess(peak, 1.5 * x.nbytes)

    def test_pythons_numbers_take_the_declared_type(self):
        for type_, value, expected in [
            ("f32", 0.1, np.float32(0.1)),
            ("f32", 3, np.float32(3)),
            ("2xf16", [-np.inf, np.nan], np.float16([-np.inf, np.nan])),
            ("bf16", 1.5, ml_dtypes.bfloat16(1.5)),
            ("2x1xi8", [[-128], (127,)], np.int8([[-128], [127]])),
            ("ui64", 2**64 - 1, np.uint64(2**64 - 1)),
            ("2xi1", [True, False], np.array([True, False])),
            ("0xi32", [], np.int32([])),
            ("2xcomplex<f32>", [1j, 2], np.complex64([1j, 2])),
            ("complex<f32>", 2, np.complex64(2)),
            ("2xf32", [np.float32(1), np.float32(2)], np.float32([1, 2])),
        ]:
            with self.subTest(type_):
                assert_array_equal(identity(type_)(value), expected, strict=True)

    def test_nothing_is_narrowed(self):
        for type_, value, message in [
            ("2xf32", np.float64([1, 2]), "expected 2xf32, found 2xf64"),
            ("2xi32", np.int64([1, 2]), "expected 2xi32, found 2xi64"),
            ("f32", np.float64(1), "found f64"),
            ("1x2xf32", [np.float64([1, 2])], "found 1x2xf64"),
            ("2xi8", [1, 128], "input 0: expected numbers that i8 can hold, found 128"),
            ("ui64", -1, "found -1"),
            ("i64", 2**63, f"found {2**63}"),
            ("i64", 2**70, f"found {2**70}"),
            ("i4", 8, "found 8"),
            ("i32", 1.5, "found 1.5"),
            ("i1", 2, "found 2"),
            ("f32", 2**24 + 1, "found 16777217"),
            ("f16", 1e5, "found 100000"),
            ("f8E4M3FN", np.inf, "found inf"),
            ("f4E2M1FN", 100.0, "found 100"),
            ("f32", 1j, "found 1j"),
        ]:
            with self.subTest(type_, value=value):
                self.assertRaisesRegex(tope.InvalidError, message, identity(type_), value)

    def test_what_is_no_array_of_numbers(self):
        module = identity("2xi64")
        masked, deep = np.ma.array([1, 2], mask=[0, 1]), np.zeros((1,) * 17, np.int64)
        for value in None, "12", {}, [[1], [2, 3]], np.array([1, None]), masked, deep:
            with self.subTest(type(value)):
                self.assertRaises(tope.InvalidError, module, value)
