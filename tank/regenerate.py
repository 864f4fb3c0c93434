"""Writes the built-in catalogue: `bench/python tank/regenerate.py [NAME...]` (default: all).

A program names its weights by their keys in the publisher's safetensors file. Goldens come from the
model's ordinary call in its framework, never from the exported program.
"""

import json
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import decoders
import encoders
import jax
import sources
import torch
import trainers
from exporting import Export, npz, record
from sources import WEIGHTS, Source

HERE = Path(__file__).resolve().parent
STATES = "tokens and mask to hidden states"
ANY_SIZE = f"{STATES}, at any batch and length"
CATALOGUE: dict[str, tuple[Source | None, Callable[..., Export], str]] = {
    "minilm-l6": (sources.MINILM_L6, encoders.bert_encoder, f"all-MiniLM-L6-v2: {ANY_SIZE}"),
    "minilm-l12": (sources.MINILM_L12, encoders.bert_encoder, f"all-MiniLM-L12-v2: {ANY_SIZE}"),
    "microsoft/MiniLM-L12-H384-uncased": (
        sources.MINILM_L12,
        encoders.shark_minilm,
        "SHARK's example, with a random head; the fine-tune all-MiniLM-L12-v2's weights stand in",
    ),
    "bert-base": (sources.BERT, encoders.bert_encoder, f"BERT-base, uncased: {ANY_SIZE}"),
    "distilbert-sentiment": (
        sources.DISTILBERT,
        encoders.sentiment,
        "DistilBERT on SST-2: tokens and mask to logits (negative, positive)",
    ),
    "gpt2-64": (
        sources.GPT2,
        decoders.gpt2_64,
        "GPT-2 as SHARK ran it: 64 tokens to logits, and each layer's keys and values",
    ),
    "gpt2": (
        sources.GPT2,
        decoders.gpt2_cached,
        "GPT-2 with a cache: new tokens and their position to the next token's logits",
    ),
    "t5-small-encoder": (sources.T5, encoders.t5_encoder, f"T5-small's encoder: {STATES}"),
    "whisper-tiny-encoder": (
        sources.WHISPER,
        encoders.whisper_encoder,
        "Whisper-tiny's encoder: a log-mel spectrogram of 30 s to hidden states",
    ),
    "resnet50": (
        sources.RESNET,
        encoders.image_classifier,
        "ResNet-50: a normalised image to ImageNet logits",
    ),
    "vit-b16": (
        sources.VIT,
        encoders.image_classifier,
        "ViT-B/16: a normalised image to ImageNet logits",
    ),
    "bert-classifier": (
        None,
        trainers.classifier,
        "SHARK's training example: a step of SGD on a two-layer BERT, from a seed",
    ),
    "bert-pretrain": (
        None,
        trainers.pretraining,
        "Paddle's check of fusion: the loss of a small BERT with dropout, from a seed",
    ),
}


def own_files(export: Export) -> dict[str, bytes]:
    files = {"model.mlir": export.program.encode()}
    for number, (inputs, goldens) in enumerate(export.calls, 1):
        suffix = f"_{number}" if number > 1 else ""
        files[f"inputs{suffix}.npz"] = npz(inputs)
        if export.golden_stride:
            samples = [golden.flatten()[:: export.golden_stride] for golden in goldens]
            files[f"golden_sample{suffix}.npz"] = npz(samples)
        else:
            files[f"golden_out{suffix}.npz"] = npz(goldens)
    return files | dict(export.files)


def published_record(source: Source, name: str) -> dict[str, object]:
    url = f"{source.page}/resolve/{source.revision}/{name}"
    role = "parameters" if name == WEIGHTS else "data"
    origin = {"url": url, "revision": source.revision}
    return record(name, role, source.file(name).read_bytes()) | origin


def manifest_text(manifest: dict[str, object]) -> str:
    """With one line for each seeded array."""
    text = json.dumps(manifest, indent=2)
    return re.sub(r'\{[^{}]*"shape"[^{}]*\}', lambda m: json.dumps(json.loads(m[0])), text) + "\n"


def write_entry(name: str) -> None:
    source, build, description = CATALOGUE[name]
    export = build(source) if source else build()
    files = own_files(export)
    records = [record(n, "program" if n == "model.mlir" else "data", c) for n, c in files.items()]
    if source:
        records += [published_record(source, file) for file in [WEIGHTS, *export.published]]
    manifest = {
        "tope_tank": 1,
        "name": name,
        "description": description,
        "function": export.function,
        "signature": export.signature,
        "rtol": 1e-3,
        "atol": 1e-4,
        **({"golden_stride": export.golden_stride} if export.golden_stride else {}),
        **export.settings,
        "licence": source.licence if source else "Apache-2.0",
        "source": source.page if source else "tank/trainers.py in Tope's source",
        "files": [*records, *export.records],
    }
    files["manifest.json"] = manifest_text(manifest).encode()
    folder = HERE / name.replace("/", "_")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for file, content in files.items():
        (folder / file).write_bytes(content)
    print(folder, flush=True)


def main() -> None:
    names = sys.argv[1:] or list(CATALOGUE)
    if unknown := [name for name in names if name not in CATALOGUE]:
        sys.exit(f"expected one of {', '.join(CATALOGUE)}; found {unknown[0]}")
    torch.set_num_threads(1)  # The goldens then do not depend on the number of cores.
    configuration: Any = jax.config
    configuration.update("jax_enable_x64", True)
    for name in names:
        write_entry(name)


if __name__ == "__main__":
    main()
