"""The examples and a whole BERT, against Hugging Face's models. These download 2 GB."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from numpy.testing import assert_allclose
from package import ROOT, environment, tope
from PIL import Image

MINILM = "sentence-transformers/all-MiniLM-L6-v2"


def run(script, *words):
    words = [sys.executable, ROOT / "examples" / script, *words]
    return subprocess.check_output(words, env=environment(), text=True)


def scores(printed):
    return {text: float(score) for score, text in re.findall(r"(\S+)  (.*)", printed)}


@torch.no_grad()
def test_search():
    lines = ["Cats sleep for most of the day.", "Take an umbrella: storms are coming.", "Été"]
    Path("lines.txt").write_bytes(("\ufeff" + "\r\n\r\n".join(lines)).encode())
    found = scores(run("python/search.py", "lines.txt", "Is it going to rain?"))
    tokenizer = transformers.AutoTokenizer.from_pretrained(MINILM)
    model = transformers.AutoModel.from_pretrained(MINILM)

    def embed(text):
        return model(**tokenizer(text, return_tensors="pt")).last_hidden_state.mean(1)

    assert next(iter(found)) == lines[1]
    for line, score in found.items():
        expected = torch.cosine_similarity(embed(line), embed("Is it going to rain?")).item()
        assert score == pytest.approx(expected, abs=1e-3)


def test_generate():
    tokenizer = transformers.AutoTokenizer.from_pretrained("openai-community/gpt2")
    model = transformers.AutoModelForCausalLM.from_pretrained("openai-community/gpt2")
    prompt = "The capital of France is"
    tokens = model.generate(**tokenizer(prompt, return_tensors="pt"), max_new_tokens=12)
    assert run("python/generate.py", prompt, "--tokens=12") == tokenizer.decode(tokens[0]) + "\n"


@torch.no_grad()
def test_classify():
    rows, columns = np.mgrid[:300, :410]
    squares = (rows // 40 + columns // 40) % 2
    picture = Image.fromarray(np.uint8(np.stack([squares * 255, squares * 220, rows // 2], -1)))
    picture.save("picture.png")
    prepare = transformers.AutoImageProcessor.from_pretrained("microsoft/resnet-50")
    model = transformers.AutoModelForImageClassification.from_pretrained("microsoft/resnet-50")
    share, index = model(**prepare(picture, return_tensors="pt")).logits.softmax(1).max(1)
    found = scores(run("python/classify.py", "picture.png", "--top=1"))
    assert found == {model.config.id2label[index.item()]: pytest.approx(share.item(), abs=0.01)}


@pytest.fixture(params=["shark", "amdshark"])
def run_as(request):
    """Runs one of SHARK's programs with one package's names."""

    def run_renamed(script, *words):
        source = (ROOT / "examples/shark" / script).read_text()
        source = source.replace("amdshark", "shark").replace("AMDShark", "Shark")
        if request.param == "amdshark":
            source = source.replace("shark", "amdshark").replace("Shark", "AMDShark")
        Path(script).write_text(source)
        return run(Path(script).resolve(), *words)

    return run_renamed


def test_sharks_minilm(run_as):
    result, golden, random = map(ast.literal_eval, re.findall(r": (.*)", run_as("minilm.py")))
    assert_allclose(result, golden, 1e-3, 1e-4)
    assert np.shape(random) == (1, 2) and np.isfinite(random).all() and random != result


def test_sharks_gpt2(run_as):
    assert run_as("gpt2_tflite.py").endswith("13 results match\n")


def test_sharks_training(run_as):
    loss = float(re.match(r"loss: (.*)\ntime: .*\ntime/iter: ", run_as("bert_training.py"))[1])
    assert_allclose(
        loss, np.load(tope.tank.get("bert-classifier").folder / "losses.npy")[-1], 1e-3, 1e-4
    )


@torch.no_grad()
def test_one_bert_at_lengths_from_1_to_512():
    model = transformers.BertModel.from_pretrained("google-bert/bert-base-uncased")

    def tokens(length):
        ids = torch.randint(
            1000, 30000, (1, length), generator=torch.Generator().manual_seed(length)
        )
        return {
            "input_ids": ids,
            "attention_mask": (torch.arange(length)[None] <= 0.9 * length).long(),
        }

    module = tope.compile(model, tokens(8), dynamic=[1])
    module.save("bert.tope")
    loaded = tope.load("bert.tope")
    Path("bert.tope").unlink()
    for length in 1, 2, 7, 64, 129, 511, 512:
        expected = model(**tokens(length))
        for found in module(**tokens(length)), loaded(**tokens(length)):
            assert_allclose(found.last_hidden_state, expected.last_hidden_state, 1e-3, 1e-4)
            assert_allclose(found.pooler_output, expected.pooler_output, 1e-3, 1e-4)
