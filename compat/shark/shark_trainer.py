"""SharkTrainer: a module that keeps its weights in globals, or a PyTorch training function."""

from collections.abc import Callable, Sequence
from typing import Any

import tope

from ._tensors import flatten
from .parser import shark_args
from .shark_runner import SharkRunner

_TORCH = ("torch", "pytorch")
_DIALECTS = {"tensorflow": "mhlo", "tf": "mhlo"} | {
    d: d for d in ("mhlo", "stablehlo", "linalg", "tosa")
}


class SharkTrainer:
    def __init__(
        self,
        model: Any,
        input: Sequence[Any],
        dynamic: bool = False,
        device: str | None = None,
        jit_trace: bool = False,
        from_aot: bool = True,
    ) -> None:
        self.model = model
        self.input = list(input)
        self.device: str = shark_args.device if device is None else device
        self.frontend = "torch" if callable(model) else "mhlo"
        self.shark_runner: SharkRunner | None = None
        self._state: list[Any] = []

    @property
    def amdshark_runner(self) -> SharkRunner | None:
        return self.shark_runner

    def set_frontend(self, frontend: str) -> None:
        if frontend not in (*_TORCH, *_DIALECTS):
            known = ", ".join([*_TORCH, *_DIALECTS])
            raise tope.InvalidError(f"expected a frontend among {known}, found {frontend!r}")
        self.frontend = frontend

    def compile(
        self,
        training_fn: Callable[..., Any] | None = None,
        mlir_type: str = "linalg",
        extra_args: Sequence[str] = (),
    ) -> None:
        """For PyTorch, `training_fn(params, buffers, args)` does the backward pass and update."""
        if self.frontend not in _TORCH:
            self.shark_runner = SharkRunner(self.model, self.device, _DIALECTS[self.frontend])
            return
        if training_fn is None or not callable(self.model):
            raise tope.InvalidError("the torch frontend needs a PyTorch module and a training_fn")
        from ._torch_step import trace_step

        self._state = self.get_torch_params()
        step = trace_step(self.model, training_fn, self.input)
        program = tope.lower(step, (*self._state, *flatten(self.input)))
        self.shark_runner = SharkRunner(program, self.device)

    def get_torch_params(self) -> list[Any]:
        return [x.detach() for x in (*self.model.parameters(), *self.model.buffers())]

    def train(self, num_iters: int = 1) -> Any:
        """Returns the last loss; for PyTorch, the new parameters and then the buffers."""
        if self.shark_runner is None:
            raise tope.InvalidError("call compile() first")
        if num_iters < 1:
            raise tope.InvalidError(f"num_iters: expected 1 or more, found {num_iters}")
        for _ in range(num_iters):
            results = self.shark_runner.run(None, [*self._state, *self.input])
            if self._state:
                self._state = results if isinstance(results, list) else [results]
        return [x.copy() for x in self._state] if self._state else results
