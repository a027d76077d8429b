"""Invented boards: paper in print, pen and pencil, and the screens of apps."""

import colorsys
import io
import random
from random import uniform

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from board import CELL, MARGIN, SIDE, UNKNOWN, Board
from glyphs import Handwriting, Writer, printer

Colour = tuple[int, ...]
CELLS = [(row, column) for row in range(9) for column in range(9)]


def chance(probability: float) -> bool:
    return random.random() < probability


def colour(saturation: float, value: float, hue: float | None = None) -> Colour:
    channels = colorsys.hsv_to_rgb(random.random() if hue is None else hue, saturation, value)
    return tuple(round(255 * channel) for channel in channels)


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=True))


class Sheet:
    """A board being drawn. Places and sizes are in cells."""

    def __init__(self, paper: Colour) -> None:
        self.image = Image.new("RGB", (SIDE, SIDE), paper)
        self.draw = ImageDraw.Draw(self.image)
        self.digits = np.zeros((9, 9), np.int64)
        self.written = np.full((9, 9), UNKNOWN)

    @staticmethod
    def box(x: float, y: float, inset: float = 0, size: float = 1) -> list[float]:
        return [MARGIN + CELL * at for at in (x + inset, y + inset, x + size - inset, y + size - inset)]

    def rule(self, thin: Colour, thick: Colour) -> None:
        narrow = random.choice([1, 1, 2, 3])
        for every, ink, width in ((1, thin, narrow), (3, thick, narrow + random.randint(0, 4))):
            for at in range(MARGIN, SIDE, CELL * every):
                self.draw.line([at, MARGIN, at, SIDE - MARGIN], ink, width)
                self.draw.line([MARGIN, at, SIDE - MARGIN, at], ink, width)

    def stamp(self, glyph: Image.Image, x: float, y: float, height: float, ink: Colour, stretch: float = 1) -> None:
        scale = CELL * height / max(glyph.height, 0.9 * glyph.width)
        size = (max(2, round(glyph.width * scale * stretch)), max(2, round(glyph.height * scale)))
        corner = (round(MARGIN + x * CELL - size[0] / 2), round(MARGIN + y * CELL - size[1] / 2))
        self.image.paste(ink, corner, glyph.resize(size, Image.Resampling.BILINEAR))

    def note(self, cell: tuple[int, int], writer: Writer, ink: Colour, size: float, layout: str) -> None:
        """Pencil marks, which leave the cell empty."""
        row, column = cell
        marks = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 9])))
        for index, mark in enumerate(marks if layout == "keypad" else marks[:4]):
            across, down = {
                "keypad": (0.2 + 0.3 * ((mark - 1) % 3), 0.2 + 0.3 * ((mark - 1) // 3)),
                "top": (0.17 + 0.21 * index, 0.2),
                "corners": (0.2 + 0.6 * (index % 2), 0.2 + 0.6 * (index // 2 % 2)),
                "centre": (0.5 + 0.2 * (index - (min(len(marks), 4) - 1) / 2), 0.5),
            }[layout]
            self.stamp(writer(mark), column + across, row + down, size, ink)

    def enter(self, cell: tuple[int, int], is_written: bool) -> int:
        self.digits[cell], self.written[cell] = random.randint(1, 9), is_written
        return int(self.digits[cell])


def paper_board(handwriting: Handwriting) -> Board:
    paper = colour(uniform(0, 0.2), uniform(0.6, 1))
    black = colour(uniform(0.5, 0.9), uniform(0.4, 0.8)) if chance(0.12) else mixed((0, 0, 0), paper, uniform(0, 0.4))
    pencil = mixed((20, 20, 25), paper, uniform(0.3, 0.78))
    pen = random.choice([pencil, pencil, colour(uniform(0.4, 0.9), uniform(0.3, 0.7), 0.65), colour(0.8, 0.6), black])
    sheet, type_, hand = Sheet(paper), printer(), handwriting.writer()
    shaded, shade = random.choice([0, 0, 0.1, 0.4]), mixed(paper, colour(uniform(0, 0.7), 0.5), uniform(0.1, 0.5))
    show_through, back = mixed(paper, black, uniform(0.03, 0.17)), np.random.uniform(0, 1, 2)
    has_back, back_size = chance(0.4), uniform(0.25, 0.7)
    for row, column in CELLS:
        if chance(shaded):
            sheet.draw.rectangle(sheet.box(column, row), shade)
    for row, column in CELLS:
        if has_back and chance(0.6):
            mirrored = ImageOps.mirror(type_(random.randint(1, 9)))
            sheet.stamp(mirrored, column + back[0], row + back[1], back_size, show_through)
    sheet.rule(mixed(black, paper, uniform(0, 0.7)), black)

    type_size, type_stretch, type_drop = uniform(0.4, 0.76), uniform(0.85, 1.15), random.gauss(0, 0.04)
    hand_size, noted, layout = uniform(0.43, 0.8), random.choice([0, 0.2, 0.7]), random.choice(["top", "corners"])
    for cell in CELLS:
        x, y, role = cell[1] + 0.5, cell[0] + 0.5, random.random()
        if role < 0.22:
            sheet.stamp(type_(sheet.enter(cell, False)), x, y + type_drop, type_size, black, type_stretch)
            continue
        if chance(0.05):
            rubbed_out = mixed(paper, pen, uniform(0.08, 0.2))
            sheet.stamp(hand(random.randint(1, 9)), x, y, hand_size, rubbed_out)
        if chance(noted if role > 0.75 else noted / 4):
            sheet.note(cell, hand, pen, uniform(0.16, 0.28), "keypad" if role > 0.93 else layout)
        if role <= 0.75:
            x, y, size = random.gauss(x, 0.07), random.gauss(y, 0.06), hand_size * uniform(0.85, 1.15)
            ink = mixed(pen, paper, uniform(0, 0.2))
            sheet.stamp(hand(sheet.enter(cell, True)), x, y, size, ink, uniform(0.8, 1.25))
    return Board(photographed(sheet.image), sheet.digits, sheet.written)


def screen_board() -> Board:
    is_dark = chance(0.4)
    paper = colour(uniform(0, 0.5), uniform(0, 0.28)) if is_dark else colour(uniform(0, 0.4) ** 2, uniform(0.88, 1))
    plain = colour(uniform(0, 0.2), uniform(0.65, 1) if is_dark else uniform(0, 0.4))
    accent = colour(uniform(0.3, 0.7), uniform(0.8, 1)) if is_dark else colour(uniform(0.6, 1), uniform(0.5, 0.85))
    sheet, types = Sheet(paper), [printer(), printer()]
    tints = [paper] * 4 + [mixed(paper, ink, uniform(0.08, 0.4)) for ink in (plain, accent, colour(0.8, 0.9))]
    shape, noted = random.choice(["square"] * 4 + ["tile", "disc"]), random.choice([0.2, 0.6, 0.9])
    size, note_size, drop = uniform(0.38, 0.72), uniform(0.15, 0.27), random.gauss(0, 0.03)
    layout = random.choice(["keypad"] * 5 + ["top", "corners", "centre"])
    for cell in CELLS:
        row, column = cell
        tint, ink = random.choice(tints), random.choice([plain, plain, accent, mixed(plain, paper, 0.35)])
        if chance(0.06):
            tint, ink = accent, paper
        inset, radius = {"square": (0, 0), "tile": (0.04, 6), "disc": (0.07, 21)}[shape]
        sheet.draw.rounded_rectangle(sheet.box(column, row, inset), radius, tint)
        if chance(0.04):
            sheet.draw.rounded_rectangle(sheet.box(column, row, inset), radius, None, accent, random.randint(2, 5))
        if chance(0.5):
            sheet.stamp(random.choice(types)(sheet.enter(cell, False)), column + 0.5, row + 0.5 + drop, size, ink)
        elif chance(noted):
            sheet.note(cell, types[0], ink, note_size, layout)
    if shape == "square" or chance(0.5):
        sheet.rule(mixed(paper, plain, uniform(0.1, 0.8)), random.choice([plain, plain, accent, (0, 0, 0)]))
    pixels = photographed(striped(sheet.image)) if chance(0.35) else np.array(shrunk(sheet.image, uniform(0.5, 1.3)))
    return Board(pixels, sheet.digits, sheet.written)


def striped(image: Image.Image) -> Image.Image:
    """The moiré of a photographed screen."""
    y, x = np.mgrid[:SIDE, :SIDE].astype(np.float32)
    angle = random.gauss(random.choice([0, 0, 1.57]), 0.25)
    phase = (x * np.cos(angle) + y * np.sin(angle) + uniform(0, 20) * np.sin(y / 90)) * 6.28 / uniform(3, 30)
    stripes = np.sin(phase[..., None] + np.arange(3, dtype=np.float32) * uniform(0, 1.5))
    return Image.fromarray((np.array(image) * (1 - uniform(0.02, 0.13) * (1 + stripes))).astype(np.uint8))


def shrunk(image: Image.Image, scale: float) -> Image.Image:
    """As if taken at this scale and saved as JPEG."""
    saved = io.BytesIO()
    image.resize((round(SIDE * scale),) * 2).save(saved, "JPEG", quality=random.randint(45, 95))
    return Image.open(saved).resize((SIDE, SIDE), Image.Resampling.BILINEAR)


def photographed(image: Image.Image) -> np.ndarray:
    def blotches(count: int) -> np.ndarray:
        coarse = Image.fromarray(np.random.rand(count, count).astype(np.float32))
        return np.array(coarse.resize((SIDE, SIDE), Image.Resampling.BICUBIC))[..., None]

    shadow = np.clip((blotches(5) - 0.5) * uniform(1, 25), 0, 1) * uniform(0, 0.55)
    pixels = np.array(image.filter(ImageFilter.GaussianBlur(uniform(0.1, 1.35) ** 2))) * (1 - shadow)
    pixels += (blotches(random.choice([120, 230, 460])) - 0.5) * uniform(2, 20)
    return np.array(shrunk(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), uniform(0.55, 1.2)))
