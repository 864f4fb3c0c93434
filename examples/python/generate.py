"""Continues a text with GPT-2. The module keeps the earlier tokens' keys and values."""

import argparse

import numpy as np
import tope
from tokenizers import Tokenizer
from tokenizers.decoders import DecodeStream

PLACES = 1024
END_OF_TEXT = 50256


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompt")
    parser.add_argument("--tokens", type=int, default=40, help="how many to add, at most")
    parser.add_argument("--temperature", type=float, default=0, help="0 takes the likeliest")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args()

    entry = tope.tank.get("gpt2")
    tokenizer = Tokenizer.from_file(str(entry.folder / "tokenizer.json"))
    unread = tokenizer.encode(flags.prompt).ids or [END_OF_TEXT]
    if len(unread) + flags.tokens > PLACES:
        parser.error(f"the prompt and --tokens come to more than GPT-2's {PLACES} places")
    model = tope.compile(entry)
    random = np.random.default_rng(flags.seed)
    text = DecodeStream(skip_special_tokens=True)  # A character may take several tokens.

    print(flags.prompt, end="", flush=True)
    position = 0
    for _ in range(flags.tokens):
        logits = model([unread], position)[0]
        position += len(unread)
        # The largest of the logits plus Gumbel noise is a sample of their softmax.
        token = int(np.argmax(logits + flags.temperature * random.gumbel(size=logits.shape)))
        if token == END_OF_TEXT:
            break
        print(text.step(tokenizer, token) or "", end="", flush=True)
        unread = [token]
    print()


if __name__ == "__main__":
    main()
