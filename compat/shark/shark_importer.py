"""SharkImporter: a PyTorch module or a .tflite file as a program, or as a tank's folder."""

import hashlib
import io
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import tope

from ._files import file_name, write_whole
from ._tensors import flatten, random_inputs, to_numpy


def _saved(save: Any, *arrays: Any) -> bytes:
    content = io.BytesIO()
    save(content, *arrays)
    return content.getvalue()


class SharkImporter:
    def __init__(
        self,
        module: Any,
        inputs: Sequence[Any] = (),
        frontend: str = "torch",
        raw_model_file: str | os.PathLike[str] = "",
        return_str: bool = False,
    ) -> None:
        if frontend in ("tf", "tensorflow"):
            raise tope.UnsupportedError(
                "Tope has no importer for TensorFlow modules; convert the model to .tflite, "
                "or give its StableHLO or mhlo to SharkInference"
            )
        if frontend not in ("torch", "pytorch", "tflite", "tf-lite"):
            raise tope.InvalidError(f"expected the frontend torch or tflite, found {frontend!r}")
        self.module = module
        self.inputs = tuple(inputs)
        self.frontend = "torch" if frontend.endswith("torch") else "tflite"
        self.raw_model_file = raw_model_file

    def import_mlir(
        self,
        is_dynamic: bool = False,
        tracing_required: bool = False,
        func_name: str = "forward",
        save_dir: Any = None,
        mlir_type: str = "linalg",
    ) -> tuple[bytes, str]:
        """The program and its function's name. A .tflite file is a program as it is."""
        if self.frontend == "tflite":
            program = tope.lower(Path(self.raw_model_file))
            return program, tope.compile(program, device="reference").default.name
        return tope.lower(self.module, self.inputs, dynamic=[0] if is_dynamic else None), "forward"

    def _golden(self, program: bytes) -> tuple[Sequence[Any], Sequence[Any]]:
        """The inputs, and PyTorch's results for them, or else the reference evaluator's."""
        if self.frontend == "tflite":
            function = tope.compile(program, device="reference").default
            inputs = self.inputs or random_inputs(function, 0, 1)
            results = function(*inputs)
            return inputs, results if isinstance(results, tuple) else [results]
        from torch.utils._pytree import tree_leaves

        leaves = tree_leaves(self.module(*self.inputs))
        return self.inputs, [leaf for leaf in leaves if hasattr(leaf, "detach")]

    def import_debug(
        self,
        is_dynamic: bool = False,
        tracing_required: bool = False,
        func_name: str = "forward",
        dir: str | os.PathLike[str] | None = None,
        model_name: str = "model",
        golden_values: Any = None,
        mlir_type: str = "linalg",
    ) -> tuple[tuple[bytes, str], list[Any], list[Any]]:
        """Also writes the files of a tank's folder into `dir`; by default, a new temporary one."""
        program, name = self.import_mlir(is_dynamic)
        given, results = (
            self._golden(program) if golden_values is None else (self.inputs, [golden_values])
        )
        inputs, golden = ([to_numpy(x) for x in flatten(tensors)] for tensors in (given, results))
        stem = file_name(model_name) + "_dynamic" * is_dynamic
        files = {
            f"{stem}_{self.frontend}.mlir": program,
            "function_name.npy": _saved(np.save, np.array(name)),
            "inputs.npz": _saved(np.savez, *inputs),
            "golden_out.npz": _saved(np.savez, *golden),
        }
        if not is_dynamic:
            files["hash.npy"] = _saved(np.save, np.array(hashlib.blake2b(program).hexdigest()))
        folder = Path(tempfile.mkdtemp(prefix="shark-") if dir is None else dir)
        for file, content in files.items():
            write_whole(folder / file, content)
        return (program, name), inputs, golden
