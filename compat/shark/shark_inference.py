"""SharkInference, with both generations of its signature."""

import os
from collections.abc import Sequence
from typing import Any

import tope

from ._tensors import random_inputs
from .iree_utils._common import IREE_DEVICE_MAP
from .parser import shark_args
from .shark_runner import SharkRunner

_POSITIONAL = ("function_name", "device", "mlir_dialect", "is_benchmark")
# These tuned IREE.
_IGNORED = ("dispatch_benchmark", "dispatch_benchmark_dir", "mmap", "rt_flags")


def _names_a_device(value: object) -> bool:
    devices = {"none", *IREE_DEVICE_MAP, *IREE_DEVICE_MAP.values()}
    return isinstance(value, str) and value.partition(":")[0] in devices


class SharkInference:
    """Takes `mlir_module`, `function_name` (which later versions drop), `device`, `mlir_dialect`
    and `is_benchmark`."""

    def __init__(self, mlir_module: Any, *args: Any, **kwargs: Any) -> None:
        skips_name = args and "device" not in kwargs and _names_a_device(args[0])
        names = _POSITIONAL[1:] if skips_name else _POSITIONAL
        given = dict(zip(names, args, strict=False))
        if len(args) > len(names) or given.keys() & kwargs.keys():
            raise TypeError(f"expected each of {', '.join(names)} at most once")
        if unknown := kwargs.keys() - {*_POSITIONAL, *_IGNORED, "device_idx"}:
            raise TypeError(f"unexpected keyword argument '{min(unknown)}'")
        given |= kwargs
        self.mlir_module = mlir_module
        self.function_name: str | None = given.get("function_name")
        self.device: str = (
            shark_args.device if given.get("device") in (None, "none") else given["device"]
        )
        if given.get("device_idx") is not None and not self.device.startswith("cpu"):
            self.device = f"{self.device}://{given['device_idx']}"
        self.mlir_dialect: str = given.get("mlir_dialect", "linalg")
        self.is_benchmark: bool = given.get("is_benchmark", False)
        self.shark_runner: SharkRunner | None = None

    @property
    def amdshark_runner(self) -> SharkRunner | None:
        return self.shark_runner

    def _open(self, model: Any) -> SharkRunner:
        return SharkRunner(model, self.device, self.mlir_dialect, self.function_name)

    def _runner(self) -> SharkRunner:
        if self.shark_runner is None:
            raise tope.InvalidError("call compile() or load_module() first")
        return self.shark_runner

    def compile(self, extra_args: Sequence[str] = ()) -> None:
        """`extra_args` were flags of IREE's compiler, and are ignored."""
        self.shark_runner = self._open(self.mlir_module)

    def forward(self, inputs: Sequence[Any], send_to_host: bool = True) -> Any:
        """One result is an array, and several are a list."""
        return self._runner().run(None, inputs)

    def __call__(self, function_name: str, inputs: Sequence[Any], send_to_host: bool = True) -> Any:
        return self._runner().run(function_name, inputs)

    def get_functions_in_module(self) -> list[str]:
        return self._runner().get_functions_in_module()

    def generate_random_inputs(self, low: float = 0, high: float = 1) -> tuple[Any, ...]:
        runner = self.shark_runner or self._open(self.mlir_module)
        return random_inputs(runner.function(), low, high)

    def save_module(
        self,
        dir: str | os.PathLike[str] = ".",
        module_name: str | None = None,
        extra_args: Sequence[str] = (),
        debug: bool = False,
    ) -> str:
        """Returns the path, which ends in .vmfb as SHARK's did. The file is a module of Tope's."""
        return (self.shark_runner or self._open(self.mlir_module)).save(dir, module_name)

    def load_module(self, path: str | os.PathLike[str], extra_args: Sequence[str] = ()) -> None:
        self.shark_runner = self._open(os.path.abspath(path))
