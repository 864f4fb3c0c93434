"""GPT-2: as SHARK ran it, and with a cache for generating text."""

from dataclasses import replace
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import torch
import transformers
from bert import layer_norm
from checks import with_checks, within, within_cache
from exporting import (
    SENTENCES,
    Array,
    Export,
    array_type,
    export_jax,
    export_torch,
    keep_in_globals,
    positions,
    stored_keys,
    types_of,
)
from sources import Source
from torch import Tensor

STORY = (
    "The lighthouse keeper climbed the stairs each evening, trimmed the wick, and wrote the state "
    "of the weather in a green book. In forty years no ship was lost on the rocks below. When the "
    "lamp was made electric he moved inland, where he kept bees, slept badly, and still wrote down "
    "the wind every night before he went to bed."
)


def gpt2_64(source: Source) -> Export:
    model = source.load(transformers.GPT2LMHeadModel)
    tokens = source.tokenizer()(STORY, return_tensors="pt")["input_ids"][:, :64]

    def results(output: Any) -> list[Tensor]:
        layers = output.past_key_values.layers
        return [output.logits, *(torch.stack([layer.keys, layer.values]) for layer in layers)]

    def forward(call: Any, tokens: Tensor) -> list[Tensor]:
        return results(call(tokens.long(), position_ids=positions(tokens)))

    sample = [tokens.int()], results(model(tokens))
    return replace(export_torch(source, model, sample, forward, "tosa", "main"), golden_stride=211)


def next_logits(
    config: Any, weights: dict[str, Array], tokens: Array, position: Array, cache: list[Array]
) -> list[Array]:
    """The logits after the last token, then the new cache: each layer's keys and its values."""

    def dense(name: str, x: Array) -> Array:
        return x @ weights[f"{name}.weight"] + weights[f"{name}.bias"]

    def norm(name: str, x: Array) -> Array:
        scale, shift = weights[f"{name}.weight"], weights[f"{name}.bias"]
        return layer_norm(x, scale, shift, config.layer_norm_epsilon)

    count, zero, width = tokens.shape[1], np.int32(0), config.n_embd // config.n_head
    x = jnp.take(weights["wte.weight"], tokens[0], axis=0)
    x += jax.lax.dynamic_slice_in_dim(
        weights["wpe.weight"], position, count, allow_negative_indices=False
    )
    places = position + jnp.arange(count, dtype=np.int32)
    visible = jnp.arange(config.n_positions, dtype=np.int32) <= places[:, None]
    updated = []
    for index in range(config.n_layer):
        layer = f"h.{index}"
        joined = dense(f"{layer}.attn.c_attn", norm(f"{layer}.ln_1", x))
        q, *news = joined.reshape(count, 3, config.n_head, width).transpose(1, 2, 0, 3)
        k, v = (
            jax.lax.dynamic_update_slice(
                old, new, (zero, position, zero), allow_negative_indices=False
            )
            for old, new in zip(cache[2 * index : 2 * index + 2], news, strict=True)
        )
        updated += [k, v]
        scores = jnp.einsum("hqd,hkd->hqk", q, k) * width**-0.5
        shares = jax.nn.softmax(jnp.where(visible, scores, np.float32(-np.inf)))
        mixed = jnp.einsum("hqk,hkd->hqd", shares, v).transpose(1, 0, 2).reshape(x.shape)
        x += dense(f"{layer}.attn.c_proj", mixed)
        inner = jax.nn.gelu(dense(f"{layer}.mlp.c_fc", norm(f"{layer}.ln_2", x)))
        x += dense(f"{layer}.mlp.c_proj", inner)
    return [jnp.einsum("li,oi->lo", norm("ln_f", x[-1:]), weights["wte.weight"]), *updated]


def gpt2_cached(source: Source) -> Export:
    model = source.load(transformers.GPT2LMHeadModel)
    config, weights = model.config, dict(model.transformer.named_parameters())
    cache = [f"{part}.{layer}" for layer in range(config.n_layer) for part in ("keys", "values")]

    def step(tokens: Array, position: Array, *rest: Array) -> list[Array]:
        values = dict(zip(weights, rest[len(cache) :], strict=True))
        return next_logits(config, values, tokens, position, list(rest[: len(cache)]))

    shape = jax.export.symbolic_shape("1, count", constraints=[f"count <= {config.n_positions}"])
    kept = array_type((config.n_head, config.n_positions, config.n_embd // config.n_head))
    arguments = [array_type(shape, np.int32), array_type((), np.int32), *[kept] * len(cache)]
    keys = list(stored_keys(source, weights).values())
    module = export_jax(step, arguments + types_of(weights.values()), keys)
    program = with_checks(
        keep_in_globals(module, "main", 2, cache),
        within_cache(config.n_positions),
        within(0, "1x?xi32", "token", range(config.vocab_size)),
    )

    # PyTorch sees the text whole, with no cache. One token comes first, for `tope bench`.
    tokens = source.tokenizer()(SENTENCES[0], return_tensors="pt")["input_ids"]
    logits, end = model(tokens).logits, tokens.shape[1]
    calls = [
        ([tokens[:, start:stop].int(), torch.tensor(start).int()], [logits[:, stop - 1]])
        for start, stop in [(0, 1), (1, end - 1), (end - 1, end)]
    ]
    signature = f"(1x?xi32, i32) -> (1x{config.vocab_size}xf32)"
    return Export(program, "main", signature, calls, published=["tokenizer.json"])
