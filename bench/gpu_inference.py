"""One call of a model on a GPU, from inputs in the host's memory to results there, in f32."""

from functools import partial
from pathlib import Path
from typing import Any

import libtope
import numpy as np
from case import Case, read_arrays
from gpu_peers import compile_torch, start_jax, start_torch
from gpu_workloads import UNTRAINED
from routes import export_missing, exported
from turns import Call, Contestant


def load_tope(case: Case, device: str, threads: int) -> Call:
    outputs = [np.zeros_like(x) for x in read_arrays(case.golden)]
    context = libtope.Context(case.library, case.model, threads, device)
    return context.bind(read_arrays(case.inputs), outputs)


def load_pytorch(case: Case, device: str, threads: int, compiled: bool = False) -> Call:
    import torch
    from building import channels_last

    place = start_torch(device, threads)
    torch.set_grad_enabled(False)
    module = UNTRAINED[case.name].build()[0].to(place, memory_format=torch.channels_last)
    if compiled:
        module = compile_torch(module, freezing=True)
    inputs = channels_last(map(torch.from_numpy, read_arrays(case.inputs)))
    if place.type == "cuda":
        inputs = tuple(x.pin_memory() for x in inputs)
    return lambda: [module(*(x.to(place, non_blocking=True) for x in inputs)).cpu()]


def in_full_precision(model: Path) -> Any:
    """On a GPU, XLA reads the default precision as TF32."""
    from jax.interpreters import mlir
    from jaxlib.mlir import ir
    from jaxlib.mlir.dialects import stablehlo

    def mark(operation: Any) -> Any:
        if operation.name in ("stablehlo.dot", "stablehlo.dot_general", "stablehlo.convolution"):
            highest = stablehlo.PrecisionAttr.get("HIGHEST")
            operation.attributes["precision_config"] = ir.ArrayAttr.get([highest, highest])
        return ir.WalkResult.ADVANCE

    with mlir.make_ir_context():
        module = ir.Module.parse(model.read_bytes())
        module.operation.walk(mark)
        return mlir.module_to_bytecode(module)


def load_xla(case: Case, device: str, threads: int) -> Call:
    jax = start_jax(device)
    from jax.extend import backend

    jax.config.update("jax_enable_x64", True)
    client, options = backend.get_backend(), backend.get_compile_options(1, 1)
    model = in_full_precision(exported(case.folder, "xla"))
    program = client.compile_and_load(model, client.devices()[:1], options)
    inputs = read_arrays(case.inputs)
    return lambda: [np.asarray(y) for y in program.execute(jax.device_put(inputs))]


LOADERS: dict[str, Any] = {
    "tope": load_tope,
    "eager": load_pytorch,
    "compiled": partial(load_pytorch, compiled=True),
    "xla": load_xla,
}


def contestants(name: str, models: Path, build: Path, device: str) -> dict[str, Contestant]:
    export_missing(models, [name], ["linalg", "xla"])
    case = Case(name, models / name, models / name, build, UNTRAINED[name].tolerance)
    exported(case.folder, "linalg")
    return {
        engine: Contestant(partial(load, case, device), case.check)
        for engine, load in LOADERS.items()
    }
