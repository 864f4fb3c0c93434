"""A PyTorch training function, with its backward pass and update, as one graph."""

from collections.abc import Callable, Sequence
from typing import Any

import tope
import torch
from torch._decomp import core_aten_decompositions
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils import _pytree as pytree


def trace_step(model: Any, training_fn: Callable[..., Any], inputs: Sequence[Any]) -> Any:
    """A module from the parameters, buffers and inputs to the new parameters and buffers."""
    parameters, buffers = dict(model.named_parameters()), dict(model.named_buffers())
    tensors, nesting = pytree.tree_flatten((parameters, buffers, tuple(inputs)))

    def step(*given: Any) -> tuple[Any, ...]:
        # The function changes its arguments in place, so it gets copies.
        own, own_buffers, args = pytree.tree_unflatten([x.clone() for x in given], nesting)
        for name, parameter in parameters.items():
            own[name].requires_grad_(parameter.requires_grad)
        new, new_buffers = training_fn(own, own_buffers, args) or (own, own_buffers)
        return (*(new[n].detach() for n in parameters), *(new_buffers[n].detach() for n in buffers))

    try:
        examples = [torch.as_tensor(x).detach() for x in tensors]
        return make_fx(step, core_aten_decompositions())(*examples)
    except Exception as error:
        raise tope.UnsupportedError(f"PyTorch cannot trace the training_fn: {error}") from error
