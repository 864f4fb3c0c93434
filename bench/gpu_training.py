"""One training step on a GPU: the state stays there, and the loss comes back to the host."""

from functools import partial
from pathlib import Path
from typing import Any

import training
import training_engines as engines
from case import Case
from gpu_peers import compile_torch, start_jax, start_torch
from training_steps import STEPS, batch_of, exported
from turns import Contestant


def load_tope(device: str, case: Case, threads: int) -> engines.Stepper:
    return engines.load_tope(True, case, threads, device)


def load_pytorch(device: str, case: Case, threads: int, compiled: bool = False) -> engines.Stepper:
    import torch

    place, step = start_torch(device, threads), STEPS[case.name]
    model = engines.pytorch_model(step).to(place)
    optimizer = engines.pytorch_optimizer(step, model)
    loss_of: Any = partial(engines.pytorch_loss, model)
    if compiled:
        loss_of = compile_torch(loss_of)
    batch = [torch.from_numpy(x).long() for x in batch_of(step)]

    def take_step() -> float:
        loss = loss_of(*(x.to(place, non_blocking=True) for x in batch))
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        return float(loss.detach())

    return take_step


def load_xla(device: str, case: Case, threads: int) -> engines.Stepper:
    start_jax(device)
    return engines.load_xla(case, threads)


LOADERS: dict[str, Any] = {
    "tope": load_tope,
    "eager": load_pytorch,
    "compiled": partial(load_pytorch, compiled=True),
    "xla": load_xla,
}


def export_on_cpu(models: Path, name: str) -> Path:
    """So the losses that every engine is held to owe nothing to the GPU."""
    start_jax("cpu")
    return exported(models, name)


def contestants(name: str, models: Path, build: Path, device: str) -> dict[str, Contestant]:
    folder = training.in_new_process(export_on_cpu, models, name)
    case = Case(name, folder, folder, build, training.TOLERANCE)
    return {
        engine: Contestant(
            partial(training.load_checked, partial(load, device), case),
            partial(training.check, case),
        )
        for engine, load in LOADERS.items()
    }
