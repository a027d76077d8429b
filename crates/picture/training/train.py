"""Trains the cell network from a fixed seed. scripts/train prepares its inputs and runs it."""

import argparse
import random
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

import photos
from batches import varied
from board import UNKNOWN, Board
from drawn import paper_board, screen_board
from glyphs import Handwriting
from network import UPRIGHT, WRITTEN, build, export

SEED = 9
BATCH = 128
STEPS = 16_000
STEPS_BEFORE_PHOTOS = 1_200
DRAWN_BOARDS = {"paper": 2_200, "screen": 1_000}
SHARES = {"paper": 37, "screen": 17, "printed": 8, "filled": 17, "pen": 21}


def loss_of(scores: torch.Tensor, digits: torch.Tensor, written: torch.Tensor, upright: torch.Tensor) -> torch.Tensor:
    def binary(output: int, truth: torch.Tensor, counts: torch.Tensor) -> torch.Tensor:
        return functional.binary_cross_entropy_with_logits(scores[:, output], truth.float(), counts.float())

    logs = scores[:, :10].log_softmax(1)
    # A turned digit need only be told from an empty cell.
    likelihood = torch.where(upright | (digits == 0), logs[range(len(digits)), digits], logs[:, 1:].logsumexp(1))
    kind = binary(WRITTEN, written == 1, upright & (written != UNKNOWN))
    return -likelihood.mean() + 0.4 * kind + 0.3 * binary(UPRIGHT, upright, digits > 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("labels", "straightened", "mnist", "model"):
        parser.add_argument(name, type=Path)
    paths = parser.parse_args()
    random.seed(SEED)
    np.random.seed(SEED)
    torch.manual_seed(SEED)
    # One thread adds its numbers in one order, so that a seed gives one model.
    torch.set_num_threads(1)

    handwriting = Handwriting(paths.mnist)
    sets: dict[str, list[Board]] = {
        "paper": [paper_board(handwriting) for _ in range(DRAWN_BOARDS["paper"])],
        "screen": [screen_board() for _ in range(DRAWN_BOARDS["screen"])],
    }
    network = build()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=STEPS, pct_start=0.04)
    recent = 0.0
    for step in range(1, STEPS + 1):
        if step == STEPS_BEFORE_PHOTOS:
            sets |= photos.load(paths.labels, paths.straightened, network.eval())
            network.train()
        names = random.choices(list(sets), [SHARES[name] for name in sets], k=BATCH)
        cells, *truth = varied([(random.choice(sets[name]), *divmod(random.randrange(81), 9)) for name in names])
        loss = loss_of(network(cells), *truth)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent += 0.01 * (loss.item() - recent)
        if step % 500 == 0:
            print(f"step {step}: loss {recent:.4f}", flush=True)
            export(network, paths.model)
            network.train()


if __name__ == "__main__":
    main()
