"""The network as PyTorch trains it."""

import torch
from torch import nn
from torch.nn import functional

from tools.digit_model.samples import UNREADABLE
from tools.training.layers import convolution

_TURNED_SHARE = 8


def build() -> nn.Sequential:
    """Ten outputs for a blank and the digits, and one for "this digit is the right way up"."""
    return nn.Sequential(
        *convolution(1, 32, size=5, stride=2),
        *convolution(32, 32),
        nn.MaxPool2d(2),
        *convolution(32, 64),
        *convolution(64, 64),
        nn.MaxPool2d(2),
        nn.Flatten(),
        nn.Linear(64 * 4 * 4, 96),
        nn.ReLU(),
        nn.Linear(96, 11),
    ).to(memory_format=torch.channels_last)


def loss(network: nn.Module, cells: torch.Tensor, labels: torch.Tensor, step: int) -> torch.Tensor:
    """The first cells of the batch are turned or mirrored, and teach only which way is up."""
    turned = len(cells) // _TURNED_SHARE
    for at, part in enumerate(cells[:turned].chunk(8)):
        way = 1 + (step + at) % 7
        part.copy_(torch.rot90(part.flip(3) if way > 3 else part, way, (2, 3)).clone())
    with torch.autocast("cpu", torch.bfloat16):
        outputs = network(cells.contiguous(memory_format=torch.channels_last)).float()
    wanted = torch.cat([torch.eye(10), torch.full((1, 10), 0.1)])[labels[turned:]]
    reading = functional.cross_entropy(outputs[turned:, :10], wanted)
    upright = (torch.arange(len(cells)) >= turned) & (labels != UNREADABLE)
    weight = (labels != 0) * torch.where(upright, 1 / _TURNED_SHARE, 1)
    return reading + functional.binary_cross_entropy_with_logits(
        outputs[:, 10], upright.float(), weight
    )
