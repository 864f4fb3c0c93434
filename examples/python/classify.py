"""Names what a picture shows, with ResNet-50."""

import argparse
import json

import numpy as np
import tope
from numpy.typing import NDArray
from PIL import Image, ImageOps

# As the model's publisher prepares a picture.
SHORT_SIDE, CROP = 256, 224
MEAN, DEVIATION = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]


def read_picture(path: str) -> NDArray[np.float32]:
    with Image.open(path) as file:
        picture = ImageOps.exif_transpose(file).convert("RGB")
    width, height = (side * SHORT_SIDE // min(picture.size) for side in picture.size)
    pixels = np.asarray(picture.resize((width, height), Image.Resampling.BICUBIC)) / 255
    top, left = (height - CROP) // 2, (width - CROP) // 2
    middle = (pixels[top : top + CROP, left : left + CROP] - MEAN) / DEVIATION
    return np.asarray(middle.transpose(2, 0, 1)[None], np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture")
    parser.add_argument("--top", type=int, default=5, help="how many labels to show")
    flags = parser.parse_args()
    try:
        pixels = read_picture(flags.picture)
    except OSError as error:
        parser.error(str(error))

    entry = tope.tank.get("resnet50")
    labels = json.loads((entry.folder / "config.json").read_bytes())["id2label"]
    logits = tope.compile(entry)(pixels)[0]
    shares = np.exp(logits - logits.max())
    for index in np.argsort(-shares)[: flags.top]:
        print(f"{shares[index] / shares.sum():.3f}  {labels[str(index)]}")


if __name__ == "__main__":
    main()
