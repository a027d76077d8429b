"""Cuts cells from boards, each time a little differently."""

import random

import numpy as np
import torch
from torch.nn import functional

from board import CELL, MARGIN, Board
from network import INPUT, normalised

CROP = CELL + 2 * MARGIN
SHARE_TURNED = 0.1

Sample = tuple[Board, int, int]


def crops(samples: list[Sample]) -> torch.Tensor:
    cut = [board.pixels[row * CELL :, column * CELL :][:CROP, :CROP] for board, row, column in samples]
    return torch.from_numpy(np.stack(cut)).permute(0, 3, 1, 2).float()


def as_seen(board: Board) -> torch.Tensor:
    """All 81 cells, as the reader sees them."""
    cells = crops([(board, row, column) for row in range(9) for column in range(9)])
    return normalised(functional.avg_pool2d(cells, CROP // INPUT))


def varied(samples: list[Sample]) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]:
    """The cells, their digits, whether each is written, and whether each is upright."""
    count = len(samples)
    is_upright = torch.rand(count) > SHARE_TURNED
    angle = torch.randn(count) * 0.06 + torch.randint(1, 4, (count,)) * ~is_upright * torch.pi / 2
    turn = torch.stack([angle.cos(), -angle.sin(), angle.sin(), angle.cos()], 1).view(count, 2, 2)
    warp = turn @ (torch.eye(2) * (0.99 + 0.06 * torch.randn(count, 1, 1)) + 0.045 * torch.randn(count, 2, 2))
    grid = functional.affine_grid(torch.cat([warp, 0.06 * torch.randn(count, 2, 1)], 2), [count, 3, CROP, CROP], False)
    cells = functional.grid_sample(crops(samples), grid, padding_mode="border", align_corners=False)
    cells = functional.avg_pool2d(cells, CROP // INPUT)[:, random.sample(range(3), 3)]

    grey = cells.mean(1, keepdim=True)
    saturation = (torch.rand(count, 1, 1, 1) * 1.6 - 0.2).clamp(0, 1.2)
    contrast = (0.35 * torch.randn(count, 1, 1, 1)).exp() * torch.where(torch.rand(count, 1, 1, 1) < 0.04, -1, 1)
    cells = (grey + (cells - grey) * saturation) * contrast + torch.randn_like(grey) * torch.rand(count, 1, 1, 1) * 2
    digits = torch.tensor([board.digits[row, column] for board, row, column in samples])
    written = torch.tensor([board.written[row, column] for board, row, column in samples])
    return normalised(cells).contiguous(memory_format=torch.channels_last), digits, written, is_upright
