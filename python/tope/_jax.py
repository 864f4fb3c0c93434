"""JAX's functions and exports. Arguments and results are pytrees, whose leaves are the tensors."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ._arrays import Array
from ._compile import compile
from ._errors import Error, InvalidError, UnsupportedError, require
from ._examples import Dynamic, Parameters, dynamic_axes, require_names, unbind
from ._module import Function
from ._options import Options, validate
from ._program import Program
from ._signature import Signature

if TYPE_CHECKING:
    from typing_extensions import Unpack


@functools.cache
def _jax() -> Any:
    return require("jax", "compiling a function", "tope[jax]")


def _is_key(leaf: Any) -> bool:
    if type(leaf) is np.ndarray:
        return False
    jax = _jax()
    return isinstance(leaf, jax.Array) and jax.dtypes.issubdtype(leaf.dtype, jax.dtypes.prng_key)


def _leaves_like(tree: Any, value: Any, what: str) -> list[Any]:
    try:
        leaves = tree.flatten_up_to(value)
    except (TypeError, ValueError) as error:
        raise InvalidError(f"expected {what} of the structure {tree}: {error}") from None
    return _tensors(leaves)


def _tensors(leaves: Iterable[Any]) -> list[Any]:
    return [_jax().random.key_data(leaf) if _is_key(leaf) else leaf for leaf in leaves]


def _type_of(leaf: Any) -> Any:
    """The type that JAX gives a leaf, which may be a jax.ShapeDtypeStruct already."""
    jax = _jax()
    try:
        found = leaf if isinstance(leaf, jax.ShapeDtypeStruct) else jax.typeof(leaf)
    except OverflowError as error:
        raise InvalidError(f"expected a number that JAX can hold: {error}") from None
    except TypeError:
        kind = f"one of {leaf.dtype}" if isinstance(leaf, np.ndarray) else type(leaf).__name__
        raise InvalidError(f"expected a number or an array that JAX takes, found {kind}") from None
    if getattr(leaf, "dtype", found.dtype) != found.dtype:
        raise InvalidError(
            f"JAX would narrow an array of {leaf.dtype} to {found.dtype}; "
            "convert it, or set jax_enable_x64"
        )
    return found


class _Results:
    def __init__(self, exported: Any) -> None:
        jax = _jax()
        self._tree = exported.out_tree
        self._keys = {
            index: aval.dtype
            for index, aval in enumerate(exported.out_avals)
            if jax.dtypes.issubdtype(aval.dtype, jax.dtypes.prng_key)
        }

    def unflatten(self, results: Sequence[Array]) -> Any:
        leaves = list(results)
        for index, dtype in self._keys.items():
            leaves[index] = _jax().random.wrap_key_data(leaves[index], dtype=dtype)
        return self._tree.unflatten(leaves)


class _ExportedStructure(_Results):
    def __init__(self, exported: Any) -> None:
        super().__init__(exported)
        self._arguments = exported.in_tree

    def flatten(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Sequence[Any]:
        return _leaves_like(self._arguments, (tuple(args), dict(kwargs)), "arguments")


class _FunctionStructure(_Results):
    def __init__(self, exported: Any, parameters: Parameters, trees: dict[str, Any]) -> None:
        super().__init__(exported)
        self._parameters = parameters
        self._trees = trees

    def flatten(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Sequence[Any]:
        named = self._parameters.bind(args, kwargs)
        if named.keys() != self._trees.keys():
            require_names(self._trees, named)
        return [
            leaf
            for name, tree in self._trees.items()
            for leaf in _leaves_like(tree, named[name], f"'{name}'")
        ]


def _serialize(exported: Any) -> bytes:
    """Without the pytrees, which JAX can serialise only if their classes are registered for it."""
    jax = _jax()
    require("flatbuffers", "compiling a JAX export", "tope[jax]")
    flat = jax.tree.structure((tuple(range(len(exported.in_avals))), {}))
    results = jax.tree.structure(tuple(range(len(exported.out_avals))))
    return bytes(dataclasses.replace(exported, in_tree=flat, out_tree=results).serialize())


@contextlib.contextmanager
def _exporting(name: str) -> Iterator[None]:
    try:
        yield
    except Error:
        raise
    except Exception as error:
        raise UnsupportedError(f"JAX cannot export {name}: {error}") from error


def _split(value: Any) -> list[tuple[Any, Any]] | None:
    members, _ = _jax().tree.flatten_with_path(value, is_leaf=lambda member: member is not value)
    return None if members and not members[0][0] else [(path[0], x) for path, x in members]


def _signature(arguments: Mapping[str, Any], exported: Any) -> Signature:
    results = exported.out_tree.unflatten(exported.out_avals)
    return Signature.of(arguments, results, _split, lambda leaf: leaf is not None)


def _examples_of(exported: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """An export's arguments and keyword arguments, with types for leaves."""
    describe = _jax().ShapeDtypeStruct
    args, kwargs = exported.in_tree.unflatten(describe(x.shape, x.dtype) for x in exported.in_avals)
    return args, kwargs


def program_of_exported(exported: Any) -> Program:
    args, kwargs = _examples_of(exported)
    signature = _signature({**{f"args[{i}]": x for i, x in enumerate(args)}, **kwargs}, exported)
    name = f"<{exported.fun_name}>"
    return Program(name, _serialize(exported), signature, _ExportedStructure(exported))


