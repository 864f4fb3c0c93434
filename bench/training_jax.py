"""BERT's loss and its whole training step in JAX."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from case import whole
from training_steps import CHECKED_STEPS, EPSILON, Step, batch_of, initial_weights

Weights = dict[str, Any]

BETA1, BETA2 = 0.9, 0.999


def dense(weights: Weights, name: str, x: Any) -> Any:
    return jnp.matmul(x, weights[f"{name}.weight"]) + weights[f"{name}.bias"]


def norm(weights: Weights, name: str, x: Any) -> Any:
    standard = jax.nn.standardize(x, epsilon=EPSILON, algorithm="stable")
    return standard * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]


def activated(weights: Weights, name: str, x: Any) -> Any:
    return jax.nn.gelu(dense(weights, name, x), approximate=False)


def layer(step: Step, weights: Weights, name: str, x: Any, bias: Any) -> Any:
    def heads(part: str) -> Any:
        projected = dense(weights, f"{name}.attention.self.{part}", x)
        return projected.reshape(step.batch, step.length, step.heads, -1)

    scores = jnp.einsum("nihc,njhc->nhij", heads("query"), heads("key"))
    shares = jax.nn.softmax(scores * (step.heads / step.hidden) ** 0.5 + bias)
    mixed = jnp.einsum("nhij,njhc->nihc", shares, heads("value")).reshape(x.shape)
    x += dense(weights, f"{name}.attention.output.dense", mixed)
    x = norm(weights, f"{name}.attention.output", x)
    x += dense(weights, f"{name}.output.dense", activated(weights, f"{name}.intermediate.dense", x))
    return norm(weights, f"{name}.output", x)


def surprise(logits: Any, labels: Any) -> Any:
    return -jax.nn.log_softmax(logits)[jnp.arange(len(labels)), labels].mean()


def loss_of(step: Step, weights: Weights, *batch: Any) -> Any:
    tokens, mask, segments, labels, *masked = batch
    words, places, kinds = (
        weights[f"bert.embeddings.{name}_embeddings.weight"]
        for name in ("word", "position", "token_type")
    )
    x = norm(weights, "bert.embeddings", words[tokens] + kinds[segments] + places[: step.length])
    bias = jnp.where(mask, 0.0, -1e9).reshape(step.batch, 1, 1, step.length)
    for index in range(step.layers):
        x = layer(step, weights, f"bert.encoder.layer.{index}", x, bias)
    pooled = jnp.tanh(dense(weights, "bert.pooler.dense", x[:, 0]))
    loss = surprise(dense(weights, step.head, pooled), labels)
    if not masked:
        return loss
    x = activated(weights, "cls.predictions.transform.dense", x.reshape(-1, step.hidden)[masked[0]])
    logits = norm(weights, "cls.predictions.transform", x) @ words.T
    return loss + surprise(logits + weights["cls.predictions.bias"], masked[1])


def initial_state(step: Step) -> tuple[Any, ...]:
    weights = initial_weights(step)
    if step.optimizer == "sgd":
        return (weights,)
    return weights, *(jax.tree.map(np.zeros_like, weights) for _ in range(2)), np.float32(0)


def adam(rate: float, state: tuple[Any, ...], gradients: Weights) -> tuple[Any, ...]:
    """With PyTorch's formula."""
    weights, means, squares, count = state
    count += 1
    means = {k: BETA1 * means[k] + (1 - BETA1) * g for k, g in gradients.items()}
    squares = {k: BETA2 * squares[k] + (1 - BETA2) * g * g for k, g in gradients.items()}
    size, spread = rate / (1 - BETA1**count), jax.lax.rsqrt(1 - BETA2**count)
    changes = {k: means[k] / (jnp.sqrt(squares[k]) * spread + 1e-8) for k in gradients}
    return {k: weights[k] - size * changes[k] for k in gradients}, means, squares, count


def whole_step(step: Step, state: tuple[Any, ...], *batch: Any) -> tuple[Any, Any]:
    loss, gradients = jax.value_and_grad(partial(loss_of, step))(state[0], *batch)
    if step.optimizer == "adam":
        return adam(step.rate, state, gradients), loss
    return ({k: state[0][k] - step.rate * g for k, g in gradients.items()},), loss


def stepper(step: Step) -> Callable[[], float]:
    """Runs on XLA, which may update the state in place."""
    compiled = jax.jit(partial(whole_step, step), donate_argnums=0)
    state, batch = jax.device_put((initial_state(step), batch_of(step)), may_alias=False)

    def take_step() -> float:
        nonlocal state
        state, loss = jax.block_until_ready(compiled(state, *batch))
        return float(loss)

    return take_step


def export(step: Step, folder: Path) -> None:
    """The losses are written last, and so say that the folder is complete."""
    state, batch = initial_state(step), batch_of(step)
    for name, function, first in ("loss", loss_of, state[0]), ("step", whole_step, state):
        lowered = jax.jit(partial(function, step), keep_unused=True).lower(first, *batch)
        (folder / f"{name}.mlir").write_text(lowered.as_text())
    np.savez(folder / "weights.npz", **state[0])
    np.savez(folder / "state.npz", *jax.tree.leaves(state))
    np.savez(folder / "data.npz", *batch)
    take_step = stepper(step)
    with whole(folder / "losses.npy") as draft:
        np.save(draft, [take_step() for _ in range(CHECKED_STEPS)])
