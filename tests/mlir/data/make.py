"""Writes the binary files in this folder with MLIR's own writers, from the NAME.mlir beside them.

It needs jax and iree-base-compiler, and torch-mlir-opt, iree-opt and mlir-opt-19 on the PATH. Each
NAME.mlir is rewritten in generic syntax with every default spelled out, which is what its bytecode
must decode to.
"""

import subprocess
from pathlib import Path

import jax
import jax.extend.core
from iree.compiler import ir as iree_ir
from jax._src import effects
from jax._src.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

HERE = Path(__file__).parent


def convert(tool, source, *flags):
    done = subprocess.run([tool, *flags], input=source, stdout=subprocess.PIPE, check=True)
    return done.stdout


def write_twins(tool, name, versions):
    source = (HERE / f"{name}.mlir").read_bytes()
    text = convert(tool, source, "--mlir-print-op-generic").rstrip() + b"\n"
    (HERE / f"{name}.mlir").write_bytes(text)
    for version in versions:
        bytecode = convert(tool, text, "--emit-bytecode", f"--emit-bytecode-version={version}")
        (HERE / f"{name}.v{version}.mlirbc").write_bytes(bytecode)


def write_by_bindings(name, bindings, context):
    """For dialects that none of the tools registers."""
    module = bindings.Module.parse((HERE / f"{name}.mlir").read_text(), context)
    (HERE / f"{name}.mlir").write_text(module.operation.get_asm(print_generic_op_form=True))
    with (HERE / f"{name}.v6.mlirbc").open("wb") as file:
        module.operation.write_bytecode(file)


def write_vhlo():
    text = (HERE / "stablehlo.mlir").read_text()
    artifact = stablehlo.serialize_portable_artifact_str(text, "1.12.0")
    (HERE / "stablehlo.vhlo.mlirbc").write_bytes(artifact)
    (HERE / "stablehlo.vhlo.mlir").write_bytes(convert("torch-mlir-opt", artifact).rstrip() + b"\n")


def by_platform(x, _unused, y):
    return jax.lax.platform_dependent(x, cpu=lambda x: x + y, default=lambda x: x - y)


class InOrder(jax.extend.core.Effect):
    """An ordered effect that does nothing, so that it only adds a token to the signature."""

    def __eq__(self, other):
        return isinstance(other, InOrder)

    def __hash__(self):
        return 0


def with_effect(x):
    effects.ordered_effects.add_type(InOrder)
    effects.lowerable_effects.add_type(InOrder)
    mark = jax.extend.core.Primitive("mark")
    mark.def_effectful_abstract_eval(lambda x: (x, {InOrder()}))

    def lower(context, x):
        context.set_tokens_out(context.tokens_in)
        return [x]

    jax.interpreters.mlir.register_lowering(mark, lower)
    return mark.bind(x) * 2


def write_exports():
    jax.config.update("jax_hlo_source_file_canonicalization_regex", ".*/")
    pair = jax.ShapeDtypeStruct((2,), "float32")
    unused = jax.ShapeDtypeStruct((3,), "int32")
    exported = jax.export.export(jax.jit(by_platform), platforms=["tpu", "cpu"])(pair, unused, pair)
    (HERE / "platforms.jaxexport").write_bytes(exported.serialize())
    exported = jax.export.export(jax.jit(with_effect))(pair)
    (HERE / "effect.jaxexport").write_bytes(exported.serialize())


write_twins("torch-mlir-opt", "linalg", range(7))
write_twins("torch-mlir-opt", "tosa", [6])
write_twins("torch-mlir-opt", "stablehlo", [1, 6])
write_twins("iree-opt", "util", [6])
write_twins("mlir-opt-19", "older", [6])
write_by_bindings("mhlo", ir, make_ir_context())
write_by_bindings("rare", iree_ir, iree_ir.Context())
write_vhlo()
write_exports()
