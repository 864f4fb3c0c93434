"""`tope import`, of small models with random weights."""

import json

import pytest
import torch
import transformers
from numpy.testing import assert_allclose
from package import tope
from tope._import import main

SIZES = {"num_hidden_layers": 1, "num_attention_heads": 2, "hidden_size": 16}
TOKENS = {"input_ids": torch.tensor([[3, 1, 4, 1, 5]]), "attention_mask": torch.ones(1, 5).long()}


@pytest.mark.parametrize(
    ("kind", "sizes", "inputs"),
    [
        ("BertForMaskedLM", SIZES, {**TOKENS, "token_type_ids": torch.zeros(1, 5).long()}),
        ("GPT2LMHeadModel", SIZES, TOKENS),
        (
            "ViTForImageClassification",
            {**SIZES, "image_size": 32},
            {"pixel_values": torch.rand(3, 3, 32, 32)},
        ),
    ],
)
def test_an_imported_model_runs_by_name_at_other_sizes(kind, sizes, inputs, capsys):
    kind = getattr(transformers, kind)
    model = kind(kind.config_class(**sizes)).eval()
    model.save_pretrained("saved")
    assert main(["saved", "--name=acme/model", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["path"].endswith("acme_model")
    tope.check("acme/model")
    found = tope.compile("acme/model")(**inputs)
    assert_allclose(found.logits, model(**inputs).logits.detach(), 1e-3, 1e-4)


def test_a_folder_without_a_model(tmp_path, capsys):
    assert main([str(tmp_path)]) == 2
    assert "cannot load" in capsys.readouterr().err
