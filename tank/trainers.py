"""The training entries. Their weights and data come from a seed, so nothing is downloaded."""

import importlib
import json
import math
import struct
from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import torch
import transformers
from bert import Bert, gelu
from checks import with_checks, within
from exporting import (
    Array,
    Export,
    export_jax,
    keep_in_globals,
    npy,
    npz,
    record,
    signature,
    types,
    types_of,
)
from sources import WEIGHTS
from torch import Tensor

SEED, STEPS = 2023, 10
RADIUS = 0.035  # Uniform values within it have about BERT's first deviation, 0.02.


def split_mix(seed: int, count: int) -> Any:
    """SplitMix64's first numbers, as fractions in [-1, 1)."""
    z = np.uint64(seed) + np.arange(1, count + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return ((z ^ (z >> np.uint64(31))) >> np.uint64(40)) / 2.0**23 - 1


def seed_weights(weights: dict[str, Tensor]) -> dict[str, object]:
    """Fills the weights as docs/tank.md says that Tope will, and returns their file's record."""
    fractions = split_mix(SEED, sum(weight.numel() for weight in weights.values()))
    arrays, header, parts, start = [], {}, [], 0
    for name, weight in weights.items():
        centre = float(name.endswith("LayerNorm.weight"))
        radius = RADIUS if weight.ndim > 1 else 0.0
        shape, end = list(weight.shape), start + weight.numel()
        values = (centre + radius * fractions[start:end]).astype(np.float32)
        weight.copy_(torch.from_numpy(values).reshape(shape))
        arrays.append({"name": name, "shape": shape, "centre": centre, "radius": radius})
        header[name] = {"dtype": "F32", "shape": shape, "data_offsets": [4 * start, 4 * end]}
        parts.append(values.tobytes())
        start = end
    text = json.dumps(header, separators=(",", ":"))
    text = text.ljust(8 * math.ceil(len(text) / 8))
    content = b"".join([struct.pack("<Q", len(text)), text.encode(), *parts])
    return record(WEIGHTS, "parameters", content) | {"seed": SEED, "arrays": arrays}


def weights_of(model: Any) -> dict[str, Tensor]:
    """These share the model's memory."""
    return {name.removeprefix("bert."): w.detach() for name, w in model.named_parameters()}


def cross_entropy(logits: Array, labels: Array) -> Array:
    """The mean over the labels that are not -1."""
    counts = labels >= 0
    picked = jnp.take_along_axis(jax.nn.log_softmax(logits), (labels * counts)[..., None], -1)
    return -jnp.where(counts, picked[..., 0], 0).sum() / counts.sum(dtype=np.float32)


def training_files(
    optimizer: Any, batches: Sequence[Sequence[Tensor]], differentiate: Callable[..., Tensor]
) -> tuple[dict[str, bytes], list[Tensor]]:
    """Trains on the batches. `differentiate` sets the gradients and returns the loss."""
    losses = []
    for batch in batches:
        optimizer.zero_grad()
        losses.append(differentiate(*batch))
        optimizer.step()
    data = npz([torch.cat(pieces) for pieces in zip(*batches, strict=True)])
    return {"data.npz": data, "losses.npy": npy(torch.stack(losses))}, losses


def convert_to_mhlo(module: Any) -> None:
    importlib.import_module("jaxlib.mlir.dialects.mhlo").register_mhlo_passes()
    passes = importlib.import_module("jaxlib.mlir.passmanager").PassManager
    passes.parse("builtin.module(stablehlo-legalize-to-hlo)", module.context).run(module.operation)


def classifier() -> Export:
    """SHARK's: a whole step of SGD in mhlo, on weights in globals. The losses are PyTorch's."""
    config = transformers.BertConfig(
        vocab_size=100, type_vocab_size=16, num_hidden_layers=2, num_labels=5
    )
    model, rate = transformers.BertForSequenceClassification(config).eval(), 0.01
    weights = weights_of(model)
    seeded = seed_weights(weights)

    def main(tokens: Array, mask: Array, segments: Array, label: Array, *values: Array) -> Any:
        def loss(values: Sequence[Array]) -> Array:
            bert = Bert(config, dict(zip(weights, values, strict=True)))
            pooled = bert.pooled(bert.states(tokens, mask, segments))
            return cross_entropy(bert.dense("classifier", pooled), label)

        value, gradients = jax.value_and_grad(loss)(values)
        return value, *(w - rate * g for w, g in zip(values, gradients, strict=True))

    def differentiate(tokens: Tensor, mask: Tensor, segments: Tensor, label: Tensor) -> Tensor:
        loss: Tensor = model(tokens, mask, segments, labels=label.long()).loss
        torch.autograd.backward(loss)
        return loss.detach()

    random, length = np.random.default_rng(SEED), config.max_position_embeddings
    arrays = [random.integers(limit, size=(1, length)) for limit in (config.vocab_size, 2, 2)]
    batch = [torch.tensor(a).int() for a in [*arrays, random.integers(config.num_labels, size=1)]]
    module = export_jax(main, types_of([*batch, *weights.values()]), [])
    convert_to_mhlo(module)
    program = with_checks(
        keep_in_globals(module, "forward", len(batch), list(weights), "(#ml_program.extern)"),
        within(0, types(batch[0:1]), "token", range(config.vocab_size), "mhlo"),
        within(2, types(batch[2:3]), "segment", range(config.type_vocab_size), "mhlo"),
        within(3, types(batch[3:4]), "label", range(config.num_labels), "mhlo"),
    )
    optimizer = torch.optim.SGD(model.parameters(), rate)
    files, losses = training_files(optimizer, [batch] * STEPS, differentiate)
    calls = [(batch, [loss]) for loss in losses[:2]]
    return Export(program, "forward", signature(calls[0]), calls, files=files, records=[seeded])


def masked_sentences(random: Any, vocabulary: int) -> list[Tensor]:
    """A batch of made-up pairs of sentences, in which a few words are common, as in real text."""
    rows, length, most_masked, first_word, mask_token = 2, 128, 20, 1000, 103
    tokens, segments, mask = np.zeros((3, rows, length), np.int32)
    places, words = np.zeros((rows, most_masked), np.int32), np.full((rows, most_masked), -1)
    for row in range(rows):
        used = random.integers(length // 2, length + 1)
        tokens[row, :used] = first_word + random.random(used) ** 8 * (vocabulary - first_word)
        segments[row, used // 2 : used] = mask[row, :used] = 1
        hidden = 1 + random.permutation(used - 1)[: used * 15 // 100]
        places[row, : len(hidden)], words[row, : len(hidden)] = hidden, tokens[row, hidden]
        tokens[row, hidden] = mask_token
    arrays = [tokens, mask, segments, places, words, random.integers(2, size=rows)]
    key = random.integers(2**32, size=2, dtype=np.uint32)
    return [*(torch.tensor(array).int() for array in arrays), torch.from_numpy(key)]


def pretraining_loss(config: Any, weights: dict[str, Array], batch: Sequence[Array]) -> Array:
    tokens, mask, segments, places, words, follows, key = batch
    keys = iter(jax.random.split(key, 1 + 3 * config.num_hidden_layers))
    kept = np.float32(1 - config.hidden_dropout_prob)
    bert = Bert(
        config,
        weights,
        lambda x: jnp.where(jax.random.bernoulli(next(keys), kept, x.shape), x / kept, 0),
    )
    states, head = bert.states(tokens, mask, segments), "cls.predictions"
    hidden = jnp.take_along_axis(states, places[..., None], 1)
    hidden = bert.norm(f"{head}.transform", gelu(bert.dense(f"{head}.transform.dense", hidden)))
    logits = hidden @ weights["embeddings.word_embeddings.weight"].T + weights[f"{head}.bias"]
    of_sentences = cross_entropy(bert.dense("cls.seq_relationship", bert.pooled(states)), follows)
    return cross_entropy(logits, words) + of_sentences


def pretraining() -> Export:
    """Paddle's: a loss with dropout. Its masks are JAX's, so the gradients come from XLA."""
    config = transformers.BertConfig(
        hidden_size=60, num_attention_heads=6, num_hidden_layers=6, layer_norm_eps=1e-5
    )
    weights, rate = weights_of(transformers.BertForPreTraining(config)), 1e-3
    seeded = seed_weights(weights)
    random = np.random.default_rng(SEED)
    batches = [masked_sentences(random, config.vocab_size) for _ in range(STEPS)]
    count = len(batches[0])

    def main(*arguments: Array) -> Array:
        values = dict(zip(weights, arguments[count:], strict=True))
        return pretraining_loss(config, values, arguments[:count])

    gradient = jax.jit(jax.value_and_grad(main, range(count, count + len(weights))))

    def differentiate(*batch: Tensor) -> Tensor:
        loss, gradients = gradient(*(tensor.numpy() for tensor in [*batch, *weights.values()]))
        for weight, values in zip(weights.values(), gradients, strict=True):
            weight.grad = torch.tensor(np.asarray(values))
        return torch.tensor(np.asarray(loss))

    module = export_jax(main, types_of([*batches[0], *weights.values()]), list(weights))
    files, losses = training_files(torch.optim.Adam(weights.values(), rate), batches, differentiate)
    call = batches[0], losses[:1]
    tokens, _, segments, places, words, follows, _ = batches[0]
    program = with_checks(
        str(module),
        within(0, types([tokens]), "token", range(config.vocab_size)),
        within(2, types([segments]), "segment", range(config.type_vocab_size)),
        within(3, types([places]), "place", range(tokens.shape[1])),
        within(4, types([words]), "word", range(-1, config.vocab_size)),
        within(5, types([follows]), "label", range(-1, 2)),
    )
    return Export(
        program,
        "main",
        signature(call),
        [call],
        files=files,
        records=[seeded],
        settings={"optimizer": "adam", "learning_rate": rate},
    )
