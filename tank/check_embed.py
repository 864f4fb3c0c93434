"""Compares examples/embed.c with PyTorch: `bench/python tank/check_embed.py BUILD`.

The example gets one saved module, an empty cache and no PATH, so it can compile nothing.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import torch
import transformers

NAME, REPOSITORY = "minilm-l6", "sentence-transformers/all-MiniLM-L6-v2"
BATCHES, MOST_TOKENS, TOLERANCE = (1, 2, 3, 7, 32), 256, 2e-5
ODD_SENTENCES = [
    "",
    "Café déjà vu: ÅNGSTRÖM's naïve İstanbul, straße!",
    "東京と北京 한국어 Ελληνικά русский العربية हिन्दी",
    "\ufefftabs\tand\u00a0spaces\u2003and zero\u200bwidth \ufffd marks\r",
    "“Quotes”—dashes… $5+3=8 a_b@c.org 50% ½ €9 🙂",
    f"unaffable {'x' * 100} {'y' * 101}",
]


def sentences() -> list[str]:
    """The manual's words, in runs from one word to past the limit."""
    words = (Path(__file__).parent.parent / "docs" / "tank.md").read_text().split()
    counts = [*range(1, 25), 31, 40, 53, 64, 90, 130, 400]
    return ODD_SENTENCES + [" ".join(words[count : 2 * count]) for count in counts]


def expected_embeddings(lines: list[str]) -> torch.Tensor:
    tokenizer = transformers.AutoTokenizer.from_pretrained(REPOSITORY)
    model = transformers.AutoModel.from_pretrained(REPOSITORY).eval().requires_grad_(False)
    encoded = (
        tokenizer(line, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
        for line in lines
    )
    means = [model(**tokens).last_hidden_state.mean(dim=1) for tokens in encoded]
    return torch.nn.functional.normalize(torch.cat(means))


def main() -> None:
    build, lines = Path(sys.argv[1]).resolve(), sentences()
    expected = expected_embeddings(lines).numpy()
    folder = subprocess.check_output([build / "tope", "tank", "get", NAME], text=True).strip()
    with tempfile.TemporaryDirectory() as scratch:
        module = f"{scratch}/model.tope"
        subprocess.check_call([build / "tope", "compile", NAME, "-o", module])
        for batch in BATCHES:
            run = subprocess.run(
                [str(build / "tope_embed"), module, f"{folder}/vocab.txt", str(batch)],
                input="\n".join(lines),
                env={"PATH": scratch, "TOPE_CACHE": scratch},
                capture_output=True,
                encoding="utf-8",
                check=False,
            )
            if run.returncode or run.stderr:  # A warning means that it missed the compiler.
                sys.exit(f"batches of {batch}: {run.stderr}")
            errors = np.abs(np.loadtxt(run.stdout.splitlines()) - expected).max(axis=1)
            print(f"batches of {batch}: largest error {errors.max():.2g}")
            if not errors.max() <= TOLERANCE:
                sys.exit(f"it differs from PyTorch on {lines[errors.argmax()]!r}")


if __name__ == "__main__":
    main()
