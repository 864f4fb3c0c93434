"""What a Trainer trains: each kind of model as a function of flat state and a flat batch."""

import abc
import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from . import _native
from ._arrays import Array, allocate, is_whole, to_array
from ._compile import export_callable, is_instance, to_program
from ._errors import InvalidError
from ._examples import Parameters, require_names, split_arguments
from ._grad import is_jax_function, warn_if_from_jax
from ._module import encode_path
from ._program import Program
from ._signature import arrays_in, dotted, leaves


def _as_example(value: Any) -> Any:
    """Until the step is compiled, nothing declares a type for Python's floats."""
    if hasattr(value, "dtype"):
        return value
    array = to_array(value)
    return array.astype(np.float32) if array.dtype == np.float64 else array


class TrainingModel(abc.ABC):
    def __init__(self, options: dict[str, Any]) -> None:
        self.options = options

    def prepare(self, batch: Any) -> tuple[dict[str, Any], list[Any]]:
        """The extension's request; and the state, followed by the batch unless that is None."""
        program, state, options = self._export(batch)
        request = {**self.options, **options, "state_names": list(state)}
        example = [] if batch is None else map(_as_example, self.flatten(batch))
        return program.request(request), [*state.values(), *example]

    @abc.abstractmethod
    def _export(self, batch: Any) -> tuple[Program, Mapping[str, Any], dict[str, Any]]:
        """The program, its state by name, and the options that it changes."""

    @abc.abstractmethod
    def flatten(self, batch: Any) -> Sequence[Any]: ...

    def unflatten(self, state: Sequence[tuple[str, Array]]) -> Any:
        return dict(state)


class _Compiled(TrainingModel):
    """A model that is a program already."""

    def __init__(self, model: Any, state: Any, options: dict[str, Any]) -> None:
        self._program = to_program(model).with_saved_signature(options)
        if entry := self._program.entry:
            if state is None and (entry.folder / "state.npz").exists():
                state = entry.folder / "state.npz"
            if entry.optimizer and "optimizer" not in options:
                options = {"optimizer": entry.optimizer, "lr": entry.lr, **options}
        super().__init__(options)
        if options.get("optimizer"):
            warn_if_from_jax(self._program)
        if isinstance(state, str | os.PathLike):
            state = dict(_native.read_arrays(encode_path(state), allocate))
        elif not isinstance(state, Mapping):
            arrays = () if state is None else split_arguments(state)[0]
            state = {f"arr_{index}": array for index, array in enumerate(arrays)}
        names = self._program.signature.input_names if self._program.signature else []
        self._state = _in_order_of(names, state, "the state")
        key, start = options.get("key"), len(self._state)
        self._batch_names = [name for i, name in enumerate(names) if i >= start and i != key]
        self._keys: list[str] = []

    def _export(self, batch: Any) -> tuple[Program, Mapping[str, Any], dict[str, Any]]:
        return self._program, self._state, {}

    def flatten(self, batch: Any) -> Sequence[Any]:
        """Where the program's inputs have no names, the first dict's order holds for the rest."""
        if not isinstance(batch, Mapping):
            return split_arguments(batch)[0]
        inputs, targets = dict(batch), []
        if self.options.get("loss"):
            if "labels" in inputs:
                targets.append(inputs.pop("labels"))
            elif len(others := [key for key in inputs if key not in self._batch_names]) == 1:
                targets.append(inputs.pop(others[0]))
        named = _in_order_of(self._batch_names, inputs, "the batch")
        self._keys = self._keys or list(named)
        require_names(self._keys, named)
        return [*(named[key] for key in self._keys), *targets]


def _in_order_of(names: Sequence[str], given: Mapping[Any, Any], what: str) -> dict[str, Any]:
    """Nested arrays by their dotted names, in the order of the first `names` if they have those.

    They may leave out the name of the argument that holds them, as in "w" for "params.w".
    """
    if not names:
        return {str(key): array for key, array in given.items()}
    arrays = {dotted(path): array for path, array in arrays_in(given)}
    spellings = names, [name.partition(".")[2] for name in names]
    for leading in (spelling[: len(arrays)] for spelling in spellings):
        if set(leading) == arrays.keys():
            return {name: arrays[name] for name in leading}
    if any(name in spelling for name in arrays for spelling in spellings):
        raise InvalidError(
            f"expected {what} to have the first of the inputs ({', '.join(names)}), "
            f"found ({', '.join(arrays)})"
        )
    return arrays


