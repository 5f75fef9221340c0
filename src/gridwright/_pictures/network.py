"""Runs a small convolutional network in NumPy. `tools/training` writes its file.

Its products are stacks of small ones. One large product would start the threads of BLAS, whose
spinning makes a scan several times slower on a busy machine.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gridwright._pictures.arrays import Floats


class _Layer(NamedTuple):
    weight: Floats
    """Four axes for a convolution, and two for a dense layer."""
    bias: Floats
    stride: int
    is_pooled: bool


class Network:
    """Convolutions and then dense layers, with a ReLU after all but the last."""

    def __init__(self, package: str, file_name: str) -> None:
        self._file = package, file_name

    def __call__(self, cells: Floats) -> Floats:
        """The outputs for each cell. Cells are indexed by cell, row, column and perhaps channel."""
        *hidden, last = _layers(*self._file)
        maps = cells.reshape(*cells.shape[:3], -1)
        for layer in hidden:
            sums = _convolved(maps, layer) if layer.weight.ndim == 4 else _weighed(maps, layer)
            maps = np.maximum(_pooled(sums) if layer.is_pooled else sums, 0)
        return _weighed(maps, last)


def softmax(outputs: Floats) -> Floats:
    """The chances that these log odds stand for."""
    odds = np.exp(outputs - outputs.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@cache
def _layers(package: str, file_name: str) -> list[_Layer]:
    with (files(package) / file_name).open("rb") as file:
        arrays = dict(np.load(file))
    return [
        _Layer(
            arrays[f"weight{at}"].astype(np.float32),
            arrays[f"bias{at}"].astype(np.float32),
            int(stride),
            bool(is_pooled),
        )
        for at, (stride, is_pooled) in enumerate(arrays["plan"])
    ]


def _convolved(maps: Floats, layer: _Layer) -> Floats:
    size, stride = layer.weight.shape[-1], layer.stride
    edge = (size // 2, size // 2)
    padded = np.pad(maps, ((0, 0), edge, edge, (0, 0)))
    windows = sliding_window_view(padded, (size, size), axis=(1, 2))[:, ::stride, ::stride]
    # With the channels last, the copy that lays the windows out moves long runs.
    patches = np.moveaxis(windows, 3, -1).reshape(*windows.shape[:3], -1)
    kernel = layer.weight.transpose(2, 3, 1, 0).reshape(-1, len(layer.weight))
    return np.asarray(patches @ kernel + layer.bias)


def _weighed(maps: Floats, layer: _Layer) -> Floats:
    # PyTorch flattens with the channels first.
    features = np.moveaxis(maps, -1, 1).reshape(len(maps), 1, -1)
    return np.asarray((features @ layer.weight.T)[:, 0] + layer.bias)


def _pooled(maps: Floats) -> Floats:
    rows = np.maximum(maps[:, ::2], maps[:, 1::2])
    return np.asarray(np.maximum(rows[:, :, ::2], rows[:, :, 1::2]))
