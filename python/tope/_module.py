"""A compiled model, and its functions."""

import contextlib
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn, Protocol, TypeAlias

import numpy as np

from . import _fork, _native
from ._arrays import Array, allocate, dtype_code, is_whole, numpy_dtype, to_array
from ._errors import InvalidError
from ._signature import METADATA_KEY, Signature

FilePath: TypeAlias = str | os.PathLike[str]
OWN_METADATA = "tope."  # The start of the keys that are not the user's.
_NO_COPIES = "a module cannot be pickled or copied; use save and load, or clone"


def encode_path(path: FilePath) -> bytes:
    with contextlib.suppress(UnicodeError):
        if isinstance(path, str | os.PathLike) and b"\0" not in os.fsencode(path):
            return os.fsencode(path)
    raise InvalidError(f"expected a path or a name, found {path!r:.80}")


@dataclass(frozen=True, repr=False)
class TensorType:
    """An input's or result's type. A size is None where only the call tells it.

    `name` tells where a Python function had the tensor, as in "params.dense.w".
    """

    _code: int
    shape: tuple[int | None, ...]
    name: str | None = field(default=None, compare=False)

    @classmethod
    def of(cls, value: object) -> "TensorType":
        """The type of anything that a call takes as an input."""
        array = to_array(value)
        return cls(dtype_code(array.dtype), array.shape)

    @property
    def dtype(self) -> np.dtype[Any]:
        return numpy_dtype(self._code)

    def __repr__(self) -> str:
        return _native.name_type(self._code, self.shape)


def to_inputs(
    values: Sequence[Any], declared: Mapping[int, int], owner: str
) -> tuple[tuple[Array, ...], tuple[int, ...]]:
    """Arrays and their element types. Python's numbers take the type declared for their index."""
    arrays, codes = [], []
    for index, value in enumerate(values):
        try:
            array = to_array(value, declared.get(index))
            codes.append(dtype_code(array.dtype))
        except InvalidError as error:
            raise InvalidError(f"{owner}: input {index}: {error}") from error.__cause__
        arrays.append(array)
    return tuple(arrays), tuple(codes)


class Structure(Protocol):
    """How a Python function's arguments and results map to a compiled one's flat tensors."""

    def flatten(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Sequence[Any]: ...

    def unflatten(self, results: Sequence[Array]) -> Any: ...


class _Instance:
    """What a module and its functions share; it lasts while any of them does."""

    def __init__(self, context: _native.Context, structure: Structure | None) -> None:
        self._context = context
        self._structure = structure
        _fork.register(self, context)

    def __reduce__(self) -> NoReturn:
        raise InvalidError(_NO_COPIES)


class Function:
    """An entry point of a module. It keeps the module's code and globals alive."""

    def __init__(
        self,
        instance: _Instance,
        index: int,
        name: str,
        inputs: Sequence[TensorType],
        outputs: Sequence[TensorType],
    ) -> None:
        self._instance = instance
        self._index = index
        self.name = name
        self.inputs = tuple(inputs)
        self.outputs = tuple(outputs)
        self._input_codes = {i: declared._code for i, declared in enumerate(inputs)}

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        """One result is a new numpy array, and several are a tuple of them."""
        return self._call_flat(self._flatten(args, kwargs))

    def _call_flat(self, tensors: Sequence[Any]) -> Any:
        results = self._run(*to_inputs(tensors, self._input_codes, self.name))
        if structure := self._instance._structure:
            return structure.unflatten(results)
        return results[0] if len(results) == 1 else results

    def _flatten(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Sequence[Any]:
        if structure := self._instance._structure:
            return structure.flatten(args, kwargs)
        if kwargs:
            raise InvalidError(f"{self!r} takes inputs by position, found '{next(iter(kwargs))}'")
        return args

    def _prepare(
        self, args: Sequence[Any], kwargs: Mapping[str, Any]
    ) -> tuple[tuple[Array, ...], tuple[int, ...]]:
        """The inputs as arrays, and their element types."""
        return to_inputs(self._flatten(args, kwargs), self._input_codes, self.name)

    def _run(self, arrays: tuple[Array, ...], codes: tuple[int, ...]) -> tuple[Array, ...]:
        return self._instance._context.call(self._index, arrays, codes, allocate)

    def __repr__(self) -> str:
        inputs, outputs = (", ".join(map(str, types)) for types in (self.inputs, self.outputs))
        return f"{self.name}({inputs}) -> ({outputs})"


class Module:
    """A compiled model with its globals, from `tope.compile` or `tope.load`.

    Threads may share it, and take turns at it; `clone` gives one that runs alongside.
    """

    def __init__(
        self, context: _native.Context, structure: Structure | None, options: Mapping[str, Any]
    ) -> None:
        self._options = options
        signatures, metadata, self.device, self.threads, elided = context.describe()
        self.metadata = {key: text for key, text in metadata if not key.startswith(OWN_METADATA)}
        saved = dict(metadata).get(METADATA_KEY) if len(signatures) == 1 else None
        self._signature = Signature.from_json(saved, len(signatures[0][2])) if saved else None
        self._instance = _Instance(context, structure or self._signature)
        self._has_elided_weights = bool(elided)
        self.functions = tuple(
            Function(
                self._instance,
                index,
                name,
                [TensorType(*type_, label) for type_, label in inputs],
                [TensorType(*type_, label) for type_, label in outputs],
            )
            for index, (name, inputs, outputs) in enumerate(signatures)
        )
        chosen = options.get("function")  # A saved module has the others all the same.
        self._default = self[chosen] if chosen else None

    @property
    def default(self) -> Function:
        """That of the option `function`, else the only one, else `main`, else `forward`."""
        if self._default is None:
            self._default = self.functions[self._instance._context.find(None)]
        return self._default

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        """Calls the default function."""
        return (self._default or self.default)(*args, **kwargs)

    def __getitem__(self, name: str) -> Function:
        if not isinstance(name, str) or "\0" in name:
            raise InvalidError(f"expected the name of a function, found {name!r}")
        return self.functions[self._instance._context.find(name)]

    def __iter__(self) -> Iterator[str]:
        return (function.name for function in self.functions)

    def __contains__(self, name: object) -> bool:
        return any(function.name == name for function in self.functions)

    def save(self, path: FilePath) -> None:
        """Writes the file whole or not at all. Named *.tope, it loads without compiling."""
        self._instance._context.save(encode_path(path))

    def reset(self) -> None:
        """Gives the model's globals their first values again."""
        self._instance._context.reset()

    def clone(self, *, threads: int | None = None) -> "Module":
        """A module that shares this one's code and weights, with fresh globals and own threads."""
        if threads is not None and not (is_whole(threads) and 0 <= threads < 2**31):
            raise InvalidError(f"expected a number of threads, found {threads!r}")
        context = self._instance._context.clone(threads or self.threads)
        return Module(context, self._instance._structure, self._options)

    def close(self) -> None:
        """Frees the module once the calls under way have ended. Results stay valid."""
        self._instance._context.close()

    def __enter__(self) -> "Module":
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise InvalidError(_NO_COPIES)

    def __repr__(self) -> str:
        return f"<tope.Module on {self.device}: {'; '.join(map(repr, self.functions))}>"
