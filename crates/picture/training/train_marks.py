"""Trains the network that reads a screen's pencil marks, on drawn screens alone."""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch.nn import functional

from board import CELL, CELLS, MARGIN, SIDE
from learning import learn, scores_of, seed
from network import MARKS_INPUT, marks_network, normalised
from screen import App

BATCH = 64
STEPS = 16_000
SCREENS = 6_000
CELLS_OF_A_SCREEN = 36
PLAY = 3
"""How many pixels a cell's edge may be off by."""


def drawn_cells() -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Each cell with PLAY pixels around it, and its marks."""
    for _ in range(SCREENS):
        screen = App(noted=0.85, filled=0.1).screenshot(fewest_pixels=5.5)
        scale = screen.image.width / SIDE
        without_digit = [cell for cell in CELLS if screen.marks[cell].any() or not screen.labels.contents[cell]]
        for row, column in random.sample(without_digit, CELLS_OF_A_SCREEN):
            reach = CELL * (0.5 + PLAY / MARKS_INPUT) * random.uniform(0.97, 1.06)
            x, y = (MARGIN + CELL * (line + 0.5) for line in (column, row))
            box = (scale * (x - reach), scale * (y - reach), scale * (x + reach), scale * (y + reach))
            cut = screen.image.resize((MARKS_INPUT + 2 * PLAY,) * 2, Image.Resampling.BILINEAR, box)
            yield np.array(cut), screen.marks[row, column]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    path = parser.parse_args().model
    seed()
    network, cells = marks_network(), list(drawn_cells())

    def shifted(pixels: np.ndarray) -> np.ndarray:
        left, top = (random.randint(0, PLAY) + random.randint(0, PLAY) for _ in range(2))
        return pixels[top : top + MARKS_INPUT, left : left + MARKS_INPUT]

    def loss_at(_step: int) -> torch.Tensor:
        pixels, marks = zip(*random.sample(cells, BATCH), strict=True)
        inputs = torch.from_numpy(np.stack([shifted(cell) for cell in pixels])).permute(0, 3, 1, 2).float()
        scores = scores_of(network, normalised(inputs * (0.3 * torch.randn(BATCH, 1, 1, 1)).exp()))
        return functional.binary_cross_entropy_with_logits(scores, torch.from_numpy(np.stack(marks)).float())

    learn(network, MARKS_INPUT, STEPS, loss_at, path)


if __name__ == "__main__":
    main()
