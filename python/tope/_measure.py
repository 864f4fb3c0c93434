"""tope.check and tope.bench. The command knows case folders and timing, so they ask it."""

from __future__ import annotations

import contextlib
import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _command, _native, tank
from ._arrays import Array, dtype_code, to_array
from ._compile import compile, is_instance, is_path, load
from ._errors import InvalidError, MismatchError
from ._examples import split_arguments
from ._module import Function, Module, encode_path
from ._options import Options, parameter_paths, validate
from ._progress import waiting
from ._signature import arrays_in, result_name

if TYPE_CHECKING:
    from typing_extensions import Unpack

# A saved module forgets these wherever it is compiled again: for a new size, or on a GPU.
_UNSAVED_OPTIONS = "no_fuse", "deny_ops", "tf32"


@dataclass(frozen=True)
class Check:
    largest_error: float
    against: str


@dataclass(frozen=True)
class Benchmark:
    median_ms: float
    min_ms: float
    p90_ms: float
    cpu_ms: float
    iterations: int
    gflops: float
    threads: int
    isa: str


def check(
    model: Any,
    inputs: Any = None,
    expected: Any = None,
    *,
    rtol: float | None = None,
    atol: float | None = None,
    **options: Unpack[Options],
) -> Check:
    """Raises `MismatchError` unless the model's results are right.

    Right is `expected`; else what PyTorch or JAX computes, for their models; else the golden
    outputs beside a path; else what the reference evaluator computes.
    """
    validate(options)
    for tolerance in rtol, atol:
        if tolerance is not None and not (isinstance(tolerance, Real) and float(tolerance) >= 0):
            raise InvalidError(f"expected a tolerance of 0 or more, found {tolerance!r}")
    if is_path(model) and inputs is not None and _native.tank_takes(encode_path(model)):
        model = tank.get(model)  # For its tolerance.
    if isinstance(model, tank.Entry):
        rtol, atol = model.rtol if rtol is None else rtol, model.atol if atol is None else atol
        if inputs is None and expected is None:
            inputs, expected = model.inputs(), model.golden()
    elif is_path(model) and inputs is None and expected is None:
        with waiting("checking"):
            found = _command.report(["check", *_flags(model, options, rtol=rtol, atol=atol)])
        return Check(float(found["largest_error"]), found["against"])
    args, kwargs = split_arguments(() if inputs is None else inputs)
    with _opened(model, inputs, options) as (module, function):
        if module._has_elided_weights:
            raise InvalidError("the model's weights are elided, so it has no right answer to check")
        prepared = function._prepare(args, kwargs)
        actual = function._run(*prepared)
        if expected is not None:
            against = "the expected outputs"
        elif callable(model) and not isinstance(model, Module):
            against, expected = run_in_framework(model, args, kwargs)
        else:
            against = "the reference evaluator"
            with _on_reference(model, module, options) as reference:
                expected = reference[function.name]._run(*prepared)
    rtol, atol = 1e-3 if rtol is None else rtol, 1e-4 if atol is None else atol
    return Check(_compare(actual, flat_results(expected, function), rtol, atol), against)


def _on_reference(model: Any, module: Module, options: Options) -> Module:
    if options.get("weights"):  # The module has only the rounded ones.
        function, parameters = options.get("function"), parameter_paths(options)
        return compile(model, device="reference", function=function, parameters=parameters)
    with saved(module) as path:
        return load(path, device="reference")


