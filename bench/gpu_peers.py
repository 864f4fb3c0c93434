"""PyTorch and XLA on the GPU that Tope uses, at their best settings that keep f32 whole.

For a device of Tope's other than CUDA's they take the CPU, which rehearses the comparison.
"""

import os
from typing import Any

PEERS = {"eager": "PyTorch eager", "compiled": "PyTorch compiled", "xla": "XLA"}


def cuda_index(device: str) -> str | None:
    kind, _, index = device.partition(":")
    return (index or "0") if kind == "cuda" else None


def start_torch(device: str, threads: int) -> Any:
    """Returns PyTorch's name for the device."""
    import torch

    torch.set_num_threads(threads)
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
    torch.backends.cudnn.benchmark = True
    index = cuda_index(device)
    if index is None:
        return torch.device("cpu")
    torch.cuda.set_device(int(index))
    return torch.device("cuda", int(index))


def compile_torch(function: Any, freezing: bool = False) -> Any:
    """With CUDA graphs."""
    import torch

    return torch.compile(function, options={"triton.cudagraphs": True, "freezing": freezing})


def start_jax(device: str) -> Any:
    index = cuda_index(device)
    # Naming the platform makes its absence an error. The other engines need memory too.
    os.environ.update(
        JAX_PLATFORMS="cpu" if index is None else "cuda",
        JAX_CUDA_VISIBLE_DEVICES=index or "all",
        XLA_PYTHON_CLIENT_PREALLOCATE="false",
    )
    import jax

    jax.config.update("jax_default_matmul_precision", "highest")
    return jax
