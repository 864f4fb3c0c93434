"""The training steps that are measured, and their files.

A step's folder holds `loss.mlir` with `weights.npz`, JAX's whole `step.mlir` with `state.npz`,
`data.npz`, and JAX's first losses. Weights have the names that Transformers gives them.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from case import Array

CHECKED_STEPS = 3
FEED_FORWARD, POSITIONS, EPSILON = 3072, 512, 1e-5


@dataclass(frozen=True)
class Step:
    vocabulary: int
    hidden: int
    heads: int
    layers: int
    batch: int
    length: int
    classes: int
    masked: int  # The tokens to predict; 0 for a classifier.
    optimizer: str
    rate: float
    aim: float  # Tope's speed over the fastest peer's.

    @property
    def head(self) -> str:
        return "cls.seq_relationship" if self.masked else "classifier"


STEPS = {
    "bert-classifier-step": Step(100, 768, 12, 2, 1, 512, 5, 0, "sgd", 0.01, aim=1.3),
    "bert-pretrain-step": Step(30522, 60, 6, 6, 2, 128, 2, 40, "adam", 1e-3, aim=2),
}


def initial_weights(step: Step) -> dict[str, Array]:
    """A layer's matrix is [inputs, outputs], as is usual in JAX."""
    random, width = np.random.default_rng(0), step.hidden
    tables = {"word": step.vocabulary, "position": POSITIONS, "token_type": 2}
    dense = {"bert.pooler.dense": (width, width), step.head: (width, step.classes)}
    norms = ["bert.embeddings"]
    for layer in (f"bert.encoder.layer.{index}" for index in range(step.layers)):
        for part in "self.query", "self.key", "self.value", "output.dense":
            dense[f"{layer}.attention.{part}"] = width, width
        dense[f"{layer}.intermediate.dense"] = width, FEED_FORWARD
        dense[f"{layer}.output.dense"] = FEED_FORWARD, width
        norms += f"{layer}.attention.output", f"{layer}.output"
    weights: dict[str, Array] = {}
    if step.masked:
        dense["cls.predictions.transform.dense"] = width, width
        norms.append("cls.predictions.transform")
        weights["cls.predictions.bias"] = np.zeros(step.vocabulary)
    for name, rows in tables.items():
        weights[f"bert.embeddings.{name}_embeddings.weight"] = random.normal(0, 0.02, (rows, width))
    for name, shape in dense.items():
        weights[f"{name}.weight"] = random.normal(0, 0.02, shape)
        weights[f"{name}.bias"] = np.zeros(shape[1])
    for name in norms:
        weights[f"{name}.LayerNorm.weight"] = np.ones(width)
        weights[f"{name}.LayerNorm.bias"] = np.zeros(width)
    return {name: weights[name].astype(np.float32) for name in sorted(weights)}


def batch_of(step: Step) -> list[Array]:
    """Tokens, mask, segments and labels; then the places and the words of masked tokens."""
    random, shape = np.random.default_rng(1), (step.batch, step.length)
    arrays = [random.integers(step.vocabulary, size=shape), np.ones(shape)]
    arrays += random.integers(2, size=shape), random.integers(step.classes, size=step.batch)
    if step.masked:
        arrays.append(random.choice(step.batch * step.length, step.masked, replace=False))
        arrays.append(random.integers(step.vocabulary, size=step.masked))
    return [array.astype(np.int32) for array in arrays]


def exported(models: Path, name: str) -> Path:
    """The step's folder, which is made if need be."""
    folder = models / name
    if not (folder / "losses.npy").exists():
        import training_jax

        folder.mkdir(parents=True, exist_ok=True)
        training_jax.export(STEPS[name], folder)
    return folder
