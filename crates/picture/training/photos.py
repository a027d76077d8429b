"""The labelled pictures, less those that are kept for measuring."""

import json
import re
from pathlib import Path

import numpy as np
import torch
from PIL import Image

from batches import as_seen
from board import UNKNOWN, Board

HELD_OUT = json.loads((Path(__file__).parent / "held-out.json").read_text())
MOST_DISAGREEMENTS = 16
"""With more, the grid was found in the wrong place or the label is of another picture."""


def is_held_out(file: str) -> bool:
    number = int(re.sub(r"\D", "", file))
    return any(first <= number <= last for first, last in HELD_OUT[file.split("/")[0]])


def as_grid(digits: str) -> np.ndarray:
    return np.array([int(digit) for digit in digits]).reshape(9, 9)


def load(labels: Path, straightened: Path, network: torch.nn.Module) -> dict[str, list[Board]]:
    """The boards of each folder. The labels do not say which way is up, so the network tries all four."""

    def disagreements(board: Board) -> int:
        with torch.no_grad():
            return int((network(as_seen(board))[:, :10].argmax(1).numpy() != board.digits.ravel()).sum())

    folders: dict[str, list[Board]] = {}
    for label in json.loads(labels.read_text()):
        path = (straightened / label["file"].replace("/", "-")).with_suffix(".png")
        if is_held_out(label["file"]) or not path.exists():
            continue
        digits = as_grid(label["board"])
        written = np.full((9, 9), UNKNOWN)
        if label.get("givens"):
            written = np.where(digits > 0, as_grid(label["givens"]) == 0, UNKNOWN)
        pixels = np.array(Image.open(path))
        turns = (Board(np.rot90(pixels, turn).copy(), digits, written) for turn in range(4))
        board = next((board for board in turns if disagreements(board) <= MOST_DISAGREEMENTS), None)
        if board:
            folders.setdefault(label["file"].split("/")[0], []).append(board)
        else:
            print("left out", label["file"], flush=True)
    return folders
