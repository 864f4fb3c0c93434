"""export.py FOLDER MODEL/ROUTE...: exports PyTorch models into the cache of routes.py."""

import copy
import gc
import os
import re
import sys
import traceback
from collections.abc import Callable
from functools import cached_property, partial
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import torch
from architectures import ARCHITECTURES
from building import channels_last
from case import read_arrays, whole
from gpu_workloads import UNTRAINED
from routes import ROUTES, failure_file
from workloads import WORKLOADS, Workload


def persist_buffers(module: torch.nn.Module) -> None:
    """torch-mlir fails on a buffer that the state dict leaves out."""
    for part in module.modules():
        for name, buffer in list(part.named_buffers(recurse=False)):
            part.register_buffer(name, buffer, persistent=True)


class Source:
    """A model in PyTorch, held to the inputs and outputs that its folder has."""

    def __init__(self, workload: Workload, folder: Path) -> None:
        self.module, inputs = workload.build()
        persist_buffers(self.module)
        if not folder.exists():
            with whole(folder) as draft:
                draft.mkdir()
                np.savez(draft / "inputs.npz", *(x.numpy() for x in inputs))
                np.savez(draft / "golden_out.npz", self.module(*inputs).numpy())
        self.inputs = tuple(torch.from_numpy(x) for x in read_arrays(folder / "inputs.npz"))
        (golden,) = read_arrays(folder / "golden_out.npz")
        output = self.module(*self.inputs).numpy()
        if output.shape != golden.shape or not np.allclose(output, golden, 0, workload.tolerance):
            sys.exit(f"{folder} is of other weights than those built now; delete it")
        if golden.std() < 100 * workload.tolerance:
            sys.exit(f"{folder}: the outputs vary too little for a check to mean anything")

    @cached_property
    def program(self) -> Any:
        return torch.export.export(self.module, self.inputs)


def write_mlir(program: Any, dialect: str, path: Path) -> None:
    from torch_mlir import fx

    module = fx.export_and_import(program, output_type=dialect, func_name="forward")

    with path.open("wb") as file:
        if path.suffix == ".mlirbc":
            module.operation.write_bytecode(file)
        else:
            module.operation.print(file=file, binary=True)


def through_torch_mlir(dialect: str, source: Source, path: Path) -> None:
    write_mlir(source.program, dialect, path)


def with_dynamic_batch(source: Source, path: Path) -> None:
    batch, shapes = torch.export.Dim("batch", max=1024), torch.export.ShapesCollection()
    for tensor in source.inputs:
        shapes[tensor] = {0: batch}
    program = torch.export.export(source.module, source.inputs, dynamic_shapes=shapes)
    write_mlir(program, "linalg-on-tensors", path)


def for_xla(source: Source, path: Path) -> None:
    """XLA wants a function named main, and reads no resources: those become dense constants."""
    from torch_mlir import fx, ir

    module = fx.export_and_import(source.program, output_type="stablehlo", func_name="main")
    text, _, resources = str(module).partition("{-#")
    # Each starts with its alignment, in 8 digits.
    digits = dict(re.findall(r'([\w.]+): "0x\w{8}(\w*)"', resources))
    text = re.sub(r"dense_resource<([\w.]+)>", lambda name: f'dense<"0x{digits[name[1]]}">', text)
    with path.open("wb") as file:
        ir.Module.parse(text, module.context).operation.write_bytecode(file)


def through_inductor(source: Source, path: Path) -> None:
    """What torch.compile makes, but ahead of time, so that it can be kept."""
    module = copy.deepcopy(source.module).to(memory_format=torch.channels_last)
    settings = {"freezing": True, "cpp.dynamic_threads": True}
    with torch.no_grad():
        program = torch.export.export(module, channels_last(source.inputs))
        torch._inductor.aoti_compile_and_package(
            program, package_path=str(path), inductor_configs=settings
        )


def count_flops(source: Source, path: Path) -> None:
    """Those of matmuls and convolutions, by the textbook's method."""
    from torch.nn.attention import SDPBackend, sdpa_kernel
    from torch.utils.flop_counter import FlopCounterMode

    # The counter does not know the CPU's fused attention.
    with sdpa_kernel(SDPBackend.MATH), FlopCounterMode(display=False) as counter:
        source.module(*source.inputs)
    path.write_text(f"{counter.get_total_flops()}\n")


def to_tflite(source: Source, path: Path) -> None:
    import litert_torch

    litert_torch.convert(source.module, source.inputs).export(str(path))


def to_onnx(source: Source, path: Path) -> None:
    torch.onnx.export(source.module, source.inputs, path, external_data=False, verbose=False)


EXPORTERS: dict[str, Callable[[Source, Path], None]] = {
    "linalg": partial(through_torch_mlir, "linalg-on-tensors"),
    "stablehlo": partial(through_torch_mlir, "stablehlo"),
    "tosa": partial(through_torch_mlir, "tosa"),
    "tflite": to_tflite,
    "onnx": to_onnx,
    "dynamic": with_dynamic_batch,
    "inductor": through_inductor,
    "xla": for_xla,
    "flops": count_flops,
}


def export(source: Source, folder: Path, route: str) -> None:
    print(f"Exporting {folder / ROUTES[route].file}", file=sys.stderr, flush=True)
    try:
        with whole(folder / ROUTES[route].file) as draft:
            EXPORTERS[route](source, draft)
    except (ImportError, MemoryError, OSError):
        raise  # These are the machine's failures, which say nothing of the exporter.
    except Exception as error:
        with whole(failure_file(folder, route)) as draft:
            draft.write_text("".join(traceback.format_exception_only(error)))


def main() -> None:
    models, jobs = Path(sys.argv[1]), [job.split("/") for job in sys.argv[2:]]
    models.mkdir(parents=True, exist_ok=True)
    gc.set_threshold(100_000)  # Tracing makes many small objects, and little garbage.
    os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
    for name, its_jobs in groupby(jobs, key=lambda job: job[0]):
        source = Source((WORKLOADS | ARCHITECTURES | UNTRAINED)[name], models / name)
        for _, route in its_jobs:
            export(source, models / name, route)


if __name__ == "__main__":
    main()
