"""BERT in JAX, under the names that Transformers gives its weights. torch-mlir can export neither a
dynamic length nor a training step."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from exporting import Array


def gelu(x: Array) -> Array:
    return x * 0.5 * (1 + jax.lax.erf(x * 0.5**0.5))


def layer_norm(x: Array, scale: Array, shift: Array, epsilon: float) -> Array:
    centred = x - x.mean(-1, keepdims=True)
    spread = (centred * centred).mean(-1, keepdims=True)
    return centred * jax.lax.rsqrt(spread + epsilon) * scale + shift


@dataclass(frozen=True)
class Bert:
    config: Any
    weights: dict[str, Array]
    dropout: Callable[[Array], Array] = lambda x: x

    def dense(self, name: str, x: Array) -> Array:
        product = jnp.einsum("...i,oi->...o", x, self.weights[f"{name}.weight"])
        return product + self.weights[f"{name}.bias"]

    def norm(self, name: str, x: Array) -> Array:
        scale, shift = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return layer_norm(x, scale, shift, self.config.layer_norm_eps)

    def layer(self, name: str, x: Array, bias: Array) -> Array:
        heads = self.config.num_attention_heads
        width = self.config.hidden_size // heads
        q, k, v = (
            self.dense(f"{name}.attention.self.{part}", x)
            .reshape(*x.shape[:2], heads, width)
            .transpose(0, 2, 1, 3)
            for part in ("query", "key", "value")
        )
        shares = jax.nn.softmax(jnp.einsum("bhqd,bhkd->bhqk", q, k) * width**-0.5 + bias)
        mixed = jnp.einsum("bhqk,bhkd->bhqd", self.dropout(shares), v)
        mixed = mixed.transpose(0, 2, 1, 3).reshape(x.shape)
        change = self.dense(f"{name}.attention.output.dense", mixed)
        x = self.norm(f"{name}.attention.output", x + self.dropout(change))
        inner = gelu(self.dense(f"{name}.intermediate.dense", x))
        change = self.dense(f"{name}.output.dense", inner)
        return self.norm(f"{name}.output", x + self.dropout(change))

    def states(self, tokens: Array, mask: Array, segments: Array = 0) -> Array:
        x = jnp.take(self.weights["embeddings.word_embeddings.weight"], tokens, axis=0)
        x += self.weights["embeddings.token_type_embeddings.weight"][segments]
        x += self.weights["embeddings.position_embeddings.weight"][: tokens.shape[1]]
        x = self.dropout(self.norm("embeddings", x))
        bias = jnp.where(mask != 0, np.float32(0), np.finfo(np.float32).min)[:, None, None, :]
        for index in range(self.config.num_hidden_layers):
            x = self.layer(f"encoder.layer.{index}", x, bias)
        return x

    def pooled(self, states: Array) -> Array:
        return jnp.tanh(self.dense("pooler.dense", states[:, 0]))
