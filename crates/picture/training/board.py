"""A straightened board with its answers. The sizes are those of src/straighten.rs."""

from dataclasses import dataclass, field

import numpy as np

CELL = 50
MARGIN = 7
SIDE = 9 * CELL + 2 * MARGIN
UNKNOWN = -1
NOTES = 10
"""What a cell holds is 0 for nothing, a digit, or this for pencil marks."""
CELLS = [(row, column) for row in range(9) for column in range(9)]


@dataclass
class Labels:
    """Each is 9 x 9."""

    contents: np.ndarray = field(default_factory=lambda: np.zeros((9, 9), np.int64))
    written: np.ndarray = field(default_factory=lambda: np.full((9, 9), UNKNOWN))
    """1 for handwriting, 0 for print, or UNKNOWN."""
    heights: np.ndarray = field(default_factory=lambda: np.full((9, 9), UNKNOWN, np.float32))
    """Of a digit, in cells."""
    has_lines: bool = True
    """Without lines, an empty cell looks just like a hidden one."""


@dataclass
class Board:
    pixels: np.ndarray
    """SIDE x SIDE x 3 bytes."""
    labels: Labels
