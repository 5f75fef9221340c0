"""Networks as PyTorch trains them, and the file that `gridwright._pictures.network` runs."""

from pathlib import Path

import numpy as np
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


def convolution(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> list[nn.Module]:
    layer = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    return [layer, nn.BatchNorm2d(outputs), nn.ReLU()]


def export(network: nn.Sequential, path: Path) -> None:
    """Save half-precision weights, with the batch norms folded into the convolutions.

    The network is convolutions, each perhaps with a `MaxPool2d(2)`, and then dense layers.
    """
    layers = list(network.eval())
    arrays, plan = {}, []
    for at, layer in enumerate(layers):
        if isinstance(layer, nn.MaxPool2d):
            plan[-1][1] = True
        elif isinstance(layer, nn.Conv2d | nn.Linear):
            stride = 1
            if isinstance(layer, nn.Conv2d):
                layer, stride = fuse_conv_bn_eval(layer, layers[at + 1]), layer.stride[0]
            for name, values in layer.named_parameters():
                arrays[f"{name}{len(plan)}"] = values.detach().contiguous().half().numpy()
            plan.append([stride, False])
    np.savez_compressed(path, plan=np.array(plan, np.uint8), **arrays)
