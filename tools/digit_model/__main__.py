"""Draws the samples, trains the network on one core, and writes the model into the package.

It resumes from the work folder, and gives the same model however often it is stopped.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch

from tools.digit_model import fonts, network
from tools.digit_model.samples import UNREADABLE, Artist
from tools.training.layers import export

SEED = 1
SHARDS = 24
SHARD_CELLS = 10_000
BATCH = 128
STEPS = 12_000
STEPS_A_CHECKPOINT = 250
MODEL = Path(__file__).parents[2] / "src/gridwright/sudoku/photo/digits.npz"


def draw(font_folder: Path, shards: list[Path]) -> Iterator[str]:
    missing = [(number, path) for number, path in enumerate(shards) if not path.exists()]
    if missing:
        faces, chances = fonts.load(font_folder)
    for number, path in missing:
        cells, labels = Artist(faces, chances, SEED * 1000 + number).samples(SHARD_CELLS)
        _save({"cells": torch.tensor(cells).half()[:, None], "labels": torch.tensor(labels)}, path)
        yield f"drew {path.name}"


def train(shards: list[Path], checkpoint: Path, model: Path) -> Iterator[str]:
    """The last shard is kept back, to measure on."""
    *taught, kept_back = map(torch.load, shards)
    cells, labels = (torch.cat([shard[key] for shard in taught]) for key in ("cells", "labels"))
    torch.manual_seed(SEED)
    net = network.build()
    order = torch.cat([torch.randperm(len(cells)) for _ in range(STEPS * BATCH // len(cells) + 1)])
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, STEPS, pct_start=0.1)
    parts = {"network": net, "optimiser": optimiser, "schedule": schedule}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint).items():
            parts[name].load_state_dict(state)
    for step in range(schedule.last_epoch, STEPS):
        batch = order[step * BATCH : (step + 1) * BATCH]
        optimiser.zero_grad()
        loss = network.loss(net, cells[batch].float(), labels[batch], step)
        loss.backward()
        optimiser.step()
        schedule.step()
        if (step + 1) % STEPS_A_CHECKPOINT == 0:
            _save({name: part.state_dict() for name, part in parts.items()}, checkpoint)
            yield f"step {step + 1} of {STEPS}: loss {loss.item():.3f}"
    export(net, model)
    with torch.no_grad():
        read = torch.cat([net(part.float())[:, :10] for part in kept_back["cells"].split(BATCH)])
    right = (read.argmax(1) == kept_back["labels"])[kept_back["labels"] != UNREADABLE]
    print(f"wrote {model}; it reads {np.mean(right.numpy()):.2%} of unseen drawn cells")


def _save(state: dict, path: Path) -> None:
    draft = path.with_suffix(".partial")
    torch.save(state, draft)
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.digit_model",
        description=__doc__,
        epilog="It needs PyTorch, the extra 'photo', and: apt install " + " ".join(fonts.PACKAGES),
    )
    parser.add_argument("--fonts", type=Path, default="/usr/share/fonts", help="where fonts lie")
    parser.add_argument("--work", type=Path, default="build/digit-model", help="the work folder")
    parser.add_argument("--model", type=Path, default=MODEL, help="the file to write")
    parser.add_argument("--seconds", type=float, default=np.inf, help="pause after this long")
    options = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    options.work.mkdir(parents=True, exist_ok=True)
    shards = [options.work / f"cells-{number}.pt" for number in range(SHARDS)]
    pause = time.monotonic() + options.seconds
    checkpoint = options.work / "checkpoint.pt"
    for stage in (draw(options.fonts, shards), train(shards, checkpoint, options.model)):
        for progress in stage:
            print(progress, flush=True)
            if time.monotonic() > pause:
                sys.exit("paused: run it again to go on")


main()
