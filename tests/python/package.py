"""Imports the package from the build tree, and writes the small models that the tests call."""

import importlib
import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ.get("TOPE_COMMAND", ROOT / "build" / "tope")).parent / "python"
if not (BUILT / "tope" / "_native.abi3.so").exists():
    sys.exit(f"First run: cmake --build {BUILT.parent} --target tope_python")
sys.path.insert(0, str(BUILT))
tope = importlib.import_module("tope")


def binary(op, type_, name="main"):
    return f"""
    func.func @{name}(%x: tensor<{type_}>, %y: tensor<{type_}>) -> tensor<{type_}> {{
      %z = stablehlo.{op} %x, %y : tensor<{type_}>
      return %z : tensor<{type_}>
    }}"""


def identity(type_):
    tensor = f"tensor<{type_}>"
    text = f"func.func @main(%x: {tensor}) -> {tensor} {{ return %x : {tensor} }}"
    return tope.compile(text, device="reference")


COUNTER = """
ml_program.global private mutable @total(dense<10> : tensor<i64>) : tensor<i64>
func.func @main(%x: tensor<i64>) -> tensor<i64> {
  %old = ml_program.global_load @total : tensor<i64>
  %new = stablehlo.add %old, %x : tensor<i64>
  ml_program.global_store @total = %new : tensor<i64>
  return %new : tensor<i64>
}"""

# Takes n steps, each of which depends on the last.
LONG_LOOP = """
func.func @main(%n: tensor<i64>) -> tensor<f32> {
  %zero = stablehlo.constant dense<0> : tensor<i64>
  %one = stablehlo.constant dense<1> : tensor<i64>
  %start = stablehlo.constant dense<0.5> : tensor<f32>
  %r:2 = stablehlo.while(%i = %zero, %x = %start) : tensor<i64>, tensor<f32>
  cond {
    %more = stablehlo.compare LT, %i, %n : (tensor<i64>, tensor<i64>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %j = stablehlo.add %i, %one : tensor<i64>
    %y = stablehlo.cosine %x : tensor<f32>
    stablehlo.return %j, %y : tensor<i64>, tensor<f32>
  }
  return %r#1 : tensor<f32>
}"""
COSINE_FIXED_POINT = 0.7390851


def environment():
    """For another Python that is to import tope, shark and amdshark."""
    return {**os.environ, "PYTHONPATH": f"{BUILT}{os.pathsep}{ROOT / 'compat'}"}
