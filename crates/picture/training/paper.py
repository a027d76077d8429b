"""Invented paper: print, pen and pencil, with notes in many hands."""

import random
from random import gauss, uniform

import numpy as np
from PIL import ImageOps

from board import CELLS, NOTES, Board
from camera import photographed
from glyphs import Handwriting, printer
from sheet import Colour, Place, Sheet, chance, colour, mixed

NOTE_LAYOUTS = ["top", "top", "top", "middle", "middle", "bottom", "corners", "keypad", "column"]


class Solver:
    """One person's hand, pen and way of taking notes."""

    def __init__(self, sheet: Sheet, handwriting: Handwriting) -> None:
        self.sheet, self.hand = sheet, handwriting.writer()
        self.size = uniform(0.3, 0.43) if chance(0.08) else uniform(0.43, 0.82)
        self.layouts, self.note_size = random.sample(NOTE_LAYOUTS, 2), uniform(0.17, 0.42)

    def answer(self, cell: Place, ink: Colour) -> None:
        size = self.size * uniform(0.85, 1.15)
        x, y = gauss(cell[1] + 0.5, 0.07), gauss(cell[0] + 0.5, 0.06)
        self.sheet.stamp(self.hand(self.sheet.enter(cell, True, size)), x, y, size, ink, uniform(0.8, 1.25))

    def note(self, cell: Place, ink: Colour, is_beside_answer: bool) -> None:
        layout = random.choice(["top", "corners"] if is_beside_answer else self.layouts)
        size = min(self.note_size * uniform(0.85, 1.15), 0.26 if is_beside_answer or layout == "keypad" else 1)
        # Alone in the middle, a note cannot be told from a small answer.
        counts = [2, 2, 2, 3, 3, 4] + ([] if layout == "middle" else [1, 1, 1]) + ([5, 6] if size < 0.27 else [])
        marks = random.sample(range(1, 10), random.choice(counts))
        if layout == "middle" and len(marks) == 2:
            size *= uniform(1, 1.3)
        if layout == "keypad" and marks == [5]:
            marks.append(1)
        per_line = 3 if len(marks) > 4 else len(marks)
        step = min(size * uniform(0.62, 0.9), 0.88 / per_line)
        edge, span = 0.05 + size / 2, step * per_line
        start = random.choice([0.06, 0.06, (1 - span) / 2, 0.94 - span]) + step / 2
        for index, mark in enumerate(marks[:3] if layout == "column" else marks):
            along, line = step * (index % per_line), size * 1.15 * (index // per_line)
            across, down = {
                "top": (start + along, edge + line),
                "middle": ((1 - span + step) / 2 + along, 0.46 + line),
                "bottom": (start + along, 1 - edge - line),
                "corners": (0.2 + 0.6 * (index % 2) - 0.3 * (index > 3), edge + (1 - 2 * edge) * (index // 2 % 2)),
                "keypad": (0.2 + 0.3 * ((mark - 1) % 3), 0.2 + 0.3 * ((mark - 1) // 3)),
                "column": (0.18, min(edge + size * 1.1 * index, 1 - edge)),
            }[layout]
            stretch = min(1, 1.4 * step / size)
            x, y = gauss(cell[1] + across, 0.015), gauss(cell[0] + down, 0.02)
            self.sheet.stamp(self.hand(mark), x, y, size, ink, stretch)
            if is_beside_answer and chance(0.2):
                self.sheet.draw.line(self.sheet.at(x - size / 2, y + size / 2, x + size / 2, y - size / 2), ink)


def print_page(sheet: Sheet, paper: Colour, black: Colour) -> None:
    """Shaded cells, what shows through from the back, and the lines."""
    shaded, shade = random.choice([0, 0, 0.1, 0.4]), mixed(paper, colour(uniform(0, 0.7), 0.5), uniform(0.1, 0.5))
    for cell in CELLS:
        if chance(shaded):
            sheet.draw.rectangle(sheet.box(cell), shade)
    if chance(0.4):
        type_, faint, size = printer(), mixed(paper, black, uniform(0.03, 0.17)), uniform(0.25, 0.7)
        across, down = np.random.uniform(0, 1, 2)
        for row, column in random.sample(CELLS, 48):
            sheet.stamp(ImageOps.mirror(type_(random.randint(1, 9))), column + across, row + down, size, faint)
    narrow = random.choice([1, 1, 2, 3])
    sheet.rule(1, mixed(black, paper, uniform(0, 0.7)), narrow)
    sheet.rule(3, black, narrow + random.randint(0, 4))


def paper_board(handwriting: Handwriting) -> Board:
    paper = colour(uniform(0, 0.2), uniform(0.6, 1))
    black = colour(uniform(0.5, 0.9), uniform(0.4, 0.8)) if chance(0.12) else mixed((0, 0, 0), paper, uniform(0, 0.4))
    pencil = mixed((20, 20, 25), paper, uniform(0.2, 0.75))
    pen = random.choice([pencil, pencil, colour(uniform(0.4, 0.9), uniform(0.3, 0.7), 0.65), colour(0.8, 0.6), black])
    sheet, type_ = Sheet(paper), printer()
    print_page(sheet, paper, black)
    solver, noted = Solver(sheet, handwriting), random.choice([0, 0.4, 0.8])
    type_size, type_stretch, type_drop = uniform(0.36, 0.76), uniform(0.85, 1.15), gauss(0, 0.04)
    for cell in CELLS:
        x, y, role = cell[1] + 0.5, cell[0] + 0.5, random.random()
        if role < 0.22:
            sheet.stamp(type_(sheet.enter(cell, False, type_size)), x, y + type_drop, type_size, black, type_stretch)
            continue
        rubbed_out, ink = mixed(paper, pen, uniform(0.06, 0.2)), mixed(pen, paper, uniform(0, 0.2))
        if chance(0.06):
            sheet.stamp(solver.hand(random.randint(1, 9)), x, y, solver.size, rubbed_out)
        if chance(noted / 5):
            solver.note(cell, rubbed_out, False)
        if role < 0.7:
            if solver.size > 0.48 and chance(noted / 4):
                solver.note(cell, ink, True)
            solver.answer(cell, ink)
        elif chance(noted):
            solver.note(cell, ink, False)
            sheet.label(cell, NOTES, True)
    return Board(np.array(photographed(sheet.image)), sheet.labels)
