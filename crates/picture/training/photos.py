"""The labelled pictures, less those that are kept for measuring."""

import json
import re
from pathlib import Path

import numpy as np
import torch
from PIL import Image

from batches import as_seen
from board import NOTES, UNKNOWN, Board, Labels
from network import CONTENTS

HELD_OUT = json.loads((Path(__file__).parent / "held-out.json").read_text())
MOST_DISAGREEMENTS = 16
"""With more, the grid was found in the wrong place or the label is of another picture."""


def is_held_out(file: str) -> bool:
    """A folder that is not listed is held out whole. `pencilled/02_15_…` has the number 215."""
    runs = HELD_OUT.get(file.split("/")[0])
    if runs is None:
        return True
    number = int(re.findall(r"\d[\d_]*", file)[0].replace("_", ""))
    return any(first <= number <= last for first, last in runs)


def as_grid(digits: str) -> np.ndarray:
    return np.array([int(digit) for digit in digits]).reshape(9, 9)


def load(labels: Path, straightened: Path, network: torch.nn.Module) -> dict[str, list[Board]]:
    """The boards of each folder. The labels do not say which way is up, so the network tries all four."""

    def disagreements(board: Board) -> int:
        with torch.no_grad():
            read = network(as_seen(board))[:, CONTENTS].argmax(1).numpy()
        return int((read % NOTES != board.labels.contents.ravel() % NOTES).sum())

    folders: dict[str, list[Board]] = {}
    for label in json.loads(labels.read_text()):
        path = (straightened / label["file"].replace("/", "-")).with_suffix(".png")
        if is_held_out(label["file"]) or not path.exists():
            continue
        answers = Labels(as_grid(label["board"]))
        if label.get("givens"):
            answers.written = np.where(answers.contents > 0, as_grid(label["givens"]) == 0, UNKNOWN)
        for row, column in label.get("noted", []):
            answers.contents[row - 1, column - 1], answers.written[row - 1, column - 1] = NOTES, 1
        pixels = np.array(Image.open(path))
        turns = (Board(np.rot90(pixels, turn).copy(), answers) for turn in range(4))
        board = next((board for board in turns if disagreements(board) <= MOST_DISAGREEMENTS), None)
        if board:
            folders.setdefault(label["file"].split("/")[0], []).append(board)
        else:
            print("left out", label["file"], flush=True)
    return folders