def export(
    model: Any, args: Sequence[Any], kwargs: Mapping[str, Any], dynamic: Dynamic | None
) -> Program:
    jax = _jax()
    parameters = Parameters(model)
    named = parameters.bind(args, kwargs)
    trees = {name: jax.tree.structure(value) for name, value in named.items()}
    owners = [name for name, tree in trees.items() for _ in range(tree.num_leaves)]
    types = [_type_of(leaf) for leaf in jax.tree.leaves(list(named.values()))]
    axes = dynamic_axes(dynamic, owners, [len(type_.shape) for type_ in types])

    # Dynamic axes whose examples have one size are one dimension, so that they can be combined.
    scope = jax.export.SymbolicScope()
    specs = []
    for type_, chosen in zip(types, axes, strict=True):
        shape = list(type_.shape)
        for axis in chosen:
            (shape[axis],) = jax.export.symbolic_shape(f"n{shape[axis]}", scope=scope)
        specs.append(jax.ShapeDtypeStruct(tuple(shape), type_.dtype, weak_type=type_.weak_type))

    def flat(*leaves: Any) -> Any:
        values = jax.tree_util.treedef_tuple(trees.values()).unflatten(leaves)
        positional, keywords = unbind(dict(zip(trees, values, strict=True)), len(args))
        return model(*positional, **keywords)

    name = getattr(model, "__name__", type(model).__name__)
    with _exporting(name):
        exported = jax.export.export(jax.jit(flat), platforms=["cpu"])(*specs)
    structure = _FunctionStructure(exported, parameters, trees)
    return Program(f"<{name}>", _serialize(exported), _signature(named, exported), structure)


def run_eagerly(model: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> list[Any]:
    return flatten(_jax().jit(model)(*args, **kwargs))[0]


def with_gradients(function: Callable[..., Any], positions: Sequence[int]) -> Callable[..., Any]:
    """A function with the same parameters, which returns the loss and then its gradients."""
    parameters = Parameters(function)

    @functools.wraps(function)
    def differentiated(*args: Any, **kwargs: Any) -> tuple[Any, ...]:
        named = parameters.bind(args, kwargs)
        if max(positions) >= len(named):
            raise InvalidError(f"there is no argument {max(positions)}; it takes {len(named)}")
        names = [list(named)[position] for position in positions]

        def of_chosen(chosen: Mapping[str, Any]) -> Any:
            positional, keywords = unbind({**named, **chosen}, len(args))
            return function(*positional, **keywords)

        loss, gradients = _jax().value_and_grad(of_chosen)({name: named[name] for name in names})
        return loss, *(gradients[name] for name in names)

    return differentiated


def with_float_gradients(function: Callable[..., Any]) -> Callable[..., Any]:
    """Likewise, for each float leaf of the first argument."""

    @functools.wraps(function)
    def differentiated(*args: Any, **kwargs: Any) -> tuple[Any, ...]:
        jax = _jax()
        loss, gradients = jax.value_and_grad(function, allow_int=True)(*args, **kwargs)
        is_float = functools.partial(jax.dtypes.issubdtype, b=jax.numpy.floating)
        return loss, *(leaf for leaf in jax.tree.leaves(gradients) if is_float(leaf.dtype))

    return differentiated


def export_gradient(exported: Any, positions: Sequence[int]) -> Any:
    """By the VJP that the export carries."""
    jax = _jax()
    args, kwargs = _examples_of(exported)
    with _exporting(exported.fun_name):
        differentiated = jax.jit(with_gradients(exported.call, positions))
        return jax.export.export(differentiated, platforms=exported.platforms)(*args, **kwargs)


def flatten(tree: Any) -> tuple[list[Any], Any]:
    """The tensors of a pytree, and its structure."""
    structure = _jax().tree.structure(tree)
    return _leaves_like(structure, tree, "a pytree"), structure


def example_key() -> Any:
    return _jax().random.key(0)


def jit(
    function: Callable[..., Any],
    /,
    *,
    static_argnames: str | Iterable[str] = (),
    **options: Unpack[Options],
) -> Callable[..., Any]:
    """Like `jax.jit`: compiles a JAX function for each set of argument types that it meets.

    The arguments in `static_argnames` are constants, and each value of theirs is compiled apart.
    """
    jax = _jax()
    validate(options)
    parameters = Parameters(function)
    static = {static_argnames} if isinstance(static_argnames, str) else set(static_argnames)
    for name in static:
        if name not in parameters:
            raise InvalidError(f"static_argnames: the function has no parameter '{name}'")
    functions: dict[Any, Function] = {}
    flatten_tree = jax.tree_util.tree_flatten

    @functools.wraps(function)
    def jitted(*args: Any, **kwargs: Any) -> Any:
        named = parameters.bind(args, kwargs)
        constants = {name: named[name] for name in static if name in named} if static else {}
        varying = {n: x for n, x in named.items() if n not in static} if static else named
        leaves, tree = flatten_tree(varying)
        key = [tree, *((name, type(x), x) for name, x in constants.items())] if static else [tree]
        for leaf in leaves:
            if type(leaf) is np.ndarray:
                key.append((leaf.shape, leaf.dtype))
            elif isinstance(leaf, jax.core.Tracer):
                return function(*args, **kwargs)  # In jax.grad, vmap or jit, it joins their trace.
            else:
                key.append(_type_of(leaf))
        try:
            compiled = functions.get(tuple(key))
        except TypeError as error:
            raise InvalidError(f"expected static arguments that can be hashed: {error}") from None
        if compiled is None:

            def with_constants(**given: Any) -> Any:
                values = {**constants, **given}
                positional, keywords = unbind({name: values[name] for name in named}, len(args))
                return function(*positional, **keywords)

            with_constants.__name__ = getattr(function, "__name__", type(function).__name__)
            compiled = functions[tuple(key)] = compile(with_constants, varying, **options).default
        return compiled._call_flat(_tensors(leaves))  # Both have the arguments in order of name.

    return jitted
