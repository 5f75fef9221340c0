"""Draws samples and trains a network on one core, in steps that resume from a work folder."""

import argparse
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import cv2
import torch
from torch import nn

_STEPS_A_CHECKPOINT = 250


def arguments(tool: str, description: str, model: Path, needs: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        f"python -m tools.{tool}",
        description=description,
        epilog=f"It needs PyTorch, the extra 'photo', and: {needs}",
    )
    work = Path("build", tool.replace("_", "-"))
    parser.add_argument("--fonts", type=Path, default="/usr/share/fonts", help="where fonts lie")
    parser.add_argument("--work", type=Path, default=work, help="the work folder")
    parser.add_argument("--model", type=Path, default=model, help="the file to write")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="pause after this long")
    return parser


def follow(stages: Iterable[Iterator[str]], seconds: float) -> None:
    """Run the stages and print their progress, but pause once the time is up."""
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    pause = time.monotonic() + seconds
    for stage in stages:
        for progress in stage:
            print(progress, flush=True)
            if time.monotonic() > pause:
                sys.exit("paused: run it again to go on")


def fit(
    network: nn.Module,
    loss_at: Callable[[int], torch.Tensor],
    steps: int,
    checkpoint: Path,
    rate: float = 4e-3,
    optimiser_type: type[torch.optim.AdamW] = torch.optim.AdamW,
) -> Iterator[str]:
    """Lower the loss of each step's batch in turn. The result is the same after any pause."""
    optimiser = optimiser_type(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.1)
    parts = {"network": network, "optimiser": optimiser, "schedule": schedule}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint).items():
            parts[name].load_state_dict(state)
    for step in range(schedule.last_epoch, steps):
        optimiser.zero_grad()
        loss = loss_at(step)
        loss.backward()
        optimiser.step()
        schedule.step()
        if (step + 1) % _STEPS_A_CHECKPOINT == 0:
            save({name: part.state_dict() for name, part in parts.items()}, checkpoint)
            yield f"step {step + 1} of {steps}: loss {loss.item():.3f}"


def save(state: dict, path: Path) -> None:
    """Write the file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".partial")
    torch.save(state, draft)
    draft.replace(path)
