"""Cuts cells from boards, each time a little differently."""

import random
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn import functional

from board import CELL, CELLS, MARGIN, UNKNOWN, Board
from network import INPUT, normalised

CROP = CELL + 2 * MARGIN
SHARE_TURNED = 0.16
"""src/network.rs takes this bias out again."""
SHARE_COVERED = 0.1

Sample = tuple[Board, int, int]


@dataclass
class Batch:
    cells: torch.Tensor
    contents: torch.Tensor
    written: torch.Tensor
    heights: torch.Tensor
    orientations: torch.Tensor
    """The quarter turns clockwise that set a cell upright, plus 4 if it must then be transposed."""
    hidden: torch.Tensor
    """1, 0 or UNKNOWN."""


def crops(samples: list[Sample], orientations: list[int]) -> torch.Tensor:
    cut = []
    for (board, row, column), orientation in zip(samples, orientations, strict=True):
        crop = board.pixels[row * CELL :, column * CELL :][:CROP, :CROP]
        cut.append(np.rot90(crop.transpose(1, 0, 2) if orientation >= 4 else crop, orientation % 4))
    return torch.from_numpy(np.stack(cut)).permute(0, 3, 1, 2).float()


def as_seen(board: Board) -> torch.Tensor:
    """All 81 cells, as the reader sees them."""
    cells = crops([(board, row, column) for row, column in CELLS], [0] * 81)
    return normalised(functional.avg_pool2d(cells, CROP // INPUT))


def covered(cells: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Under a thumb or glare, and whether that hides the middle of each."""
    count = len(cells)

    def between(low: float, high: float, channels: int = 1) -> torch.Tensor:
        return low + (high - low) * torch.rand(count, channels, 1, 1)

    y, x = torch.meshgrid(*[torch.linspace(-0.64, 0.64, INPUT)] * 2, indexing="ij")
    is_glare, angle, radius = between(0, 1) < 0.5, between(0, 2 * torch.pi), between(0.5, 2.5)
    distance = radius + between(-0.9, 0.6)
    depth = radius - torch.hypot(x - distance * angle.cos(), y - distance * angle.sin())
    opacity = (0.5 + depth / torch.where(is_glare, between(0.15, 1.2), between(0.02, 0.2))).clamp(0, 1)
    skin = between(70, 240) * torch.tensor([1, 0.74, 0.62]).view(3, 1, 1) * between(0.92, 1.08, 3)
    skin = skin * (1 - between(0, 0.4) * (-3 * depth.clamp(0)).exp()) * (1 + between(-0.1, 0.1) * x)
    cells = torch.lerp(cells, torch.where(is_glare, between(240, 255), skin), opacity)
    middle = opacity[:, 0, 10:22, 10:22]
    is_hidden, is_clear = (middle > 0.88).float().mean((1, 2)) > 0.2, middle.amax((1, 2)) < 0.55
    return cells, torch.where(is_hidden, 1, torch.where(is_clear, 0, UNKNOWN))


def varied(samples: list[Sample]) -> Batch:
    count = len(samples)
    orientations = [random.randint(1, 7) if random.random() < SHARE_TURNED else 0 for _ in samples]
    angle, zoom = torch.randn(count) * 0.06, 0.99 + 0.06 * torch.randn(count, 1, 1)
    turn = torch.stack([angle.cos(), -angle.sin(), angle.sin(), angle.cos()], 1).view(count, 2, 2)
    warp = turn @ (torch.eye(2) * zoom + 0.045 * torch.randn(count, 2, 2))
    grid = functional.affine_grid(torch.cat([warp, 0.06 * torch.randn(count, 2, 1)], 2), [count, 3, CROP, CROP], False)
    cells = functional.grid_sample(crops(samples, orientations), grid, padding_mode="border", align_corners=False)
    cells = functional.avg_pool2d(cells, CROP // INPUT)[:, random.sample(range(3), 3)]

    hidden = torch.tensor([0 if board.labels.has_lines else UNKNOWN for board, _, _ in samples])
    some = round(SHARE_COVERED * count)
    cells[:some], hidden[:some] = covered(cells[:some])
    is_spoilt = (hidden != 0) & (torch.arange(count) < some)

    grey = cells.mean(1, keepdim=True)
    saturation = (torch.rand(count, 1, 1, 1) * 1.6 - 0.2).clamp(0, 1.2)
    contrast = (0.35 * torch.randn(count, 1, 1, 1)).exp() * torch.where(torch.rand(count, 1, 1, 1) < 0.04, -1, 1)
    cells = (grey + (cells - grey) * saturation) * contrast + torch.randn_like(grey) * torch.rand(
        count, 1, 1, 1
    ) ** 2 * 2

    def labels(name: str) -> torch.Tensor:
        values = torch.from_numpy(
            np.array([getattr(board.labels, name)[row, column] for board, row, column in samples])
        )
        return torch.where(is_spoilt, UNKNOWN, values)

    heights = labels("heights") / warp[:, 1, 1]
    return Batch(normalised(cells), labels("contents"), labels("written"), heights, torch.tensor(orientations), hidden)
