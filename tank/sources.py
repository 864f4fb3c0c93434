"""The published models whose weights the catalogue uses, each at a fixed revision."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import transformers
from huggingface_hub import hf_hub_download

WEIGHTS = "model.safetensors"


@dataclass(frozen=True)
class Source:
    repository: str
    revision: str
    licence: str = "Apache-2.0"

    @property
    def page(self) -> str:
        return f"https://huggingface.co/{self.repository}"

    def file(self, name: str) -> Path:
        return Path(hf_hub_download(self.repository, name, revision=self.revision))

    def tokenizer(self) -> Any:
        return transformers.AutoTokenizer.from_pretrained(self.repository, revision=self.revision)

    def load(self, kind: Any, **options: Any) -> Any:
        model = kind.from_pretrained(self.repository, revision=self.revision, **options)
        return model.eval().requires_grad_(False)


MINILM_L6 = Source(
    "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
)
MINILM_L12 = Source(
    "sentence-transformers/all-MiniLM-L12-v2", "a50ef00143b4d5391434df20ae11632588ac25be"
)
BERT = Source("google-bert/bert-base-uncased", "86b5e0934494bd15c9632b12f734a8a67f723594")
DISTILBERT = Source(
    "distilbert/distilbert-base-uncased-finetuned-sst-2-english",
    "714eb0fa89d2f80546fda750413ed43d93601a13",
)
T5 = Source("google-t5/t5-small", "df1b051c49625cf57a3d0d8d3863ed4d13564fe4")
RESNET = Source("microsoft/resnet-50", "34c2154c194f829b11125337b98c8f5f9965ff19")
VIT = Source("google/vit-base-patch16-224", "3f49326eb077187dfe1c2a2bb15fbd74e6ab91e3")
GPT2 = Source("openai-community/gpt2", "607a30d783dfa663caf39e06633721c8d4cfcd7e", "MIT")
WHISPER = Source("openai/whisper-tiny", "169d4a4341b33bc18d8881c4b69c2e104e1cc0af")
