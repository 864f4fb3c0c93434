"""tope.compile and tope.load: tell what kind of model this is, and open it."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _native, tank
from ._errors import InvalidError
from ._examples import Dynamic, split_arguments
from ._module import OWN_METADATA, FilePath, Module, encode_path
from ._options import Options, validate
from ._program import Program
from ._progress import waiting

if TYPE_CHECKING:
    from typing_extensions import Unpack

_ENCODINGS = "mlir", "mlirbc", "tflite", "jaxexport", "tope"


def is_path(model: object) -> bool:
    """A string is a program if it looks like one, and no file has it for a name."""
    if isinstance(model, str):
        return os.path.exists(model) or not ("{" in model or "\n" in model)
    return isinstance(model, os.PathLike)


def is_instance(value: object, module: str, name: str) -> bool:
    """Whether `value` is of a class, without importing the class's module."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def export_callable(
    model: Any, args: Sequence[Any], kwargs: Mapping[str, Any], dynamic: Dynamic | None = None
) -> Program:
    if is_instance(model, "torch.nn", "Module"):
        from ._torch import export
    elif any(is_instance(value, "torch", "Tensor") for value in (*args, *kwargs.values())):
        raise InvalidError(
            "PyTorch's tensors need a torch.nn.Module; a plain function is JAX's, "
            "and its examples are numpy's or JAX's arrays"
        )
    else:
        from ._jax import export
    with waiting(f"exporting {getattr(model, '__name__', type(model).__name__)}"):
        return export(model, args, kwargs, dynamic)


def _case_folder(folder: Path) -> Program:
    """Chooses the model as the command does, among the files with a model's ending."""
    models = [
        path
        for start in ("model.", "")
        for end in _ENCODINGS
        for path in sorted(folder.glob(f"{start or '[!.]'}*"))
        if path.name.removesuffix(".gz").lower().endswith(f".{end}")
    ]
    if not models:
        raise InvalidError(f"{folder}: expected a model in the folder, such as model.mlir")
    name = folder / "function_name.npy"
    try:
        function = os.fsdecode(np.load(name).item()) if name.exists() else None
    except (EOFError, OSError, TypeError, ValueError) as error:
        raise InvalidError(f"{name}: expected the name of a function: {error}") from error
    return Program(models[0], function=function)


def to_program(model: Any, example_inputs: Any = None, dynamic: Dynamic | None = None) -> Program:
    if isinstance(model, Module):
        raise InvalidError("expected a model, found a tope.Module, which is compiled already")
    if callable(model):
        if example_inputs is None:
            raise InvalidError("a PyTorch module or a JAX function needs example_inputs")
        return export_callable(model, *split_arguments(example_inputs), dynamic)
    if example_inputs is not None or dynamic is not None:
        raise InvalidError("example_inputs and dynamic are for PyTorch modules and JAX functions")
    if is_instance(model, "jax.export", "Exported"):
        from ._jax import program_of_exported

        return program_of_exported(model)
    if isinstance(model, tank.Entry):
        return Program(model.program, function=model.function, entry=model)
    if is_path(model):
        if _native.tank_takes(encode_path(model)):
            return to_program(tank.get(model))
        return _case_folder(Path(model)) if os.path.isdir(model) else Program(model)
    if isinstance(model, str):
        return Program("<string>", model.encode(errors="backslashreplace"))
    if isinstance(model, bytes | bytearray | memoryview):
        return Program("<bytes>", bytes(model))
    raise InvalidError(
        "expected a path, bytes, MLIR text, a tank name, a JAX export or function, "
        f"or a PyTorch module, found {type(model).__name__}"
    )


def compile(
    model: Any,
    example_inputs: Any = None,
    *,
    dynamic: Dynamic | None = None,
    metadata: Mapping[str, str] | None = None,
    **options: Unpack[Options],
) -> Module:
    """Compiles a path, a tank name, a URL, a model's bytes, MLIR text or a `jax.export.Exported`.

    A PyTorch module or a JAX function needs `example_inputs`: a tuple of arguments, a mapping of
    keyword arguments, or one array. `dynamic` lists the axes whose sizes may differ from the
    examples', for all arguments or by argument name. `metadata` is saved with the module.
    """
    validate(options)
    if not isinstance(metadata, Mapping | None):
        raise InvalidError(f"metadata: expected a dict, found {type(metadata).__name__}")
    for key in metadata or ():
        if str(key).startswith(OWN_METADATA):
            raise InvalidError(f"metadata: keys that start with '{OWN_METADATA}' are Tope's own")
    program = to_program(model, example_inputs, dynamic)
    with waiting("compiling"):
        return program.open(options, metadata)


def load(path: FilePath, **options: Unpack[Options]) -> Module:
    """Opens what `Module.save` or `tope compile` wrote."""
    validate(options)
    return Program(path).open(options)
