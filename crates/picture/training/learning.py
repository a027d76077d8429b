"""What the training of both networks shares."""

import random
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch

from network import export


def seed() -> None:
    random.seed(9)
    np.random.seed(9)
    torch.manual_seed(9)
    # One thread adds its numbers in one order, so that a seed gives one model.
    torch.set_num_threads(1)


def scores_of(network: torch.nn.Module, cells: torch.Tensor) -> torch.Tensor:
    """In half precision where the processor has it. That halves the time there, and triples it elsewhere."""
    with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
        return network(cells).float()


def learn(
    network: torch.nn.Sequential, side: int, steps: int, loss_at: Callable[[int], torch.Tensor], path: Path
) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=steps, pct_start=0.04)
    recent = 0.0
    for step in range(1, steps + 1):
        loss = loss_at(step)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent += 0.01 * (loss.item() - recent)
        if step % 500 == 0 or step == steps:
            print(f"{path.stem}, step {step} of {steps}: loss {recent:.4f}", flush=True)
            export(network, side, path)
            network.train()
