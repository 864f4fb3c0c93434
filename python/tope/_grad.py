"""tope.grad. JAX differentiates its own functions, and the library everything else."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
import mmap
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ._arrays import is_whole
from ._compile import compile, is_instance, to_program
from ._errors import InvalidError, warn
from ._examples import Dynamic
from ._options import Options, validate
from ._program import Program
from ._progress import waiting
from ._signature import Signature, leaves, renumbered

if TYPE_CHECKING:
    from typing_extensions import Unpack

# JAX gives each module this attribute, whose name stands as plain text in every encoding.
_MARK_OF_JAX = b"jax.uses_shape_polymorphism"


def grad(
    model: Any,
    example_inputs: Any = None,
    *,
    wrt: int | Sequence[int] = 0,
    dynamic: Dynamic | None = None,
    **options: Unpack[Options],
) -> Any:
    """Compiles a scalar function into one that returns the loss, and then a gradient for each of
    the arguments whose positions are in `wrt`.

    It gives a `Module`; or, for a JAX function without examples, a function like `tope.jit`'s.
    """
    validate(options)
    positions = tuple(wrt) if isinstance(wrt, Sequence) else (wrt,)
    if not positions or not all(is_whole(p) and 0 <= p < 2**31 for p in positions):
        raise InvalidError(f"wrt: expected the positions of arguments, found {wrt!r}")
    positions = tuple(map(int, positions))
    has_vjp = is_instance(model, "jax.export", "Exported") and model.has_vjp()
    if has_vjp and example_inputs is None and dynamic is None:
        from ._jax import export_gradient

        return compile(export_gradient(model, positions), **options)
    if is_jax_function(model):
        from ._jax import jit, with_gradients

        function = with_gradients(model, positions)
        if example_inputs is None and dynamic is None:
            return jit(function, **options)
        return compile(function, example_inputs, dynamic=dynamic, **options)
    program = to_program(model, example_inputs, dynamic).with_saved_signature(options)
    warn_if_from_jax(program)
    if program.signature:
        signature, positions = _of_gradient(program.signature, positions)
        program = dataclasses.replace(program, signature=signature, structure=signature)
    with waiting("compiling"):
        return program.open(options, gradient=positions)


def is_jax_function(model: Any) -> bool:
    is_other = is_instance(model, "torch.nn", "Module") or is_instance(model, "tope", "Module")
    return callable(model) and not is_other


def _of_gradient(
    signature: Signature, positions: Sequence[int]
) -> tuple[Signature, tuple[int, ...]]:
    """The gradient's signature, and the tensors of the arguments at these positions."""
    arguments = list(signature.arguments.values())
    if max(positions) >= len(arguments):
        raise InvalidError(f"there is no argument {max(positions)}; it takes {len(arguments)}")
    chosen = [arguments[position] for position in positions]
    results = renumbered(["tuple", list(enumerate([0, *chosen]))], itertools.count())
    inputs = tuple(index for node in chosen for index, _ in leaves(node))
    return Signature(signature.arguments, results), inputs


def warn_if_from_jax(program: Program) -> None:
    is_from_jax = program.data is not None and _MARK_OF_JAX in program.data
    if program.data is None and not program.entry and os.path.isfile(program.name):
        with (
            contextlib.suppress(OSError, ValueError),  # Opening the model reports these.
            open(program.name, "rb") as file,
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content,
        ):
            is_from_jax = content.find(_MARK_OF_JAX) >= 0
    if is_from_jax:
        warn(
            0,
            f"{os.fspath(program.name)}: stop_gradient and custom_vjp are lost in a JAX export, so "
            "this gradient may differ from JAX's; pass the function itself to use JAX's own",
        )
