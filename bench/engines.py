"""Tope and its peers, each at its best settings. To add a peer, add a row to PEERS.

Each runs in a process of its own and imports only its own package. None may compute in less
precision than the model has.
"""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import libtope
import numpy as np
from case import Case, Command, read_arrays, run, whole
from routes import exported, inputs_for
from turns import Call, Contestant
from workloads import WORKLOADS

# LiteRT's fast kernels round integers differently from its reference ones, which made the goldens.
LITERT_INTEGER_STEPS = 16


def tope_compile(case: Case, module: Path, model: Path | None = None) -> Command:
    return [case.tope, "compile", model or case.model, "--require-native", "-o", module]


def saved_module(case: Case, route: str) -> Path:
    module = case.scratch / f"{route}.tope"
    if not module.exists():
        run(tope_compile(case, module, exported(case.folder, route)))
    return module


def load_tope(case: Case, model: Path, route: str, threads: int) -> Call:
    outputs = [np.zeros_like(x) for x in read_arrays(case.golden)]
    inputs = inputs_for(case.folder, route)
    return libtope.Context(case.library, model, threads).bind(inputs, outputs)


def tope_contestant(case: Case, saved_from: str = "") -> Contestant:
    """On the model itself, or on a module that is saved from the given route."""
    model = saved_module(case, saved_from) if saved_from else case.model
    return Contestant(partial(load_tope, case, model, saved_from), case.check)


def load_onnxruntime(case: Case, threads: int) -> Call:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    model = exported(case.folder, "onnx")
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    names = [argument.name for argument in session.get_inputs()]
    feed = dict(zip(names, read_arrays(case.inputs), strict=True))
    return lambda: session.run(None, feed)


def load_openvino(case: Case, threads: int) -> Call:
    import openvino

    settings = {
        "INFERENCE_NUM_THREADS": threads,
        "INFERENCE_PRECISION_HINT": "f32",  # It would choose bf16 where the CPU has it.
        "PERFORMANCE_HINT": "LATENCY",
    }
    model = openvino.Core().compile_model(exported(case.folder, "onnx"), "CPU", settings)
    request, inputs = model.create_infer_request(), read_arrays(case.inputs)
    return lambda: request.infer(inputs, share_inputs=True, share_outputs=True).to_tuple()


def load_litert(case: Case, threads: int) -> Call:
    """With its default delegate, XNNPACK."""
    from ai_edge_litert.interpreter import Interpreter

    model = Interpreter(str(exported(case.folder, "tflite")), num_threads=threads)
    model.allocate_tensors()
    places = [argument["index"] for argument in model.get_input_details()]
    feed = list(zip(places, inputs_for(case.folder, "tflite"), strict=True))
    views = [model.tensor(result["index"]) for result in model.get_output_details()]

    def call() -> object:
        for place, array in feed:
            model.set_tensor(place, array)
        model.invoke()
        # It refuses to run while a view of its memory exists, so only the check makes them.
        return (view() for view in views)

    return call


def load_pytorch(case: Case, threads: int) -> Call:
    import torch
    from building import channels_last

    torch.set_num_threads(threads)
    torch.set_grad_enabled(False)
    module, _ = WORKLOADS[case.name].build()
    module = module.to(memory_format=torch.channels_last)
    inputs = channels_last(map(torch.from_numpy, read_arrays(case.inputs)))
    return lambda: [module(*inputs)]


def load_inductor(case: Case, threads: int) -> Call:
    import torch
    from building import channels_last

    torch.set_num_threads(threads)
    package = str(exported(case.folder, "inductor"))
    # Python's wrapper around this loader takes seconds to import, and adds only argument handling.
    loader = torch._C._aoti.AOTIModelPackageLoader(package, "model", False, 1, -1)
    inputs = channels_last(map(torch.from_numpy, read_arrays(case.inputs)))
    return lambda: loader.run(list(inputs))


def load_xla(case: Case, threads: int) -> Call:
    """It starts a thread for each CPU that the process may use."""
    os.environ["JAX_PLATFORMS"] = "cpu"
    import jax
    from jax.extend import backend

    jax.config.update("jax_enable_x64", True)
    model = exported(case.folder, "xla") if case.name in WORKLOADS else case.model
    client, options = backend.get_backend(), backend.get_compile_options(1, 1)
    program = client.compile_and_load(model.read_bytes(), client.devices(), options)
    inputs = [jax.device_put(x) for x in read_arrays(case.inputs)]
    return lambda: jax.block_until_ready(program.execute(inputs))


def iree_compile(case: Case, module: Path) -> Command:
    return [
        Path(sys.executable).with_name("iree-compile"),
        case.model,
        "--iree-hal-target-device=local",
        "--iree-hal-local-target-device-backends=llvm-cpu",
        "--iree-llvmcpu-target-cpu=host",
        "--iree-input-demote-f64-to-f32=false",
        f"-o={module}",
    ]


def open_in_iree(case: Case, module: Path, threads: int) -> Call:
    from iree import runtime

    runtime.flags.parse_flags(f"--task_topology_group_count={threads}")
    driver = "local-task" if threads > 1 else "local-sync"
    loaded = runtime.load_vm_flatbuffer_file(str(module), driver=driver)
    function = loaded["forward" if case.name in WORKLOADS else "main"]
    inputs = read_arrays(case.inputs)

    def call() -> object:
        result = function(*inputs)
        return result if isinstance(result, tuple | list) else [result]

    return call


def load_iree(case: Case, threads: int) -> Call:
    module, flags = case.folder / "model.vmfb", ["--iree-opt-level=O3", "--iree-opt-data-tiling"]
    if any(x.ndim == 4 for x in read_arrays(case.inputs)):
        layout = "builtin.module(iree-preprocessing-convert-conv-to-channels-last)"
        flags.append(f"--iree-preprocessing-pass-pipeline={layout}")
    if not module.exists():
        with whole(module) as draft:
            run([*iree_compile(case, draft), *flags])
    return open_in_iree(case, module, threads)


@dataclass(frozen=True)
class Peer:
    title: str
    package: str  # Whose version to report.
    load: Callable[[Case, int], Call]  # Given the number of threads.
    route: str | None  # The export of a PyTorch model that it reads.
    suffix: str | None = None  # Of the corpus's models that it reads.

    def reads(self, case: Case) -> bool:
        return case.name in WORKLOADS or case.model.suffix == self.suffix


PEERS = {
    "openvino": Peer("OpenVINO", "openvino", load_openvino, "onnx"),
    "onnxruntime": Peer("ONNX Runtime", "onnxruntime", load_onnxruntime, "onnx"),
    "litert": Peer("LiteRT", "ai-edge-litert", load_litert, "tflite", ".tflite"),
    "pytorch": Peer("PyTorch eager", "torch", load_pytorch, None),
    "inductor": Peer("PyTorch compiled", "torch", load_inductor, "inductor"),
    "xla": Peer("XLA", "jaxlib", load_xla, "xla", ".mlir"),
    "iree": Peer("IREE", "iree-base-runtime", load_iree, "linalg", ".mlir"),
}


def peer_contestant(name: str, case: Case) -> Contestant:
    if name == "litert" and all(x.dtype.kind in "iu" for x in read_arrays(case.golden)):
        case = replace(case, tolerance=LITERT_INTEGER_STEPS)
    return Contestant(partial(PEERS[name].load, case), case.check, is_peer=True)
