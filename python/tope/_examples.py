"""What PyTorch's and JAX's front ends share: example arguments, and their dynamic axes."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from ._arrays import is_whole
from ._errors import InvalidError

Dynamic: TypeAlias = Sequence[int] | Mapping[str, Sequence[int]]


def split_arguments(inputs: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    if isinstance(inputs, Mapping):
        return (), dict(inputs)
    return (tuple(inputs) if isinstance(inputs, tuple | list) else (inputs,)), {}


class Parameters:
    """Names a function's arguments, so that each may come by position or by keyword."""

    def __init__(self, function: Callable[..., Any]) -> None:
        try:
            self._signature = inspect.signature(function)
        except (TypeError, ValueError):
            self._signature = inspect.signature(lambda *args, **kwargs: None)
        self._places: dict[tuple[object, ...], dict[str, int]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._signature.parameters

    def bind(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> dict[str, Any]:
        """The given arguments by name, in the function's order. Those of *args are `args[0]`..."""
        form = len(args), *kwargs
        places = self._places.get(form)
        if places is None:  # Binding takes longer than a small model's call.
            keywords = {name: place for place, name in enumerate(kwargs, len(args))}
            places = self._places[form] = self._bind(range(len(args)), keywords)
        values = *args, *kwargs.values()
        return {name: values[place] for name, place in places.items()}

    def _bind(self, args: Sequence[int], kwargs: Mapping[str, int]) -> dict[str, int]:
        try:
            bound = self._signature.bind_partial(*args, **kwargs)
        except TypeError as error:
            raise InvalidError(f"expected arguments for {self._signature}: {error}") from None
        named: dict[str, Any] = {}
        for name, value in bound.arguments.items():
            kind = self._signature.parameters[name].kind
            if kind is inspect.Parameter.VAR_POSITIONAL:
                named.update((f"{name}[{i}]", item) for i, item in enumerate(value))
            elif kind is inspect.Parameter.VAR_KEYWORD:
                named.update(sorted(value.items()))
            else:
                named[name] = value
        return named


def unbind(named: Mapping[str, Any], positional: int) -> tuple[list[Any], dict[str, Any]]:
    """The reverse of `Parameters.bind`, for a call that had so many positional arguments."""
    items = list(named.items())
    return [value for _, value in items[:positional]], dict(items[positional:])


def require_names(expected: Iterable[str], found: Iterable[str]) -> None:
    if set(expected) != set(found):
        raise InvalidError(
            f"expected the arguments ({', '.join(expected)}), found ({', '.join(found)})"
        )


def dynamic_axes(
    dynamic: Dynamic | None, owners: Sequence[str], ranks: Sequence[int]
) -> list[list[int]]:
    """The dynamic axes of each array, given its rank and the name of the argument that holds it."""
    if not isinstance(dynamic, Mapping):
        shared = _axes(() if dynamic is None else dynamic, max(ranks, default=0), "the inputs")
        return [sorted({a % rank for a in shared if -rank <= a < rank}) for rank in ranks]
    for name in dynamic:
        if name not in owners:
            known = ", ".join(dict.fromkeys(owners))
            raise InvalidError(f"dynamic: expected an argument among {known}, found '{name}'")
    return [
        sorted({axis % rank for axis in _axes(dynamic.get(name, ()), rank, name)})
        for name, rank in zip(owners, ranks, strict=True)
    ]


def _axes(axes: Sequence[int], rank: int, owner: str) -> Sequence[int]:
    if not isinstance(axes, Sequence) or not all(
        is_whole(axis) and -rank <= axis < rank for axis in axes
    ):
        raise InvalidError(
            f"dynamic: expected a list of axes of {owner} (rank {rank}), found {axes}"
        )
    return [int(axis) for axis in axes]
