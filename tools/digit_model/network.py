"""The network as PyTorch trains it. `gridwright._pictures.network` runs the same in NumPy."""

import torch
from torch import nn
from torch.nn import functional

from tools.digit_model.samples import UNREADABLE
from tools.training.layers import convolution

_TURNED_SHARE = 8
_JOSTLE = torch.tensor([[0.05, 0.02, 0.04], [0.02, 0.04, 0.04]])
_binary_loss = functional.binary_cross_entropy_with_logits


def build() -> nn.Sequential:
    """Ten outputs for a blank and the digits, one for "upright" and one for "handwritten"."""
    return nn.Sequential(
        *convolution(1, 24, size=5, stride=2),
        *convolution(24, 48, stride=2),
        *convolution(48, 48),
        *convolution(48, 96, stride=2),
        *convolution(96, 96),
        nn.MaxPool2d(2),
        nn.Flatten(),
        nn.Linear(96 * 2 * 2, 128),
        nn.ReLU(),
        nn.Linear(128, 12),
    ).to(memory_format=torch.channels_last)


def loss(network: nn.Module, batch: dict[str, torch.Tensor], step: int) -> torch.Tensor:
    """The first cells of the batch are turned or mirrored, and teach only which way is up."""
    cells, labels = _jostled(batch["cells"].float()[:, None], step), batch["labels"]
    turned = len(cells) // _TURNED_SHARE
    for at, part in enumerate(cells[:turned].chunk(8)):
        way = 1 + (step + at) % 7
        part.copy_(torch.rot90(part.flip(3) if way > 3 else part, way, (2, 3)).clone())
    outputs = network(cells.contiguous(memory_format=torch.channels_last))
    wanted = torch.cat([torch.eye(10), torch.full((1, 10), 0.1)])[labels[turned:]]
    reading = functional.cross_entropy(outputs[turned:, :10], wanted)
    upright = (torch.arange(len(cells)) >= turned) & (labels != UNREADABLE)
    weight = (labels != 0) * torch.where(upright, 1 / _TURNED_SHARE, 1)
    is_digit = upright & (labels != 0)
    return (
        reading
        + _binary_loss(outputs[:, 10], upright.float(), weight)
        + _binary_loss(outputs[:, 11], batch["by_hand"].float(), is_digit * 0.7)
    )


def _jostled(cells: torch.Tensor, step: int) -> torch.Tensor:
    """A cell is seen several times, and each time is a little stretched, sheared and moved."""
    chance = torch.Generator().manual_seed(step)
    change = torch.randn(len(cells), 2, 3, generator=chance) * _JOSTLE
    places = functional.affine_grid(torch.eye(2, 3) + change, cells.shape, align_corners=False)
    return functional.grid_sample(cells, places, "bicubic", "border", align_corners=False)
