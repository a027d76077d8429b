"""Invented apps: their colours, highlights and pencil marks."""

import math
import random
from dataclasses import dataclass
from random import gauss, uniform

import numpy as np
from PIL import Image

from board import CELL, CELLS, NOTES, SIDE, Board, Labels
from camera import compressed, photographed, resized, striped
from glyphs import printer
from sheet import Colour, Place, Sheet, brightness, chance, colour, mixed

MARK_LAYOUTS = ["keypad"] * 7 + ["flipped", "down", "packed", "centre", "centre", "top", "bottom", "corners", "rim"]
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]
RIM = [(-1, -1), (-0.33, -1), (0.33, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
LEAST_CONTRAST = 32
"""In grey levels, between a digit or a mark and what it stands on."""


@dataclass
class Screen:
    image: Image.Image
    labels: Labels
    marks: np.ndarray
    """9 x 9 x 9: whether each cell has each mark."""


class MarkStyle:
    def __init__(self, digit_height: float) -> None:
        self.layouts = random.choices(MARK_LAYOUTS, k=2 if chance(0.15) else 1)
        self.height = min(uniform(0.1, 0.27), 0.65 * max(digit_height, 0.2))
        self.line_height = min(uniform(0.13, 0.36), 0.65 * max(digit_height, 0.2))
        self.spread = uniform(max(0.2, self.height * 1.1), 0.46 - self.height / 2)
        self.spacing, self.drop, self.shrinks = uniform(0.72, 1.05), gauss(0, 0.015), chance(0.5)

    def places(self, marks: list[int]) -> tuple[float, list[tuple[float, float]]]:
        """The marks' height, and where each stands from the middle of the cell."""
        layout = random.choice(self.layouts)
        if layout in ("centre", "top", "bottom"):
            return self.lines(len(marks), layout)
        spots = [
            {
                "keypad": ((mark - 1) % 3 - 1, (mark - 1) // 3 - 1),
                "flipped": ((mark - 1) % 3 - 1, 1 - (mark - 1) // 3),
                "down": ((mark - 1) // 3 - 1, (mark - 1) % 3 - 1),
                "packed": (index % 3 - 1, index // 3 - 1),
                "corners": CORNERS[index],
                "rim": RIM[mark - 1],
            }[layout]
            for index, mark in enumerate(marks)
        ]
        height = min(self.height, 0.8 * self.spread) if layout == "rim" else self.height
        return height, [(x * self.spread, y * self.spread + self.drop) for x, y in spots]

    def lines(self, count: int, layout: str) -> tuple[float, list[tuple[float, float]]]:
        height = self.line_height
        if self.shrinks:
            height = max(0.12, min(height, 0.9 / count / self.spacing))
        if count > 4:
            height = min(height, 0.25)
        step = height * self.spacing
        per_line = min(count, int(0.92 / step))
        depth = (math.ceil(count / per_line) - 1) * 1.2 * height
        first = {"centre": -depth / 2, "top": height / 2 - 0.42, "bottom": 0.42 - height / 2 - depth}[layout]
        left = step / 2 - 0.44 if layout != "centre" and self.drop > 0 else -step * (per_line - 1) / 2
        return height, [(left + step * (at % per_line), first + 1.2 * height * (at // per_line)) for at in range(count)]


def legible(ink: Colour, ground: Colour) -> Colour:
    if abs(brightness(ink) - brightness(ground)) >= LEAST_CONTRAST:
        return ink
    return (0, 0, 0) if brightness(ground) > 128 else (255, 255, 255)


class App:
    def __init__(self, noted: float, filled: float) -> None:
        is_dark = chance(0.4)
        dark, light = colour(uniform(0, 0.5), uniform(0, 0.3)), colour(uniform(0, 0.5) ** 2, uniform(0.85, 1))
        self.paper = dark if is_dark else light
        self.plain = colour(uniform(0, 0.2), uniform(0.65, 1) if is_dark else uniform(0, 0.4))
        self.accents = [
            colour(uniform(0.3, 0.8), uniform(0.8, 1)) if is_dark else colour(uniform(0.6, 1), uniform(0.5, 0.95))
            for _ in range(3)
        ]
        self.sheet, self.types = Sheet(self.paper, fineness=2), [printer(), printer()]
        self.height = uniform(0.17, 0.38) if chance(0.25) else uniform(0.38, 0.76)
        self.style, self.drop = MarkStyle(self.height), gauss(0, 0.03)
        self.mark_ink = mixed(random.choice([self.plain] * 3 + self.accents[:1]), self.paper, uniform(0, 0.85) ** 2)
        self.highlighted = random.choice([0, 0, 0.05, 0.2])
        self.marks = np.zeros((9, 9, 9), bool)
        grounds = self.paint_cells()
        if chance(0.12):
            self.draw_arrows()
        for cell in CELLS:
            if chance(filled):
                self.write_digit(cell, grounds[cell])
            elif chance(noted):
                self.write_marks(cell, grounds[cell])

    def paint_cells(self) -> dict[Place, Colour]:
        sheet, paper, accent = self.sheet, self.paper, self.accents[0]
        tints = [paper] * 5 + [mixed(paper, ink, uniform(0.06, 0.4)) for ink in (self.plain, *self.accents)]
        shape = random.choice(["square"] * 5 + ["tile", "disc"])
        inset, radius = {"square": (0, 0), "tile": (uniform(0.02, 0.07), uniform(0, 22)), "disc": (0.08, 42)}[shape]
        grounds = {cell: random.choice(self.accents if chance(0.06) else tints) for cell in CELLS}
        framed = random.choice([0.02, 0.02, 0.3])
        for cell, ground in grounds.items():
            sheet.draw.rounded_rectangle(sheet.box(cell, inset), radius, ground)
            if chance(framed):
                sheet.draw.rounded_rectangle(sheet.box(cell, inset + 0.02), radius, None, accent, random.randint(2, 8))
        narrow, is_framed = random.randint(1, 5), chance(0.85)
        sheet.labels.has_lines = chance(0.93 if shape == "square" else 0.4)
        if sheet.labels.has_lines:
            sheet.rule(1, mixed(paper, self.plain, uniform(0.12, 0.9)), narrow, is_framed)
        sheet.rule(
            3, random.choice([self.plain, self.plain, accent, (0, 0, 0)]), narrow + random.randint(0, 7), is_framed
        )
        return grounds

    def draw_arrows(self) -> None:
        """The links of a chain, and the lines of a variant."""
        width = random.choice([2, 3, 4, 12])
        ink = mixed(self.accents[1], self.paper, 0.5 if width > 4 else 0)
        for _ in range(5):
            self.sheet.draw.line(self.sheet.at(*np.random.uniform(0.2, 8.8, 4)), ink, width)

    def write_digit(self, cell: Place, ground: Colour) -> None:
        ink = legible(random.choice([self.plain, self.plain, self.accents[0], mixed(self.plain, ground, 0.5)]), ground)
        glyph = random.choice(self.types)(self.sheet.enter(cell, False, self.height))
        self.sheet.stamp(glyph, cell[1] + 0.5, cell[0] + 0.5 + self.drop, self.height, ink)

    def write_marks(self, cell: Place, ground: Colour) -> None:
        marks = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 9])))
        height, places = self.style.places(marks)
        spots = [(cell[1] + 0.5 + across, cell[0] + 0.5 + down) for across, down in places]
        inks = []
        for x, y in spots:
            ink = legible(self.mark_ink, ground)
            if chance(self.highlighted):
                patch, reach = random.choice(self.accents), height * uniform(0.6, 0.9)
                if chance(0.7):
                    shape = self.sheet.draw.ellipse if chance(0.6) else self.sheet.draw.rectangle
                    patch = mixed(patch, ground, uniform(0, 0.6))
                    shape(self.sheet.at(x - reach, y - reach, x + reach, y + reach), patch)
                    ink = legible(ink, patch)
                else:
                    ink = legible(patch, ground)
            inks.append(ink)
        for mark, (x, y), ink in zip(marks, spots, inks, strict=True):
            self.sheet.stamp(self.types[0](mark), x, y, height, ink)
            self.marks[cell][mark - 1] = True
        # Alone in the middle, a mark is a small digit. Only the board's other digits can tell.
        if len(marks) == 1 and math.hypot(*places[0]) < 0.1:
            self.sheet.label(cell, marks[0], False, height)
        else:
            self.sheet.label(cell, NOTES, False)

    def screenshot(self, fewest_pixels: float) -> Screen:
        """At a size that leaves a mark at least so many pixels high."""
        mark_height = min(self.style.height, self.style.line_height)
        smallest = max(24, fewest_pixels / mark_height, 7 / self.height)
        image = resized(self.sheet.image, SIDE / CELL * min(100, smallest * uniform(1, 1.6) ** 2))
        return Screen(compressed(image) if chance(0.4) else image, self.sheet.labels, self.marks)


def screen_board() -> Board:
    screen = App(noted=random.choice([0.2, 0.6, 0.9]), filled=0.5).screenshot(fewest_pixels=3.5)
    image = resized(screen.image, SIDE)
    return Board(np.array(photographed(striped(image)) if chance(0.22) else image), screen.labels)
