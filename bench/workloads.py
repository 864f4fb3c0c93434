"""The models that are measured. To add one, add a row to WORKLOADS, or to FROM_CORPUS.

PyTorch is imported only where a model is built, which keeps it out of other engines' processes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

Model = tuple[Any, tuple[Any, ...]]  # A torch.nn.Module that returns one tensor, and its inputs.

IMAGE = (3, 224, 224)


@dataclass(frozen=True)
class Workload:
    make: Callable[[], Model]
    tolerance: float  # The largest absolute error that any engine may have against PyTorch.

    def build(self) -> Model:
        """The same weights and inputs every time."""
        import torch

        torch.manual_seed(0)
        module, inputs = self.make()
        return module.eval().requires_grad_(False), inputs


def text_encoder(repository: str, batch: int, length: int) -> Model:
    import torch
    import transformers
    from building import OneOutput, padding_mask

    model = transformers.AutoModel.from_pretrained(repository)
    tokens = torch.randint(model.config.vocab_size, (batch, length))
    return OneOutput(model, ["input_ids", "attention_mask"]), (tokens, padding_mask(batch, length))


def language_model(repository: str, length: int) -> Model:
    """The logits at every position of a prompt."""
    import torch
    import transformers
    from building import OneOutput

    model = transformers.AutoModelForCausalLM.from_pretrained(repository)
    tokens = torch.randint(model.config.vocab_size, (1, length))
    return OneOutput(model, ["input_ids"], use_cache=False), (tokens,)


def image_classifier(repository: str) -> Model:
    import torch
    import transformers
    from building import OneOutput

    model = transformers.AutoModelForImageClassification.from_pretrained(repository)
    return OneOutput(model, ["pixel_values"]), (torch.randn(1, *IMAGE),)


def untrained_classifier(name: str) -> Model:
    import torch
    import torchvision
    from building import calibrate

    model = torchvision.models.get_model(name, weights=None)
    calibrate(model, torch.randn(8, *IMAGE))
    return model, (torch.randn(1, *IMAGE),)


MINILM = "sentence-transformers/all-MiniLM-L12-v2"
BERT = "google-bert/bert-base-uncased"


WORKLOADS = {
    "minilm-l12": Workload(partial(text_encoder, MINILM, 1, 128), tolerance=2e-5),
    "gpt2-64": Workload(partial(language_model, "openai-community/gpt2", 64), tolerance=1e-3),
    "resnet50": Workload(partial(image_classifier, "microsoft/resnet-50"), tolerance=1e-4),
    "mobilenet-v2": Workload(partial(untrained_classifier, "mobilenet_v2"), tolerance=1e-4),
    "vit-b16": Workload(partial(image_classifier, "google/vit-base-patch16-224"), tolerance=1e-4),
    "bert-base-8x128": Workload(partial(text_encoder, BERT, 8, 128), tolerance=2e-4),
    "bert-base-1x512": Workload(partial(text_encoder, BERT, 1, 512), tolerance=2e-4),
    "efficientnet-b0": Workload(partial(untrained_classifier, "efficientnet_b0"), tolerance=1e-4),
    "minilm-l12-short": Workload(partial(text_encoder, MINILM, 1, 16), tolerance=2e-5),
    "minilm-l12-batch": Workload(partial(text_encoder, MINILM, 7, 128), tolerance=4e-5),
}

# Case folders, by their place in $TOPE_CORPUS.
FROM_CORPUS = {
    "mobilenet-v2-int8": "conformance/tflite",
    "wake-words-int8": "conformance/tflite",
    "kalman": "workloads",
    "ode-gradient": "workloads",
    "ode": "workloads",
    "rnn": "workloads",
}

NAMES = [*WORKLOADS, *FROM_CORPUS]
CORE = ["minilm-l12", "gpt2-64", "resnet50", "mobilenet-v2"]
FURTHER = ["vit-b16", "bert-base-8x128", "bert-base-1x512", "efficientnet-b0", "minilm-l12-short"]
QUANTISED = ["mobilenet-v2-int8", "wake-words-int8"]
LOOPS = ["kalman", "ode-gradient", "ode", "rnn"]
