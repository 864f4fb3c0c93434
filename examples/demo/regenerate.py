"""Writes minilm/ and tiny/ from sentences.txt: `bench/python examples/demo/regenerate.py`.

Each is a case folder: a program without weights, the sentences as tokens, and PyTorch's embeddings.
"""

from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from safetensors.torch import save_file
from torch import Tensor
from torch.nn.functional import normalize
from torch_mlir import fx, ir

HERE = Path(__file__).resolve().parent
REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"  # As in the tank's minilm-l6.
LENGTH = 16  # Tokens a sentence, with padding.
TINY_WIDTH = 64


def embed(bert: Any, weights: dict[str, Tensor], tokens: Tensor, mask: Tensor) -> Tensor:
    """One unit vector a sentence, along the mean of its tokens' vectors."""
    # Given these two, BERT reads none of its buffers, which torch-mlir cannot export.
    positions, segments = torch.arange(tokens.shape[1]).unsqueeze(0), torch.zeros_like(tokens)
    arguments = {"attention_mask": mask, "position_ids": positions, "token_type_ids": segments}
    states = torch.func.functional_call(bert, weights, tokens, arguments).last_hidden_state
    total = (states * mask.unsqueeze(-1)).sum(dim=1)
    embeddings: Tensor = total * total.square().sum(dim=1, keepdim=True).rsqrt()
    return embeddings


def export_without_weights(bert: Any, tokens: Tensor, mask: Tensor) -> str:
    """The weights become trailing arguments, each marked with its key in the safetensors file."""
    weights = dict(bert.named_parameters())

    class Program(torch.nn.Module):  # type: ignore[misc, unused-ignore]
        def forward(self, tokens: Tensor, mask: Tensor, *values: Tensor) -> Tensor:
            return embed(bert, dict(zip(weights, values, strict=True)), tokens, mask)

    values = [weight.detach() for weight in weights.values()]
    program = fx.export_and_import(
        Program(), tokens, mask, *values, output_type="linalg-on-tensors", func_name="embed"
    )
    with program.context:
        marks = [{}, {}, *({"tope.parameter": ir.StringAttr.get(key)} for key in weights)]
        function = program.body.operations[0]
        function.attributes["arg_attrs"] = ir.ArrayAttr.get([ir.DictAttr.get(m) for m in marks])
    return str(program)


def write_case(folder: Path, bert: Any, tokens: Tensor, mask: Tensor) -> None:
    bert.eval().requires_grad_(False)
    # The golden comes from the model's ordinary call, and so checks `embed` too.
    states = bert(input_ids=tokens, attention_mask=mask).last_hidden_state
    means = torch.stack(
        [row[used.bool()].mean(dim=0) for row, used in zip(states, mask, strict=True)]
    )
    program = export_without_weights(bert, tokens, mask)
    folder.mkdir(exist_ok=True)
    (folder / "model.mlir").write_text(program)
    np.savez(folder / "inputs.npz", tokens.numpy(), mask.numpy())
    np.savez(folder / "golden_out.npz", normalize(means).numpy())


def word_salad(words: Tensor, tokenizer: Any, count: int) -> tuple[Tensor, Tensor]:
    """Random strings of `words`, framed and padded as the tokenizer does it."""
    tokens = words[torch.randint(len(words), (count, LENGTH))]
    ends, places = torch.randint(2, LENGTH, (count, 1)), torch.arange(LENGTH)
    tokens[:, 0] = tokenizer.cls_token_id
    tokens[places == ends] = tokenizer.sep_token_id
    tokens[places > ends] = tokenizer.pad_token_id
    return tokens, (places <= ends).long()


def distil(teacher: Any, tokens: Tensor, mask: Tensor, vocabulary: Tensor) -> Any:
    """A one-layer BERT that imitates the teacher. Its token n is the teacher's vocabulary[n]."""
    with torch.no_grad():
        batches = zip(tokens.split(128), mask.split(128), strict=True)
        targets = torch.cat([embed(teacher, {}, *batch) for batch in batches])
    _, _, directions = torch.linalg.svd(targets, full_matrices=False)
    targets = normalize(targets @ directions[:TINY_WIDTH].T)

    config = transformers.BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=TINY_WIDTH,
        intermediate_size=2 * TINY_WIDTH,
        num_hidden_layers=1,
        num_attention_heads=2,
        max_position_embeddings=LENGTH,
    )
    student = transformers.BertModel(config, add_pooling_layer=False).eval()  # No dropout.
    tokens, steps = torch.searchsorted(vocabulary, tokens), 800
    optimizer = torch.optim.AdamW(student.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=5e-3, total_steps=steps)
    for _ in range(steps):
        rows = torch.randint(len(tokens), (64,))
        loss = (embed(student, {}, tokens[rows], mask[rows]) - targets[rows]).square().sum(1).mean()
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    return student


def main() -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)  # Training then gives the same weights on every run.
    sentences = (HERE / "sentences.txt").read_text().splitlines()
    tokenizer = transformers.AutoTokenizer.from_pretrained(REPOSITORY, revision=REVISION)
    encoded = tokenizer(sentences, padding="max_length", max_length=LENGTH, return_tensors="pt")
    tokens, mask = encoded["input_ids"], encoded["attention_mask"]
    minilm = transformers.BertModel.from_pretrained(
        REPOSITORY, revision=REVISION, add_pooling_layer=False
    )
    write_case(HERE / "minilm", minilm, tokens, mask)

    special = torch.tensor(tokenizer.all_special_ids)
    words = tokens[~torch.isin(tokens, special)].unique()
    vocabulary = torch.cat([special, words]).unique()
    tiny = distil(minilm, *word_salad(words, tokenizer, 2000), vocabulary)
    write_case(HERE / "tiny", tiny, torch.searchsorted(vocabulary, tokens), mask)
    save_file(tiny.state_dict(), HERE / "tiny" / "model.safetensors")


if __name__ == "__main__":
    main()
