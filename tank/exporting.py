"""What the recipes share: programs with the weights left outside, and an entry's files."""

import hashlib
import importlib
import io
import zipfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import jax
import numpy as np
import torch
from safetensors.torch import load_file
from sources import WEIGHTS, Source
from torch import Tensor
from torch_mlir import fx
from torch_mlir import ir as torch_ir

SENTENCES = ["A compiler turns a model into machine code.", "The film was a delight."]

Array = Any  # Of JAX.
Call = tuple[Sequence[Tensor], Sequence[Tensor]]  # Inputs and goldens.


@dataclass(frozen=True)
class Export:
    program: str
    function: str
    signature: str
    calls: Sequence[Call]  # Made in this order, on one context.
    published: Sequence[str] = ()  # The source's files, beside its weights, that users need.
    files: Mapping[str, bytes] = field(default_factory=dict)  # Further data.
    records: Sequence[object] = ()  # Further files of the manifest.
    settings: Mapping[str, object] = field(default_factory=dict)  # Further keys of the manifest.
    golden_stride: int = 0  # A prime, so that the sample meets every row and column.


def stored_keys(source: Source, weights: dict[str, Tensor]) -> dict[str, str]:
    """The key in the file of each weight. Loading renames weights, so they are matched by value."""

    def content(tensor: Tensor) -> tuple[object, bytes]:
        return tensor.shape, hashlib.sha256(tensor.contiguous().numpy()).digest()

    stored = load_file(source.file(WEIGHTS))
    keys = {content(value): key for key, value in stored.items() if value.is_floating_point()}
    return {name: keys[content(value)] for name, value in weights.items()}


def mark_weights(ir: Any, module: Any, input_count: int, keys: Sequence[str]) -> None:
    with module.context:
        marks: list[dict[str, Any]] = [{} for _ in range(input_count)]
        marks += [{"tope.parameter": ir.StringAttr.get(key)} for key in keys]
        function = module.body.operations[0]
        function.attributes["arg_attrs"] = ir.ArrayAttr.get([ir.DictAttr.get(m) for m in marks])


def types(tensors: Sequence[Tensor]) -> str:
    names = {torch.int32: "i32", torch.uint32: "ui32", torch.int64: "i64", torch.float32: "f32"}
    return ", ".join("x".join([*map(str, t.shape), names[t.dtype]]) for t in tensors)


def signature(call: Call) -> str:
    return f"({types(call[0])}) -> ({types(call[1])})"


def npy(tensor: Tensor) -> bytes:
    content = io.BytesIO()
    np.save(content, tensor.contiguous().numpy())
    return content.getvalue()


def npz(tensors: Sequence[Tensor]) -> bytes:
    """As numpy.savez_compressed, but undated, so that the same arrays give the same file."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for index, tensor in enumerate(tensors):
            archive.writestr(zipfile.ZipInfo(f"arr_{index}.npy"), npy(tensor), zipfile.ZIP_DEFLATED)
    return content.getvalue()


def record(name: str, role: str, content: bytes) -> dict[str, object]:
    digest = hashlib.sha256(content).hexdigest()
    return {"name": name, "role": role, "size": len(content), "sha256": digest}


def export_torch(
    source: Source,
    model: Any,
    sample: Call,
    forward: Callable[..., Any],
    dialect: str = "linalg-on-tensors",
    function: str = "forward",
) -> Export:
    """A static program. `forward` takes a function that calls the model, and then the inputs."""
    inputs = sample[0]
    statistics = {name: value for name, value in model.named_buffers() if "running_" in name}
    weights = {name: value.detach() for name, value in model.named_parameters()} | statistics
    keys = stored_keys(source, weights)

    class Program(torch.nn.Module):  # type: ignore[misc, unused-ignore]
        def forward(self, *arguments: Tensor) -> Any:
            values = dict(zip(weights, arguments[len(inputs) :], strict=True))

            def call(*positional: Tensor, **named: Any) -> Any:
                return torch.func.functional_call(model, values, positional, named)

            return forward(call, *arguments[: len(inputs)])

    module = fx.export_and_import(
        Program(), *inputs, *weights.values(), output_type=dialect, func_name=function
    )
    mark_weights(torch_ir, module, len(inputs), list(keys.values()))
    return Export(str(module), function, signature(sample), [sample])


def positions(tokens: Tensor) -> Tensor:
    """Given these, a model reads none of its buffers, which torch-mlir cannot export."""
    return torch.arange(tokens.shape[1]).unsqueeze(0)


def array_type(shape: Sequence[Any], dtype: Any = np.float32) -> Any:
    describe: Any = jax.ShapeDtypeStruct
    return describe(tuple(shape), dtype)


def types_of(tensors: Iterable[Tensor]) -> list[Any]:
    return [array_type(tensor.shape, tensor.numpy().dtype) for tensor in tensors]


def export_jax(function: Callable[..., Any], arguments: Sequence[Any], keys: Sequence[str]) -> Any:
    """A StableHLO module whose last arguments are the weights with these keys."""
    exported = jax.export.export(jax.jit(function, keep_unused=True))(*arguments)
    mlir = importlib.import_module("jax._src.interpreters.mlir")
    module = mlir.ir.Module.parse(exported.mlir_module(), mlir.make_ir_context())
    mark_weights(mlir.ir, module, len(arguments) - len(keys), keys)
    return module


def keep_in_globals(
    module: Any, name: str, input_count: int, state: Sequence[str], start: str = ""
) -> str:
    """Wraps a function (inputs, state, weights) -> (result, new state) in one that keeps the state
    in mutable globals. `start` is their first value, in MLIR's syntax; the default is zeros."""
    inner = module.body.operations[0]
    given, result = [str(t) for t in inner.type.inputs], inner.type.results[0]
    kept = dict(zip(range(input_count, input_count + len(state)), state, strict=True))
    marks = [str(mark).replace("{}", "") for mark in inner.attributes["arg_attrs"]]
    passed = [f"%arg{i}: {t} {marks[i]}".rstrip() for i, t in enumerate(given) if i not in kept]
    lines = [
        *(f"ml_program.global private mutable @{n}{start} : {given[i]}" for i, n in kept.items()),
        f"func.func @{name}({', '.join(passed)}) -> {result} {{",
        *(f"  %arg{i} = ml_program.global_load @{n} : {given[i]}" for i, n in kept.items()),
        f"  %new:{1 + len(state)} = call @step({', '.join(f'%arg{i}' for i in range(len(given)))})"
        f" : {inner.type}",
        *(
            f"  ml_program.global_store @{n} = %new#{number} : {given[i]}"
            for number, (i, n) in enumerate(kept.items(), 1)
        ),
        f"  return %new#0 : {result}",
        "}",
    ]
    del inner.attributes["arg_attrs"]
    head, body = str(module).split("\n  func.func public @main(")
    return "\n  ".join([head, *lines, f"func.func private @step({body}"])
