"""What a camera, a screen and a JPEG do to a board."""

import io
import random
from random import uniform

import numpy as np
from PIL import Image, ImageFilter

from board import SIDE


def resized(image: Image.Image, side: float) -> Image.Image:
    return image.resize((round(side),) * 2, Image.Resampling.BILINEAR)


def compressed(image: Image.Image) -> Image.Image:
    saved = io.BytesIO()
    image.save(saved, "JPEG", quality=random.randint(45, 95))
    return Image.open(saved)


def striped(image: Image.Image) -> Image.Image:
    """The moiré of a photographed screen."""
    y, x = np.mgrid[: image.height, : image.width].astype(np.float32)
    angle = random.gauss(random.choice([0, 0, 1.57]), 0.25)
    phase = (x * np.cos(angle) + y * np.sin(angle) + uniform(0, 20) * np.sin(y / 90)) * 6.28 / uniform(3, 30)
    stripes = np.sin(phase[..., None].astype(np.float32) + np.arange(3, dtype=np.float32) * uniform(0, 1.5))
    return Image.fromarray((np.array(image) * (1 - uniform(0.02, 0.13) * (1 + stripes))).astype(np.uint8))


def photographed(image: Image.Image) -> Image.Image:
    def blotches(count: int) -> np.ndarray:
        coarse = Image.fromarray(np.random.rand(count, count).astype(np.float32))
        return np.array(coarse.resize((SIDE, SIDE), Image.Resampling.BICUBIC))[..., None]

    shadow = np.clip((blotches(5) - 0.5) * uniform(1, 25), 0, 1) * uniform(0, 0.55)
    pixels = np.array(image.filter(ImageFilter.GaussianBlur(uniform(0.1, 1.35) ** 2))) * (1 - shadow)
    pixels += (blotches(random.choice([120, 230, 460])) - 0.5) * uniform(2, 20)
    taken = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    return resized(compressed(resized(taken, SIDE * uniform(0.55, 1.2))), SIDE)
