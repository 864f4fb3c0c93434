"""PyTorch modules, through torch.export and torch-mlir.

The module is wrapped to take and return flat tensors. Everything else in its arguments and results
is a constant, which `_Structure` keeps.
"""

import contextlib
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch.utils import _pytree as pytree

from ._arrays import ML_DTYPES, Array, to_array
from ._errors import Error, InvalidError, UnsupportedError, require
from ._examples import Dynamic, Parameters, dynamic_axes, require_names, unbind
from ._program import Program
from ._signature import Signature
from ._torch_ids import assert_no_bad_ids, counting_bad_ids
from ._torch_sizes import assert_size_limits, with_traceable_sizes

_CONSTANTS = (type(None), bool, int, float, complex, str, torch.dtype, torch.device)


def to_tensor(value: Any) -> Any:
    """A numpy array as a tensor, and anything else as it is."""
    if not isinstance(value, np.ndarray | np.generic):
        return value
    array = to_array(value)
    array = array if array.flags.writeable else array.copy()
    if array.dtype.name not in ML_DTYPES:
        return torch.from_numpy(array)
    bits = torch.from_numpy(array.view(f"i{array.itemsize}"))
    return bits.view(getattr(torch, array.dtype.name))


class _Tree:
    """A nested value with its tensors taken out."""

    def __init__(self, name: str, value: Any) -> None:
        self._name = name
        leaves, self._spec = pytree.tree_flatten(value)
        self._constants = {i: x for i, x in enumerate(leaves) if not torch.is_tensor(x)}
        self.tensor_count = len(leaves) - len(self._constants)
        self._is_tensor = torch.is_tensor(value)
        for leaf in self._constants.values():
            if not isinstance(leaf, _CONSTANTS):
                raise UnsupportedError(
                    f"expected tensors, numbers or strings in {name}, found {type(leaf).__name__}"
                )

    def tensors(self, value: Any) -> list[Any]:
        if self._is_tensor:
            return [value]
        try:
            leaves = self._spec.flatten_up_to(value)
        except (TypeError, ValueError) as error:
            raise InvalidError(f"expected {self._name} nested as the example: {error}") from None
        for index, constant in self._constants.items():
            if type(leaves[index]) is not type(constant) or leaves[index] != constant:
                raise InvalidError(
                    f"{self._name} was compiled as the constant {constant!r}, "
                    f"found {leaves[index]!r:.80}"
                )
        return [leaf for index, leaf in enumerate(leaves) if index not in self._constants]

    def fill(self, tensors: Iterator[Any]) -> Any:
        if self._is_tensor:
            return next(tensors)
        leaves = [
            self._constants[index] if index in self._constants else next(tensors)
            for index in range(self._spec.num_leaves)
        ]
        return pytree.tree_unflatten(leaves, self._spec)


def _split(value: Any) -> list[tuple[Any, Any]] | None:
    if pytree.tree_is_leaf(value):
        return None
    members, _ = pytree.tree_flatten_with_path(value, is_leaf=lambda member: member is not value)
    return [(path[0], member) for path, member in members]


