"""A model in the form that the library opens, whatever it came as."""

import gzip
import io
import os
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from . import _native, tank
from ._module import FilePath, Module, Structure, encode_path
from ._options import Options, parameter_paths
from ._signature import METADATA_KEY, Signature

_GZIP_MAGIC, _MODULE_MAGIC = b"\x1f\x8b", b"\x89TOPE"


@dataclass(frozen=True)
class Program:
    """The file `name`, or else `data`, which messages call `name`."""

    name: FilePath
    data: bytes | None = None
    signature: Signature | None = None
    structure: Structure | None = None  # A framework's own, which knows its classes.
    function: str | None = None
    entry: tank.Entry | None = None  # The one whose program the file is.

    def file_options(self, options: Options) -> Options:
        """The options, with the weights and the function that came with the file."""
        parameters = [*(self.entry.parameters if self.entry else ()), *parameter_paths(options)]
        function = options.get("function") or self.function
        return {**options, "parameters": parameters, "function": function}

    def with_saved_signature(self, options: Any) -> "Program":
        """For a gradient or a trainer, to which the library gives no names of a saved module's."""
        if self.signature or not self._is_saved_module():
            return self
        parameters = parameter_paths(options)
        with self.open({"device": "reference", "parameters": parameters}) as module:
            return replace(self, signature=module._signature)

    def _is_saved_module(self) -> bool:
        if self.data is None and not os.path.isfile(self.name):
            return False  # A pipe can be read only once.
        try:
            with open(self.name, "rb") if self.data is None else io.BytesIO(self.data) as file:
                is_packed = file.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC
                file.seek(0)
                content = gzip.GzipFile(fileobj=file) if is_packed else file
                return content.read(len(_MODULE_MAGIC)) == _MODULE_MAGIC
        except (EOFError, OSError, zlib.error):  # Opening the model reports these.
            return False

    def request(self, options: Any) -> dict[str, Any]:
        """What the extension reads."""
        return {**self.file_options(options), "model": encode_path(self.name), "data": self.data}

    def open(
        self,
        options: Options,
        metadata: Mapping[str, str] | None = None,
        gradient: Sequence[int] | None = None,
    ) -> Module:
        """`gradient` lists the inputs to differentiate by."""
        request, settings, texts = self.request(options), None, dict(metadata or {})
        if self.entry and gradient is None:  # The tank keeps its compiled module.
            request = {**options, "model": self.entry._asked}
            settings = {**self.entry._settings, "offline": True}
        if self.signature:
            texts[METADATA_KEY] = self.signature.to_json()
            request["input_names"] = self.signature.input_names
            request["output_names"] = self.signature.output_names
        request["metadata"] = [text for pair in texts.items() for text in pair]
        inputs = None if gradient is None else tuple(gradient)
        context = _native.open_model(request, settings, inputs)
        return Module(context, self.structure, self.file_options(options))
