"""Finds the lines of a file that are nearest in meaning to a question, with MiniLM."""

import argparse

import numpy as np
import tope
from numpy.typing import NDArray
from tokenizers import Tokenizer

BATCH = 32
LONGEST = 256  # The model was trained on no more tokens than this.


def embed(model: tope.Module, tokenizer: Tokenizer, texts: list[str]) -> NDArray[np.float32]:
    """A unit vector for each text: the mean of its tokens' states."""
    encoded = tokenizer.encode_batch(texts)
    mask = np.array([text.attention_mask for text in encoded])
    states = model([text.ids for text in encoded], mask)
    sums = (states * mask[:, :, None]).sum(axis=1)
    return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True), np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=argparse.FileType(encoding="utf-8-sig", errors="replace"))
    parser.add_argument("question")
    parser.add_argument("--top", type=int, default=3, help="how many lines to show")
    flags = parser.parse_args()
    lines = [line.strip() for line in flags.file if line.strip()]
    if not lines:
        parser.error("the file has no text")

    entry = tope.tank.get("minilm-l6")
    model = tope.compile(entry)
    tokenizer = Tokenizer.from_file(str(entry.folder / "tokenizer.json"))
    tokenizer.enable_padding()
    tokenizer.enable_truncation(LONGEST)

    batches = [lines[start : start + BATCH] for start in range(0, len(lines), BATCH)]
    vectors = np.concatenate([embed(model, tokenizer, batch) for batch in batches])
    scores = vectors @ embed(model, tokenizer, [flags.question])[0]
    for index in np.argsort(-scores)[: flags.top]:
        print(f"{scores[index]:.3f}  {lines[index]}")


if __name__ == "__main__":
    main()
