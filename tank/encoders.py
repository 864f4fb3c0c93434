"""The entries that encode or classify text, sound and images."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import jax
import numpy as np
import torch
import transformers
from bert import Bert
from checks import with_checks, within
from exporting import (
    SENTENCES,
    Array,
    Export,
    array_type,
    export_jax,
    export_torch,
    positions,
    stored_keys,
    types_of,
)
from sources import MINILM_L6, Source
from torch import Tensor


def word_pieces(sentences: Sequence[str], length: int | None = None) -> tuple[Tensor, Tensor]:
    """Tokens and their mask. Every BERT here has the same uncased vocabulary."""
    padding = "max_length" if length else "longest"
    tokenizer = MINILM_L6.tokenizer()
    encoded = tokenizer(list(sentences), padding=padding, max_length=length, return_tensors="pt")
    return encoded["input_ids"], encoded["attention_mask"]


def bert_program(source: Source, model: Any, shape: Sequence[Any]) -> str:
    weights = dict(model.named_parameters())

    def main(tokens: Array, mask: Array, *values: Array) -> Array:
        return Bert(model.config, dict(zip(weights, values, strict=True))).states(tokens, mask)

    arguments = [array_type(shape, np.int64)] * 2 + types_of(weights.values())
    return str(export_jax(main, arguments, list(stored_keys(source, weights).values())))


def bert_encoder(source: Source) -> Export:
    model = source.load(transformers.BertModel, add_pooling_layer=False)
    limit = f"length <= {model.config.max_position_embeddings}"
    shape = jax.export.symbolic_shape("batch, length", constraints=[limit])
    batches = [word_pieces(SENTENCES), word_pieces(["Hello!"])]
    known = within(0, "?x?xi64", "token", range(model.config.vocab_size))
    return Export(
        with_checks(bert_program(source, model, shape), known),
        "main",
        f"(?x?xi64, ?x?xi64) -> (?x?x{model.config.hidden_size}xf32)",
        [(batch, [model(*batch).last_hidden_state]) for batch in batches],
        published=["vocab.txt", "tokenizer.json"],
    )


def shark_minilm(source: Source) -> Export:
    model = source.load(transformers.BertModel)
    head = 0.02 * torch.randn(
        model.config.hidden_size, 2, generator=torch.Generator().manual_seed(0)
    )
    tokens, _ = word_pieces(SENTENCES[:1], 128)
    rows = head.tolist()

    def forward(call: Any, tokens: Tensor) -> Tensor:
        output = call(
            tokens, position_ids=positions(tokens), token_type_ids=torch.zeros_like(tokens)
        )
        logits: Tensor = output.pooler_output @ torch.tensor(rows)
        return logits

    return export_torch(source, model, ([tokens], [model(tokens).pooler_output @ head]), forward)


def sentiment(source: Source) -> Export:
    model = source.load(transformers.DistilBertForSequenceClassification)
    inputs = word_pieces(SENTENCES[1:], 128)
    return export_torch(
        source,
        model,
        (inputs, [model(*inputs).logits]),
        lambda call, tokens, mask: call(tokens, mask, position_ids=positions(tokens)).logits,
    )


def t5_encoder(source: Source) -> Export:
    model, tokenizer = source.load(transformers.T5EncoderModel), source.tokenizer()
    encoded = tokenizer(SENTENCES[:1], padding="max_length", max_length=128, return_tensors="pt")
    inputs = encoded["input_ids"], encoded["attention_mask"]
    return export_torch(
        source,
        model,
        (inputs, [model(*inputs).last_hidden_state]),
        lambda call, tokens, mask: call(tokens, mask).last_hidden_state,
    )


def whisper_encoder(source: Source) -> Export:
    model = source.load(transformers.WhisperModel).encoder
    # Three seconds of a rising tone. The silence that pads it to thirty compresses well.
    rate = 16000
    seconds = np.arange(3 * rate) / rate
    sound = 0.5 * np.sin(2 * np.pi * (100 + 1000 * seconds) * seconds)
    extractor = transformers.WhisperFeatureExtractor()
    spectrogram = extractor(sound, sampling_rate=rate, return_tensors="pt").input_features
    sample = [spectrogram], [model(spectrogram).last_hidden_state]
    export = export_torch(source, model, sample, lambda call, x: call(x).last_hidden_state)
    # Against its own result in f64, PyTorch's needs an atol of 1.3e-4.
    return replace(export, golden_stride=37, settings={"atol": 4e-4})


def image_classifier(source: Source) -> Export:
    model = source.load(transformers.AutoModelForImageClassification)
    # Squares of random colours, which compress well. Their size divides no stride or patch.
    colours = torch.randn(1, 3, 32, 32, generator=torch.Generator().manual_seed(0))
    image = colours.repeat_interleave(7, dim=2).repeat_interleave(7, dim=3)
    sample = [image], [model(image).logits]
    export = export_torch(source, model, sample, lambda call, x: call(x).logits)
    return replace(export, published=["config.json"])
