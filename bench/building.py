"""What the full-size and the small PyTorch models are built with. It imports PyTorch."""

from collections.abc import Iterable, Sequence
from typing import Any

import torch


class OneOutput(torch.nn.Module):  # type: ignore[misc, unused-ignore]
    """Gives a Hugging Face model positional inputs, and keeps only its first output."""

    def __init__(self, model: Any, names: Sequence[str], **settings: Any) -> None:
        super().__init__()
        self.model, self.names, self.settings = model, names, settings

    def forward(self, *inputs: Any) -> Any:
        return self.model(**dict(zip(self.names, inputs, strict=True)), **self.settings)[0]


def padding_mask(batch: int, length: int) -> Any:
    """The last eighth of each sequence is padding."""
    return (torch.arange(length) < length - length // 8).long().repeat(batch, 1)


def calibrate(module: Any, *inputs: Any) -> None:
    """Sets each batch norm's statistics from one batch, or random activations would fade away."""
    module.eval()
    for part in module.modules():
        if isinstance(part, torch.nn.BatchNorm2d):
            part.train().momentum = 1.0
    with torch.no_grad():
        module(*inputs)
    module.eval()


def channels_last(inputs: Iterable[Any]) -> tuple[Any, ...]:
    """With images in the layout in which PyTorch's convolutions are fastest."""
    return tuple(x.to(memory_format=torch.channels_last) if x.dim() == 4 else x for x in inputs)
