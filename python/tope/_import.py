"""`tope import ORG/NAME`: a Hugging Face model, checked against PyTorch, into the local tank."""

import argparse
import contextlib
import json
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ._compile import compile
from ._errors import (
    Error,
    InvalidError,
    MismatchError,
    MissingPackageError,
    OutOfMemoryError,
    ResourceError,
    UnsupportedError,
    require,
    status_of,
)
from ._export import export
from ._measure import check, run_in_framework
from ._module import Module

_EXTRA = "tope[transformers]"
_STATIC_LENGTH = 128


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, found '{text}'")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "tope import",
        description="Check a Hugging Face model against PyTorch, and add it to the tank.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("model", metavar="ORG/NAME", help="a model of the hub, or a folder from save_pretrained")
    add("--name", help="of the entry (default: the model's)")
    add("--to", metavar="DIR", help="the root (default: as for `tope tank add`)")
    add("--revision", help="a branch, tag or commit of the hub")
    add("--batch", type=_count, metavar="N", help="fix the batch size (default: any)")
    add("--length", type=_count, metavar="N", help="fix the number of tokens (default: any)")
    add("--rtol", type=float, default=1e-3, metavar="X", help="default: 1e-3")
    add("--atol", type=float, default=1e-4, metavar="X", help="default: 1e-4")
    add("--json", action="store_true", help="print one JSON object, and nothing else")
    return parser


def _load(name: str, revision: str | None) -> Any:
    """The class that the model was saved from, and so its head. Remote code is never run."""
    torch = require("torch", "tope import", _EXTRA)
    transformers = require("transformers", "tope import", _EXTRA)
    try:
        config = transformers.AutoConfig.from_pretrained(
            name, revision=revision, trust_remote_code=False
        )
        kind: Any = getattr(transformers, (config.architectures or [""])[0], None)
        if transformers.PreTrainedModel not in getattr(kind, "__mro__", ()):
            kind = transformers.AutoModel
        return kind.from_pretrained(
            name, revision=revision, dtype=torch.float32, trust_remote_code=False
        ).eval()
    except OSError as error:
        raise ResourceError(f"cannot load {name}: {error}") from error
    except (ImportError, ValueError) as error:
        raise UnsupportedError(f"cannot load {name}: {error}") from error


def _sample(model: Any, batch: int, length: int) -> dict[str, Any]:
    """Random inputs. The last row of a batch is padded, so that the check covers the mask."""
    import torch

    config, name = model.config, model.main_input_name
    generator = torch.Generator().manual_seed(0)

    def tokens() -> Any:
        return torch.randint(config.vocab_size, (batch, length), generator=generator)

    if name == "input_ids":
        inputs = {name: tokens(), "attention_mask": torch.ones(batch, length, dtype=torch.int64)}
        inputs["attention_mask"][1:, 1 + length // 2 :] = 0
    elif name == "pixel_values":
        size = getattr(config, "image_size", 224)
        sizes = (size, size) if isinstance(size, int) else size
        channels = getattr(config, "num_channels", 3)
        inputs = {name: torch.randn(batch, channels, *sizes, generator=generator)}
    elif name == "input_features" and hasattr(config, "max_source_positions"):
        frames = 2 * config.max_source_positions
        inputs = {name: torch.randn(batch, config.num_mel_bins, frames, generator=generator)}
    else:
        raise UnsupportedError(
            f"cannot make a sample of the input '{name}'; call tope.export with inputs of your own"
        )
    if config.is_encoder_decoder and hasattr(config, "vocab_size"):
        inputs["decoder_input_ids"] = tokens()
    if getattr(config, "type_vocab_size", 0) > 1:
        inputs["token_type_ids"] = tokens() % config.type_vocab_size
    return inputs


def _compile_checked(
    model: Any, batch: int | None, length: int | None, rtol: float, atol: float
) -> tuple[Module, dict[str, Any]]:
    """A size of None is left open, and checked at other values than the example's."""
    example = _sample(model, batch or 2, length or 8)
    dynamic = {
        name: [0] * (batch is None) + [1] * (length is None and not tensor.is_floating_point())
        for name, tensor in example.items()
    }
    module = compile(model, example, dynamic=dynamic)
    if any(dynamic.values()):
        other = _sample(model, batch or 1, length or 13)
        check(module, other, run_in_framework(model, (), other)[1], rtol=rtol, atol=atol)
    return module, example


def _import(flags: argparse.Namespace) -> Path:
    model = _load(flags.model, flags.revision)
    try:
        module, example = _compile_checked(model, flags.batch, flags.length, flags.rtol, flags.atol)
    except (InvalidError, UnsupportedError) as error:
        if flags.batch and flags.length:
            raise
        cause = str(error).partition("\n")[0]
        print(f"tope: warning: using fixed sizes, as open ones failed: {cause}", file=sys.stderr)
        sizes = flags.batch or 1, flags.length or _STATIC_LENGTH
        module, example = _compile_checked(model, *sizes, flags.rtol, flags.atol)
    is_local = Path(flags.model).is_dir()
    inputs = ", ".join(str(type_.name) for type_ in module.default.inputs)
    outputs = ", ".join(str(type_.name) for type_ in module.default.outputs)
    return export(
        module,
        flags.name or (Path(flags.model).resolve().name if is_local else flags.model),
        example,
        run_in_framework(model, (), example)[1],
        to=flags.to,
        rtol=flags.rtol,
        atol=flags.atol,
        description=f"{type(model).__name__}: {inputs} to {outputs}",
        source=None if is_local else f"https://huggingface.co/{flags.model}",
    )


def main(words: Sequence[str]) -> int:
    """Returns the command's exit status."""
    flags = _parser().parse_args(words)
    try:
        with contextlib.redirect_stdout(sys.stderr):
            folder = _import(flags)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT  # As a shell reports it.
    except Error as error:
        if flags.json:
            print(json.dumps({"ok": False, "error": str(error), "status": status_of(error)}))
        print(f"tope: {error}", file=sys.stderr)
        is_outside = isinstance(error, MissingPackageError | OutOfMemoryError | ResourceError)
        return 1 if isinstance(error, MismatchError) else 3 if is_outside else 2
    print(json.dumps({"ok": True, "path": str(folder)}) if flags.json else folder)
    return 0
