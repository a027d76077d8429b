"""A straightened board with its answers. The sizes are those of src/straighten.rs."""

from dataclasses import dataclass

import numpy as np

CELL = 50
MARGIN = 7
SIDE = 9 * CELL + 2 * MARGIN
UNKNOWN = -1


@dataclass
class Board:
    pixels: np.ndarray
    """SIDE x SIDE x 3 bytes."""
    digits: np.ndarray
    """9 x 9, with 0 for an empty cell."""
    written: np.ndarray
    """9 x 9: 1 for handwriting, 0 for print, or UNKNOWN."""
