"""Writes the data files of this folder: `bench/python examples/fine-tune/regenerate.py`."""

from pathlib import Path

import torch
import transformers
from safetensors.torch import save_file
from torch import Tensor
from torch_mlir import fx, ir

HERE = Path(__file__).resolve().parent
REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"  # As in the tank's minilm-l6.
BATCH, LENGTH = 16, 8

# A line for each topic, and then the words that belong to none. Each word is one token.
WORDS = """\
dog horse sheep lion rabbit wolf eagle snake monkey deer whale frog cat tiger goat owl
bread cheese soup rice cake butter pasta salad pie sugar sandwich bacon pizza cookie sauce honey
car truck train boat bicycle taxi tractor airplane van ferry wagon jeep bus ship tram helicopter
piano violin drum flute song opera jazz trumpet choir melody cello concert guitar harp band tune
the a this that my our some another is was here there today again very with
"""


def main() -> None:
    torch.manual_seed(0)
    bert = transformers.BertModel.from_pretrained(
        REPOSITORY, revision=REVISION, add_pooling_layer=False
    ).eval()
    *topics, _ = rows = [line.split() for line in WORDS.splitlines()]
    head = torch.nn.Linear(bert.config.hidden_size, len(topics)).state_dict(prefix="classifier.")
    weights = {key: value.detach() for key, value in bert.named_parameters()}

    class Classifier(torch.nn.Module):  # type: ignore[misc, unused-ignore]
        def forward(self, tokens: Tensor, *values: Tensor) -> Tensor:
            # Given these two, BERT reads none of its buffers, which torch-mlir cannot export.
            given = {
                "position_ids": torch.arange(LENGTH).unsqueeze(0),
                "token_type_ids": torch.zeros_like(tokens),
            }
            own = dict(zip(weights, values[:-2], strict=True))
            states = torch.func.functional_call(bert, own, tokens, given).last_hidden_state
            logits: Tensor = torch.nn.functional.linear(states.mean(dim=1), *values[-2:])
            return logits

    tokens, every = torch.zeros(BATCH, LENGTH, dtype=torch.long), weights | head
    program = fx.export_and_import(
        Classifier(), tokens, *every.values(), output_type="linalg-on-tensors"
    )
    with program.context:
        marks = [{}, *({"tope.parameter": ir.StringAttr.get(key)} for key in every)]
        function = program.body.operations[0]
        function.attributes["arg_attrs"] = ir.ArrayAttr.get([ir.DictAttr.get(m) for m in marks])
    (HERE / "model.mlir").write_text(str(program))
    save_file(head, HERE / "head.safetensors")
    vocabulary = transformers.AutoTokenizer.from_pretrained(REPOSITORY, revision=REVISION).vocab
    lines = (" ".join(f"{word} {vocabulary[word]}" for word in row) + "\n" for row in rows)
    (HERE / "words.txt").write_text("".join(lines))


if __name__ == "__main__":
    main()
