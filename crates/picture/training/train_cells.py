"""Trains the cell network. scripts/train prepares its inputs and runs it."""

import argparse
import random
from pathlib import Path

import torch
from torch.nn import functional

import photos
from batches import Batch, varied
from board import NOTES, UNKNOWN, Board
from glyphs import Handwriting
from learning import learn, scores_of, seed
from network import CONTENTS, HIDDEN, INPUT, LOG_HEIGHT, ORIENTATIONS, WRITTEN, cell_network
from paper import paper_board
from screen import screen_board

BATCH = 128
STEPS = 26_000
STEPS_BEFORE_PHOTOS = 1_500
DRAWN_BOARDS = {"paper": 3_000, "screen": 2_000}
SHARES = {"paper": 35, "screen": 21, "printed": 6, "filled": 14, "pen": 14, "pencilled": 10}


def loss_of(scores: torch.Tensor, batch: Batch) -> torch.Tensor:
    def binary(output: int, truth: torch.Tensor, counts: torch.Tensor) -> torch.Tensor:
        return functional.binary_cross_entropy_with_logits(scores[:, output], (truth == 1).float(), counts.float())

    is_upright, is_digit = batch.orientations == 0, (batch.contents > 0) & (batch.contents < NOTES)
    logs = scores[:, CONTENTS].log_softmax(1)
    # A turned digit need only be known for a digit.
    exact = logs[range(len(logs)), batch.contents]
    likelihood = torch.where(is_upright | ~is_digit, exact, logs[:, 1:NOTES].logsumexp(1))
    orientation = functional.cross_entropy(scores[:, ORIENTATIONS], batch.orientations, reduction="none")
    height = functional.smooth_l1_loss(scores[:, LOG_HEIGHT], batch.heights.abs().log(), reduction="none", beta=0.05)
    return (
        -(likelihood * (batch.contents != UNKNOWN)).mean()
        + 0.4 * binary(WRITTEN, batch.written, is_upright & (batch.written != UNKNOWN))
        + 0.5 * binary(HIDDEN, batch.hidden, batch.hidden != UNKNOWN)
        + 0.25 * (orientation * is_digit).mean()
        + 0.5 * (height * (batch.heights > 0)).mean()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("labels", "straightened", "mnist", "model"):
        parser.add_argument(name, type=Path)
    paths = parser.parse_args()
    seed()
    handwriting, network = Handwriting(paths.mnist), cell_network()
    sets: dict[str, list[Board]] = {
        "paper": [paper_board(handwriting) for _ in range(DRAWN_BOARDS["paper"])],
        "screen": [screen_board() for _ in range(DRAWN_BOARDS["screen"])],
    }

    def loss_at(step: int) -> torch.Tensor:
        if step == STEPS_BEFORE_PHOTOS:
            sets.update(photos.load(paths.labels, paths.straightened, network.eval()))
            network.train()
        names = random.choices(list(sets), [SHARES[name] for name in sets], k=BATCH)
        batch = varied([(random.choice(sets[name]), *divmod(random.randrange(81), 9)) for name in names])
        return loss_of(scores_of(network, batch.cells), batch)

    learn(network, INPUT, STEPS, loss_at, paths.model)


if __name__ == "__main__":
    main()
