"""How a Python function nests its tensors, in a form that a saved module keeps.

It names the tensors, and lets a loaded module take and return what the function did, with neither
PyTorch nor JAX installed. docs/formats.md gives the JSON.
"""

import dataclasses
import itertools
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from ._arrays import Array
from ._errors import InvalidError

METADATA_KEY = "tope.python"
_VERSION = 1

# A tensor's index, ["constant", value], or [kind, [[key, node], ...]].
Node: TypeAlias = Any
# A framework's container as (entry of a path, member) pairs; None for anything else.
Split: TypeAlias = Callable[[Any], Sequence[tuple[Any, Any]] | None]


class Record(tuple[Any, ...]):
    """Stands for a named tuple, a dataclass or an output object of Hugging Face's."""

    def __new__(cls, members: Mapping[str, Any]) -> "Record":
        record = super().__new__(cls, members.values())
        vars(record).update(members)
        return record

    def __getnewargs__(self) -> tuple[Any, ...]:
        return (vars(self),)

    def __getitem__(self, key: Any) -> Any:
        return vars(self)[key] if isinstance(key, str) else super().__getitem__(key)

    def __repr__(self) -> str:
        return f"Record({vars(self)!r})"


def _plain(value: object) -> object:
    """What JSON cannot hold stands as its repr."""
    return value if isinstance(value, int | float | str | None) else repr(value)


def outline(
    value: Any, split: Split, is_tensor: Callable[[Any], bool], indices: Iterator[int]
) -> Node:
    members = None if value is None else split(value)
    if members is None:
        return next(indices) if is_tensor(value) else ["constant", _plain(value)]
    keys = [
        _plain(next(getattr(entry, n) for n in ("key", "name", "idx") if hasattr(entry, n)))
        for entry, _ in members
    ]
    if isinstance(value, Mapping) and not dataclasses.is_dataclass(value):
        kind = "dict"
    elif keys and all(isinstance(key, str) for key in keys):
        kind = "record"
    else:
        kind = "list" if isinstance(value, list) else "tuple"
    nodes = [outline(member, split, is_tensor, indices) for _, member in members]
    return [kind, [list(pair) for pair in zip(keys, nodes, strict=True)]]


def leaves(node: Node, path: tuple[Any, ...] = ()) -> Iterator[tuple[int, tuple[Any, ...]]]:
    """Each tensor's index, and the keys that lead to it."""
    if isinstance(node, int):
        yield node, path
    elif node[0] != "constant":
        for key, member in node[1]:
            yield from leaves(member, (*path, key))


def dotted(path: Sequence[object]) -> str:
    return ".".join(map(str, path))


def result_name(path: Sequence[object]) -> str:
    return dotted(path if path and isinstance(path[0], str) else ("result", *path))


def arrays_in(value: Any, path: tuple[object, ...] = ()) -> Iterator[tuple[tuple[Any, ...], Any]]:
    """Each with the keys that lead to it. A list holds arrays, unless it is one of numbers."""
    first = value
    while isinstance(first, list) and first:
        first = first[0]
    is_numbers = isinstance(first, int | float | complex)
    if isinstance(value, Mapping) or (isinstance(value, tuple | list) and not is_numbers):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from arrays_in(item, (*path, key))
    elif value is not None:
        yield path, value


def renumbered(node: Node, indices: Iterator[int]) -> Node:
    if isinstance(node, int):
        return next(indices)
    if node[0] == "constant":
        return node
    return [node[0], [[key, renumbered(member, indices)] for key, member in node[1]]]


def _collect(node: Node, value: Any, place: str, tensors: list[Any]) -> None:
    if isinstance(node, int):
        tensors.append(value)
        return
    kind, members = node
    if kind == "constant":
        if type(_plain(value)) is not type(members) or _plain(value) != members:
            raise InvalidError(
                f"'{place}' was compiled as the constant {members!r}, found {value!r:.80}"
            )
        return
    keys = [key for key, _ in members]
    if isinstance(value, Mapping):
        given = {_plain(key): member for key, member in value.items()}
    elif isinstance(value, tuple | list) and kind != "dict" and len(value) == len(keys):
        given = dict(zip(keys, value, strict=True))
    else:
        given = {key: getattr(value, key) for key in keys if hasattr(value, str(key))}
    if given.keys() != set(keys):
        found = list(given) if isinstance(value, Mapping) else type(value).__name__
        raise InvalidError(f"expected '{place}' to hold {keys}, found {found}")
    for key, member in members:
        _collect(member, given[key], f"{place}.{key}", tensors)


def _build(node: Node, tensors: Sequence[object]) -> Any:
    if isinstance(node, int):
        return tensors[node]
    kind, members = node
    if kind == "constant":
        return members
    built = {key: _build(member, tensors) for key, member in members}
    if kind in ("dict", "record"):
        return built if kind == "dict" else Record(built)
    return list(built.values()) if kind == "list" else tuple(built.values())


class Signature:
    def __init__(self, arguments: Mapping[str, Node], results: Node) -> None:
        self.arguments = dict(arguments)
        self.results = results
        self.input_names = [dotted(path) for _, path in leaves(["dict", arguments.items()])]
        self.output_names = [result_name(path) for _, path in leaves(results)]
        self._is_flat = list(self.arguments.values()) == list(range(len(arguments)))

    @classmethod
    def of(
        cls,
        arguments: Mapping[str, Any],
        results: Any,
        split: Split,
        is_tensor: Callable[[Any], bool],
    ) -> "Signature":
        indices = itertools.count()
        nodes = {name: outline(x, split, is_tensor, indices) for name, x in arguments.items()}
        return cls(nodes, outline(results, split, is_tensor, itertools.count()))

    def to_json(self) -> str:
        return json.dumps(
            {"version": _VERSION, "arguments": self.arguments, "results": self.results}
        )

    @classmethod
    def from_json(cls, text: str, output_count: int) -> "Signature | None":
        """None for a later version's, so that the module is still usable, by position."""
        try:
            found = json.loads(text)
            if found["version"] > _VERSION:
                return None
            signature = cls(found["arguments"], found["results"])
            _build(signature.results, range(output_count))
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
            raise InvalidError(f"the module's metadata {METADATA_KEY} is damaged") from error
        return signature

    def flatten(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Sequence[Any]:
        """Takes the function's arguments, or else their tensors one by one."""
        if self._is_flat and not kwargs:
            return args
        try:
            return self._flatten_nested(args, kwargs)
        except InvalidError:
            is_nested = kwargs or any(isinstance(value, Mapping) for value in args)
            if is_nested or len(args) != len(self.input_names):
                raise
            return args

    def _flatten_nested(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> list[Any]:
        named = {**dict(zip(self.arguments, args, strict=False)), **kwargs}
        needed = [n for n, node in self.arguments.items() if n in named or any(leaves(node))]
        if len(named) != len(args) + len(kwargs) or set(needed) != named.keys():
            raise InvalidError(
                f"expected the arguments ({', '.join(needed)}), "
                f"found {len(args)} by position and ({', '.join(kwargs)}) by keyword"
            )
        tensors: list[Any] = []
        for name in needed:
            _collect(self.arguments[name], named[name], name, tensors)
        return tensors

    def unflatten(self, results: Sequence[Array]) -> Any:
        return _build(self.results, results)