def run_in_framework(
    model: Any, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> tuple[str, list[Any]]:
    """The framework's name, and its results."""
    is_torch = is_instance(model, "torch.nn", "Module")
    if is_torch:
        from ._torch import run_eagerly
    else:
        from ._jax import run_eagerly
    return "PyTorch" if is_torch else "JAX", run_eagerly(model, args, kwargs)


def bench(
    model: Any,
    inputs: Any = None,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    **options: Unpack[Options],
) -> Benchmark:
    """Times calls as `tope bench` does, in a process of their own. Inputs default to zeros."""
    validate(options)
    if isinstance(model, tank.Entry) and inputs is None:
        inputs = model.inputs()
    elif is_path(model) and inputs is None:
        words = _flags(model, options, seconds=seconds, iterations=iterations)
        return _benchmark(words)
    with _opened(model, inputs, options) as (module, function), saved(module) as path:
        same = Options(device=module.device, function=function.name, threads=module.threads)
        unsaved = {name: module._options.get(name) for name in _UNSAVED_OPTIONS}
        words = _flags(path, same, seconds=seconds, iterations=iterations, **unsaved)
        if inputs is not None:
            arrays, codes = function._prepare(*split_arguments(inputs))
            for index, (array, code) in enumerate(zip(arrays, codes, strict=True)):
                raw = path.with_name(f"{index}.bin")
                array.tofile(raw)
                words.append(f"--input={_native.name_type(code, array.shape)}=@{raw}")
        return _benchmark(words)


def _benchmark(words: list[str]) -> Benchmark:
    with waiting("timing"):
        found = _command.report(["bench", *words])
    return Benchmark(**{field.name: found[field.name] for field in fields(Benchmark)})


@contextlib.contextmanager
def _opened(model: Any, inputs: Any, options: Options) -> Iterator[tuple[Module, Function]]:
    """A module to call once. The user's own is cloned, which leaves its globals alone."""
    if isinstance(model, Module):
        if late := sorted(options.keys() - {"function", "threads"}):
            raise InvalidError(f"the module is compiled already, so '{late[0]}' cannot apply")
        module = model.clone(threads=options.get("threads"))
    else:
        module = compile(model, inputs if callable(model) else None, **options)
    with module:
        name = options.get("function")
        yield module, module.default if name is None else module[name]


@contextlib.contextmanager
def saved(module: Module) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="tope-") as folder:
        path = Path(folder) / "module.tope"
        module.save(path)
        yield path


def _flags(model: Any, options: Options, **more: object) -> list[str]:
    """For a command that opens the model itself, and trusts it by its name alone."""
    if os.fsdecode(model).endswith(".tope"):
        options = {**options, "trust_native_code": False}
    for name in "target", "arch", "trust_native_code":
        if options.get(name):
            raise InvalidError(
                f"'{name}' does not apply to a path without inputs; "
                "give the inputs too, or a Module that was compiled with it"
            )
    return [f"--module={os.fsdecode(encode_path(model))}", *flags(options, **more)]


def flags(options: Options, **more: object) -> list[str]:
    words = [f"--parameters={os.fsdecode(encode_path(path))}" for path in parameter_paths(options)]
    for name, value in {**options, "threads": options.get("threads") or None, **more}.items():
        if name == "parameters" or value is None or value is False or value == "":
            continue
        for item in value if name == "shapes" and isinstance(value, list | tuple) else [value]:
            words.append(f"--{name}" if item is True else f"--{name}={item}")
    return words


def flat_results(results: Any, function: Function) -> list[Any]:
    """In the function's order where the names tell it, since JAX sorts a dict's keys."""
    named = [(result_name(path), value) for path, value in arrays_in(results)]
    by_name, wanted = dict(named), [type_.name or "" for type_ in function.outputs]
    if len(by_name) == len(named) and sorted(by_name) == sorted(wanted):
        return [by_name[name] for name in wanted]
    if isinstance(results, Mapping) and by_name.keys() & set(wanted):
        raise MismatchError(f"expected the results {list(by_name)}, found {wanted}")
    return [value for _, value in named]


def _compare(actual: tuple[Array, ...], expected: list[Any], rtol: float, atol: float) -> float:
    if len(actual) != len(expected):
        raise MismatchError(f"expected {len(expected)} results, found {len(actual)}")
    largest = 0.0
    for index, (found, value) in enumerate(zip(actual, expected, strict=True)):
        code = dtype_code(found.dtype)
        wanted = to_array(value, code)
        try:
            error = _native.compare(found, code, wanted, dtype_code(wanted.dtype), rtol, atol)
        except MismatchError as mismatch:
            raise MismatchError(f"result {index}: {mismatch}") from None
        largest = max(largest, error)
    return largest
