"""The backend of `torch.compile(model, backend="tope")`, for inference."""

from collections.abc import Callable, Sequence
from typing import Any

from ._errors import UnsupportedError, require

__all__ = ["backend"]

torch = require("torch", "tope.torch", "tope[torch]")


def backend(
    graph: Any, _examples: Sequence[Any], options: Any = None
) -> Callable[..., tuple[Any, ...]]:
    """Compiles a graph of Dynamo's at its first call with each set of sizes.

    The graph takes the weights as inputs, so it sees later changes to them. `options` are those of
    `tope.compile`.
    """
    from ._compile import compile
    from ._module import Module
    from ._torch import to_tensor

    modules: dict[Any, Module] = {}

    def run(*inputs: Any) -> tuple[Any, ...]:
        if torch.is_grad_enabled() and any(getattr(x, "requires_grad", False) for x in inputs):
            raise UnsupportedError(
                "the tope backend gives no gradients; call under torch.no_grad()"
            )
        key = tuple((x.shape, x.dtype) if torch.is_tensor(x) else x for x in inputs)
        if key not in modules:
            modules[key] = compile(graph, inputs, **(options or {}))
        return tuple(map(to_tensor, modules[key](*inputs)))

    return run
