"""A model as bytes, or as a tank entry, which the command checks and writes."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _command
from ._arrays import to_array
from ._compile import to_program
from ._errors import InvalidError, ResourceError
from ._examples import Dynamic, split_arguments
from ._measure import flags, flat_results, run_in_framework, saved
from ._module import FilePath, Function, Module, encode_path
from ._options import Options, validate
from ._program import Program
from ._progress import waiting

if TYPE_CHECKING:
    from typing_extensions import Unpack


def lower(model: Any, example_inputs: Any = None, *, dynamic: Dynamic | None = None) -> bytes:
    """The model as bytes that need nothing else to compile.

    That is MLIR bytecode for a PyTorch module, a serialised export for a JAX function, and a saved
    module without machine code for a tank entry whose weights lie outside its program.
    """
    program = to_program(model, example_inputs, dynamic)
    if program.data is not None:
        return program.data
    try:
        if not (program.entry and program.entry.parameters):
            return Path(program.name).read_bytes()
        with program.open({"device": "reference"}) as module, saved(module) as path:
            return path.read_bytes()
    except OSError as error:
        kind = InvalidError if isinstance(error, FileNotFoundError) else ResourceError
        raise kind(f"cannot read {error.filename}: {error.strerror}") from error


def export(
    model: Any,
    name: str,
    inputs: Any = None,
    expected: Any = None,
    *,
    to: FilePath | None = None,
    dynamic: Dynamic | None = None,
    rtol: float | None = None,
    atol: float | None = None,
    description: str | None = None,
    licence: str | None = None,
    source: str | None = None,
    **options: Unpack[Options],
) -> Path:
    """Adds a `Module`, or whatever `tope.compile` takes, to the tank, and returns its folder.

    `inputs` are the entry's sample inputs. Its goldens are `expected`, else what PyTorch or JAX
    computes, else what the reference evaluator does. A model that fails them is refused.
    """
    validate(options)
    if others := sorted(options.keys() - {"function", "parameters"}):
        raise InvalidError(
            f"an entry keeps no option but function and parameters, found '{others[0]}'"
        )
    if dynamic is not None and isinstance(model, Module):
        raise InvalidError("the module is compiled already, so 'dynamic' cannot apply")
    if expected is not None and inputs is None:
        raise InvalidError("expected needs the inputs that give it")
    with tempfile.TemporaryDirectory(prefix="tope-") as temporary:
        folder = Path(temporary)
        if isinstance(model, Module):
            model.save(folder / "compiled")
            program = Program(folder / "compiled", structure=model._instance._structure)
        else:
            program = to_program(model, inputs if callable(model) else None, dynamic)
        if expected is None and callable(model) and not isinstance(model, Module):
            expected = run_in_framework(model, *split_arguments(inputs))[1]
        with waiting(f"checking {name}"):
            with program.open({**options, "device": "reference"}) as module:
                path, kept = program.name, program.file_options(options)
                if program.signature or isinstance(model, Module):
                    path, kept = folder / "model.bin", Options(function=options.get("function"))
                    module.save(path)  # It keeps the names, and has no machine code.
                elif program.data is not None:
                    path = folder / "model"
                    path.write_bytes(program.data)
                function = module[chosen] if (chosen := kept.get("function")) else module.default
                words = [] if inputs is None else _write_call(function, inputs, expected, folder)
            words += flags(kept, to=to, rtol=rtol, atol=atol)
            words += flags({}, description=description, licence=licence, source=source)
            operands = [encode_path(name), encode_path(path)]
            return Path(_command.report(["tank", *words, "--", "add", *operands])["path"])


def _write_call(function: Function, inputs: Any, expected: Any, folder: Path) -> list[str]:
    """Returns the flags that name the files."""
    given, golden = folder / "given.npz", folder / "expected.npz"
    np.savez(given, *function._prepare(*split_arguments(inputs))[0])
    if expected is None:
        return [f"--input=@{given}"]
    codes = (type_._code for type_ in function.outputs)
    np.savez(golden, *(to_array(x, next(codes, None)) for x in flat_results(expected, function)))
    return [f"--input=@{given}", f"--golden={golden}"]
