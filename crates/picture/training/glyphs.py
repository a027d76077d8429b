"""Single digits as masks: in print, and in three kinds of handwriting."""

import random
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from strokes import draw_strokes

FONTS = Path("/usr/share/fonts")
PRINT_FAMILIES = [
    "Caladea", "Carlito", "C059", "DejaVuSans", "DejaVuSerif", "EBGaramond", "Inter-", "Lato", "LeagueSpartan",
    "LiberationMono", "LiberationSans", "LiberationSerif", "NimbusRoman", "NimbusSans",
    "OldStandard", "OpenSans", "Oxygen", "P052", "Quicksand", "Roboto", "URWBookman", "URWGothic",
    "Andika", "Cabin", "Cantarell", "Comfortaa", "Dosis", "JetBrainsMono-", "Jura", "Karla", "Manrope",
]  # fmt: skip
COMMONEST_FAMILIES = ["Inter-", "LiberationSans", "NimbusSans", "Roboto"]
HAND_FAMILIES = [
    "Breip", "BecauseWe", "ComicNeue", "Delphine", "dkg", "Humor", "Klee", "Kristi", "Rufscript", "SteveHand", "Yusei",
    "kiloji", "setofont.",
]  # fmt: skip

Writer = Callable[[int], Image.Image]


@cache
def font_files(family: str) -> list[Path]:
    files = sorted(path for path in FONTS.rglob("*.[ot]tf") if path.name.lower().startswith(family.lower()))
    files = [path for path in files if not any(word in path.name for word in ("Hairline", "Math", "Initials", "Thin"))]
    if not files:
        raise FileNotFoundError(f"the font family {family} is not installed")
    upright = [path for path in files if not any(word in path.name for word in ("Italic", "Oblique"))]
    return files + upright * 6


@cache
def typeset(font: Path, digit: int) -> Image.Image:
    mask = Image.new("L", (160, 160))
    ImageDraw.Draw(mask).text((80, 80), str(digit), 255, ImageFont.truetype(font, 90), anchor="mm")
    return mask.crop(mask.getbbox())


def printer() -> Writer:
    font = random.choice(font_files(random.choice(PRINT_FAMILIES + 4 * COMMONEST_FAMILIES)))
    return lambda digit: typeset(font, digit)


def distorted(mask: Image.Image, slant: float) -> Image.Image:
    width, height = mask.size
    corners = np.array([[-0.4, -0.2], [-0.4, 1.2], [1.4, 1.2], [1.4, -0.2]]) + np.random.normal(0, 0.07, (4, 2))
    corners[:, 0] += (corners[:, 1] - 0.5) * random.gauss(slant, 0.06)
    source = (corners - 0.5) * height + [width / 2, height / 2]
    mask = mask.transform((126, 98), Image.Transform.QUAD, source.ravel().tolist(), Image.Resampling.BILINEAR)
    return mask.crop(mask.getbbox())


class Handwriting:
    def __init__(self, mnist: Path) -> None:
        images = np.fromfile(mnist / "train-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
        labels = np.fromfile(mnist / "train-labels-idx1-ubyte", np.uint8, offset=8)
        self.by_digit = [images[labels == digit] for digit in range(10)]

    def writer(self) -> Writer:
        slant = random.gauss(0.1, 0.12)
        source = random.choices([self.from_mnist, self.from_strokes, self.from_font], [5, 4, 1.3])[0]()
        return lambda digit: distorted(source(digit), slant)

    def from_mnist(self) -> Writer:
        is_thinned = random.random() < 0.5

        def write(digit: int) -> Image.Image:
            mask = Image.fromarray(random.choice(self.by_digit[digit])).resize((56, 56), Image.Resampling.BICUBIC)
            thin = mask.filter(ImageFilter.MinFilter(3))
            return thin if is_thinned and np.array(thin).mean() > 0.52 * np.array(mask).mean() else mask

        return write

    @staticmethod
    def from_strokes() -> Writer:
        forms, width = np.random.rand(10), random.uniform(3, 9)
        return lambda digit: draw_strokes(digit, forms[digit], width)

    @staticmethod
    def from_font() -> Writer:
        font = random.choice(font_files(random.choice(HAND_FAMILIES)))
        return lambda digit: typeset(font, digit)
