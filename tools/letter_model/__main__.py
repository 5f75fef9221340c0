"""Draws the samples, trains the network on one core, and writes the model into the package.

It resumes from the work folder, and gives the same model however often it is stopped.
"""

from collections.abc import Iterator
from pathlib import Path

import torch
from torch import nn
from torch.nn.functional import cross_entropy

from gridwright.boggle.photo.letters import FIRSTS, SECONDS
from tools.letter_model.samples import Artist
from tools.letter_model.typefaces import PACKAGES
from tools.training import course, fonts
from tools.training.layers import convolution, export
from tools.training.muon import Muon

SEED = 1
SHARDS = 52
SHARD_WINDOWS = 5_000
BATCH = 128
STEPS = 10_500
MODEL = Path(__file__).parents[2] / "src/gridwright/boggle/photo/letters.npz"


def build() -> nn.Sequential:
    return nn.Sequential(
        *convolution(1, 32, size=5, stride=2),
        *convolution(32, 48, stride=2),
        *convolution(48, 48),
        nn.MaxPool2d(2),
        *convolution(48, 80),
        nn.Flatten(),
        nn.Linear(80 * 4 * 4, 192),
        nn.ReLU(),
        nn.Linear(192, len(FIRSTS) + len(SECONDS)),
    ).to(memory_format=torch.channels_last)


def draw(font_folder: Path, shards: list[Path]) -> Iterator[str]:
    faces = fonts.find(font_folder, PACKAGES)
    for number, path in enumerate(shards):
        if not path.exists():
            ink, labels = Artist(faces, SEED * 1000 + number).samples(SHARD_WINDOWS)
            course.save({"ink": torch.tensor(ink).half(), "labels": torch.tensor(labels)}, path)
            yield f"drew {path.name}"


def train(shards: list[Path], checkpoint: Path, model: Path) -> Iterator[str]:
    """The last shard is kept back, to measure on."""
    *taught, kept_back = map(torch.load, shards)
    ink, labels = (torch.cat([shard[key] for shard in taught]) for key in ("ink", "labels"))
    torch.manual_seed(SEED)
    network = build()
    order = torch.cat([torch.randperm(len(ink)) for _ in range(STEPS * BATCH // len(ink) + 1)])

    def outputs(windows: torch.Tensor) -> list[torch.Tensor]:
        maps = windows[:, None].float().contiguous(memory_format=torch.channels_last)
        return network(maps).split([len(FIRSTS), len(SECONDS)], dim=1)

    def loss_at(step: int) -> torch.Tensor:
        batch = order[step * BATCH : (step + 1) * BATCH]
        shifted = ink[batch].roll((step % 3 - 1, step // 3 % 3 - 1), (1, 2))
        return sum(map(cross_entropy, outputs(shifted), labels[batch].T))

    yield from course.fit(network, loss_at, STEPS, checkpoint, rate=6e-3, optimiser_type=Muon)
    export(network, model)
    with torch.no_grad():
        read = torch.cat([outputs(part)[0].argmax(1) for part in kept_back["ink"].split(BATCH)])
    pairs = zip(read, kept_back["labels"][:, 0], strict=True)
    right = sum(FIRSTS[seen].lower() == FIRSTS[drawn].lower() for seen, drawn in pairs)
    print(f"wrote {model}; it reads {right / len(read):.2%} of unseen drawn windows")


def main() -> None:
    needs = "apt install " + " ".join(PACKAGES)
    options = course.arguments("letter_model", __doc__, MODEL, needs).parse_args()
    shards = [options.work / f"windows-{number}.pt" for number in range(SHARDS)]
    training = train(shards, options.work / "checkpoint.pt", options.model)
    course.follow([draw(options.fonts, shards), training], options.seconds)


if __name__ == "__main__":
    main()
