"""The small convolutional network that reads one cell. `tools/digit_model` trains it.

Its products are stacks of small ones. One large product would start the threads of BLAS, whose
spinning makes a scan several times slower on a busy machine.
"""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gridwright.sudoku.photo.arrays import Floats


def judge(ink: Floats) -> tuple[Floats, Floats]:
    """For each cell, the chances of a blank and of 1 to 9, and the log odds that it is upright."""
    first, second, third, fourth, hidden, last = _layers()
    maps = _convolved(ink[..., None], *first, stride=2)
    maps = _pooled(_convolved(maps, *second))
    maps = _pooled(_convolved(_convolved(maps, *third), *fourth))
    features = np.moveaxis(maps, -1, 1).reshape(len(ink), 1, -1)
    features = np.maximum(features @ hidden[0].T + hidden[1], 0)
    outputs = (features @ last[0].T + last[1])[:, 0]
    odds = np.exp(outputs[:, :10] - outputs[:, :10].max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True), outputs[:, 10]


@cache
def _layers() -> list[tuple[Floats, Floats]]:
    with (files(__package__) / "digits.npz").open("rb") as file:
        arrays = {name: array.astype(np.float32) for name, array in np.load(file).items()}
    return [(arrays[f"weight{at}"], arrays[f"bias{at}"]) for at in range(len(arrays) // 2)]


def _convolved(maps: Floats, weight: Floats, bias: Floats, stride: int = 1) -> Floats:
    """Maps are indexed by cell, row, column and channel."""
    size = weight.shape[-1]
    edge = (size // 2, size // 2)
    padded = np.pad(maps, ((0, 0), edge, edge, (0, 0)))
    windows = sliding_window_view(padded, (size, size), axis=(1, 2))[:, ::stride, ::stride]
    # With the channels last, the copy that lays the windows out moves long runs.
    patches = np.moveaxis(windows, 3, -1).reshape(*windows.shape[:3], -1)
    sums = patches @ weight.transpose(2, 3, 1, 0).reshape(-1, len(weight))
    return np.asarray(np.maximum(sums + bias, 0))


def _pooled(maps: Floats) -> Floats:
    rows = np.maximum(maps[:, ::2], maps[:, 1::2])
    return np.asarray(np.maximum(rows[:, :, ::2], rows[:, :, 1::2]))
