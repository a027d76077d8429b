"""A board being drawn, and the dice and colours that its styles are made from."""

import colorsys
import random

from PIL import Image, ImageDraw

from board import CELL, MARGIN, Labels

Colour = tuple[int, ...]
Place = tuple[int, int]


def chance(probability: float) -> bool:
    return random.random() < probability


def colour(saturation: float, value: float, hue: float | None = None) -> Colour:
    channels = colorsys.hsv_to_rgb(random.random() if hue is None else hue, saturation, value)
    return tuple(round(255 * channel) for channel in channels)


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=True))


def brightness(ink: Colour) -> float:
    return 0.3 * ink[0] + 0.59 * ink[1] + 0.11 * ink[2]


class Sheet:
    """Places and sizes are in cells. `fineness` times as many pixels are drawn as the cell network's board has."""

    def __init__(self, paper: Colour, fineness: int = 1) -> None:
        self.cell, self.margin = CELL * fineness, MARGIN * fineness
        self.image = Image.new("RGB", (9 * self.cell + 2 * self.margin,) * 2, paper)
        self.draw = ImageDraw.Draw(self.image)
        self.labels = Labels()

    def at(self, *places: float) -> list[float]:
        return [self.margin + self.cell * place for place in places]

    def box(self, cell: Place, inset: float = 0) -> list[float]:
        row, column = cell
        return self.at(column + inset, row + inset, column + 1 - inset, row + 1 - inset)

    def rule(self, every: int, ink: Colour, width: int, is_framed: bool = True) -> None:
        for line in range(0 if is_framed else every, 10 if is_framed else 9, every):
            self.draw.line(self.at(line, 0, line, 9), ink, width)
            self.draw.line(self.at(0, line, 9, line), ink, width)

    def stamp(self, glyph: Image.Image, x: float, y: float, height: float, ink: Colour, stretch: float = 1) -> None:
        scale = self.cell * height / max(glyph.height, 0.9 * glyph.width)
        size = (max(2, round(glyph.width * scale * stretch)), max(2, round(glyph.height * scale)))
        left, top = (round(middle - side / 2) for middle, side in zip(self.at(x, y), size, strict=True))
        self.image.paste(ink, (left, top), glyph.resize(size, Image.Resampling.BILINEAR))

    def label(self, cell: Place, content: int, is_written: bool, height: float | None = None) -> None:
        self.labels.contents[cell], self.labels.written[cell] = content, is_written
        if height:
            self.labels.heights[cell] = height

    def enter(self, cell: Place, is_written: bool, height: float) -> int:
        digit = random.randint(1, 9)
        self.label(cell, digit, is_written, height)
        return digit