class _Structure:
    # Known once the model is traced.
    results: _Tree
    signature: Signature

    def __init__(self, parameters: Parameters, examples: Mapping[str, Any]) -> None:
        self._parameters = parameters
        self.arguments = {name: _Tree(f"'{name}'", value) for name, value in examples.items()}
        self._examples = pytree.tree_map_only(torch.Tensor, lambda x: x.to("meta"), examples)

    def learn_results(self, results: Any) -> None:
        self.results = _Tree("the results", results)
        self.signature = Signature.of(self._examples, results, _split, torch.is_tensor)

    def flatten(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Sequence[Any]:
        named = self._parameters.bind(args, kwargs)
        needed = [
            name for name, tree in self.arguments.items() if tree.tensor_count or name in named
        ]
        if needed != list(named):
            require_names(needed, named)
        return [x for name in needed for x in self.arguments[name].tensors(named[name])]

    def unflatten(self, results: Sequence[Array]) -> Any:
        return self.results.fill(iter(results))


def without_cache(model: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> dict[str, Any]:
    """Hugging Face's decoders return a cache object unless told not to, and it is no tensor."""
    parameters = Parameters(model.forward)
    caches = getattr(getattr(model, "config", None), "use_cache", False)
    if caches and "use_cache" in parameters and "use_cache" not in parameters.bind(args, kwargs):
        return {**kwargs, "use_cache": False}
    return dict(kwargs)


def run_eagerly(model: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> list[Any]:
    args, kwargs = pytree.tree_map(to_tensor, (args, without_cache(model, args, kwargs)))
    with torch.no_grad():
        return [x for x in pytree.tree_leaves(model(*args, **kwargs)) if torch.is_tensor(x)]


def of_parameters(model: Any, returns_loss: bool) -> Any:
    """A module that takes the model's parameters, by name, before the model's own arguments."""

    def forward(_wrapper: Any, state: dict[str, Any], /, *args: Any, **kwargs: Any) -> Any:
        results = torch.func.functional_call(model, state, args, kwargs)
        has_loss = returns_loss and isinstance(results, Mapping) and "loss" in results
        return results["loss"] if has_loss else results

    wrapper = type(type(model).__name__, (torch.nn.Module,), {"forward": forward})()
    wrapper.model = model
    return wrapper


def _refuse_training(model: Any) -> None:
    for name, part in model.named_modules():
        drops = isinstance(part, torch.nn.modules.dropout._DropoutNd) and part.p > 0
        if part.training and (drops or getattr(part, "track_running_stats", False)):
            raise InvalidError(
                f"the {type(part).__name__} '{name}' is in training mode; call the model's eval()"
            )


@contextlib.contextmanager
def _persistent_buffers(model: Any) -> Iterator[None]:
    """torch-mlir looks for every buffer in the state dict."""
    hidden = [(part, part._non_persistent_buffers_set) for part in model.modules()]
    try:
        for part, _ in hidden:
            part._non_persistent_buffers_set = set()
        yield
    finally:
        for part, names in hidden:
            part._non_persistent_buffers_set = names


def _needs_stablehlo(axes: list[list[int]]) -> bool:
    """torch-mlir's linalg is wrong for some models where a size besides the first is dynamic."""
    return any(axis > 0 for chosen in axes for axis in chosen)


def _trace(
    model: Any, structure: _Structure, positional: int, tensors: list[Any], axes: list[list[int]]
) -> Any:
    def forward(_wrapper: Any, inputs: list[Any]) -> tuple[Any, ...]:
        remaining = iter(inputs)
        named = {name: tree.fill(remaining) for name, tree in structure.arguments.items()}
        args, kwargs = unbind(named, positional)
        with counting_bad_ids(model) if _needs_stablehlo(axes) else contextlib.nullcontext() as bad:
            results = model(*args, **kwargs)
        structure.learn_results(results)
        return (*structure.results.tensors(results), *([sum(bad)] if bad else []))

    wrapper = type("Flat", (torch.nn.Module,), {"forward": forward})()
    wrapper.model = model
    # Tensors that are one object would be traced as one input.
    examples = [with_traceable_sizes(x, a).clone() for x, a in zip(tensors, axes, strict=True)]
    sizes = [dict.fromkeys(chosen, torch.export.Dim.DYNAMIC) for chosen in axes]
    with _persistent_buffers(model), torch.no_grad():
        program = torch.export.export(
            wrapper, (examples,), dynamic_shapes=(sizes,) if any(axes) else None, strict=False
        )
    from torch_mlir.extras.fx_decomp_util import get_decomposition_table

    # Attention's result has other strides once it is decomposed, which a view may not fit.
    for node in program.graph.find_nodes(op="call_function", target=torch.ops.aten.view.default):
        node.target = torch.ops.aten.reshape.default
    program.graph_module.recompile()
    program = program.run_decompositions(get_decomposition_table())
    for output in program.graph_signature.output_specs:
        if output.kind.name != "USER_OUTPUT":
            raise UnsupportedError(f"the model changes '{output.target}' in place")
    return program


def export(
    model: Any, args: Sequence[Any], kwargs: Mapping[str, Any], dynamic: Dynamic | None
) -> Program:
    fx = require("torch_mlir.fx", "compiling a PyTorch module", "tope[torch]")
    _refuse_training(model)
    parameters = Parameters(model.forward)
    examples = pytree.tree_map(to_tensor, parameters.bind(args, without_cache(model, args, kwargs)))
    structure = _Structure(parameters, examples)
    tensors = [x for x in pytree.tree_leaves(examples) if torch.is_tensor(x)]
    owners = [name for name, tree in structure.arguments.items() for _ in range(tree.tensor_count)]
    axes = dynamic_axes(dynamic, owners, [x.ndim for x in tensors])
    dialect = "stablehlo" if _needs_stablehlo(axes) else "linalg-on-tensors"
    name = type(model).__name__
    bytecode = io.BytesIO()
    try:
        program = _trace(model, structure, len(args), tensors, axes)
        mlir = fx.export_and_import(
            program, output_type=dialect, func_name="forward", decomposition_table={}
        )
        assert_size_limits(mlir, program, owners)
        assert_no_bad_ids(mlir, structure.results.tensor_count)
        mlir.operation.write_bytecode(bytecode)
    except Error:
        raise
    except Exception as error:
        raise UnsupportedError(f"PyTorch cannot export {name}: {error}") from error
    del program, mlir  # They hold a copy of the weights.
    return Program(f"<{name}>", bytecode.getvalue(), structure.signature, structure)