def _require_batch(batch: Any) -> None:
    if batch is None:
        raise InvalidError("the step is not compiled yet; take a step, or give example_batch")


class _JaxFunction(TrainingModel):
    """With an optimizer it is a loss, which JAX differentiates; without one, a whole step."""

    def __init__(self, function: Any, state: Any, options: dict[str, Any]) -> None:
        from . import _jax

        super().__init__(options)
        if state is None:
            raise InvalidError("a JAX function needs the state, which is its first argument")
        if options.get("loss"):
            raise InvalidError("a JAX function returns its own loss, so it takes no loss option")
        self._key = options.get("key")
        if self._key is not None and not (is_whole(self._key) and self._key > 0):
            raise InvalidError(
                f"key: expected the position of an argument after the state, found {self._key!r}"
            )
        self._parameters = Parameters(function)
        self._function = (
            _jax.with_float_gradients(function) if options.get("optimizer") else function
        )
        self._state = state
        self._leaves, self._tree = _jax.flatten(state)
        self._example_key = _jax.example_key()

    def _arguments(self, batch: Any) -> tuple[list[Any], dict[str, Any]]:
        args, kwargs = split_arguments(batch)
        if not all(name in self._parameters for name in kwargs):  # The dict is one argument.
            args, kwargs = (kwargs,), {}
        positional = [self._state, *args]
        if self._key is not None:
            positional.insert(self._key, self._example_key)
        return positional, kwargs

    def _export(self, batch: Any) -> tuple[Program, Mapping[str, Any], dict[str, Any]]:
        from . import _jax

        _require_batch(batch)
        args, kwargs = self._arguments(batch)
        program = export_callable(self._function, args, kwargs)
        assert program.signature and program.structure
        self._structure = program.structure
        self._flat_key = None if self._key is None else len(_jax.flatten(args[: self._key])[0])
        paths = [path for _, path in leaves(next(iter(program.signature.arguments.values())))]
        names = [dotted(path) or "state" for path in paths]
        if len(set(names)) != len(names):
            raise InvalidError("expected a name of its own for each leaf of the state")
        options = {"key": self._flat_key, "returns_gradients": bool(self.options.get("optimizer"))}
        return program, dict(zip(names, map(_as_example, self._leaves), strict=True)), options

    def flatten(self, batch: Any) -> Sequence[Any]:
        tensors = self._structure.flatten(*self._arguments(batch))
        return [x for i, x in enumerate(tensors) if i >= len(self._leaves) and i != self._flat_key]

    def unflatten(self, state: Sequence[tuple[str, Array]]) -> Any:
        return self._tree.unflatten(array for _, array in state[: len(self._leaves)])


class _TorchModule(TrainingModel):
    """Its state is those of its parameters that require a gradient."""

    def __init__(self, model: Any, state: Any, options: dict[str, Any]) -> None:
        from . import _torch

        super().__init__(options)
        if state is not None or options.get("key") is not None or not options.get("optimizer"):
            raise InvalidError("a PyTorch module needs an optimizer, and takes no state or key")
        self._model = model
        self._state = {n: x.detach() for n, x in model.named_parameters() if x.requires_grad}
        self._function = _torch.of_parameters(model, returns_loss=not options.get("loss"))

    def _arguments(self, batch: Any) -> tuple[list[Any], dict[str, Any], list[Any]]:
        """Those of the model, and the targets of the trainer's own loss."""
        from . import _torch

        given, kwargs = split_arguments(batch)
        args, targets = list(given), []
        if self.options.get("loss") and (args or kwargs):
            last = "labels" if "labels" in kwargs else next(reversed(kwargs), None)
            targets.append(args.pop() if last is None else kwargs.pop(last))
        return [self._state, *args], _torch.without_cache(self._model, args, kwargs), targets

    def _export(self, batch: Any) -> tuple[Program, Mapping[str, Any], dict[str, Any]]:
        _require_batch(batch)
        args, kwargs, _ = self._arguments(batch)
        program = export_callable(self._function, args, kwargs)
        assert program.structure
        self._structure = program.structure
        return program, self._state, {}

    def flatten(self, batch: Any) -> Sequence[Any]:
        args, kwargs, targets = self._arguments(batch)
        return [*self._structure.flatten(args, kwargs)[len(self._state) :], *targets]


def training_model(model: Any, state: Any, options: dict[str, Any]) -> TrainingModel:
    if is_instance(model, "torch.nn", "Module"):
        return _TorchModule(model, state, options)
    return (_JaxFunction if is_jax_function(model) else _Compiled)(model, state, options)
