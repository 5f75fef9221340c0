"""An optimiser that learns more from each sample than AdamW, which counts on a small machine."""

from collections.abc import Iterable

import torch

_MOMENTUM = 0.9
# Of the polynomial that Keller Jordan and others give for Muon: it drives singular values to 1.
_LINEAR, _CUBIC, _QUINTIC = 3.4445, -4.775, 2.0315
# The usual size of an element of AdamW's step, so that one rate serves both.
_STEP_SIZE = 0.2


class Muon(torch.optim.AdamW):
    """Orthogonal steps for the hidden layers, and AdamW for the rest.

    PyTorch's own Muon takes no convolutions, and needs bfloat16, which many processors lack.
    """

    def __init__(self, parameters: Iterable[torch.Tensor], **options: object) -> None:
        super().__init__(parameters, **options)
        self._hidden = [weight for weight in self.param_groups[0]["params"] if weight.ndim > 1][
            1:-1
        ]

    @torch.no_grad()
    def step(self) -> None:
        rate, decay = (self.param_groups[0][key] for key in ("lr", "weight_decay"))
        for weight in self._hidden:
            # AdamW passes over a weight with no gradient, but loads only states that have a step.
            gradient, weight.grad = weight.grad, None
            if not self.state[weight]:
                self.state[weight] = {"step": torch.tensor(0.0), "speed": torch.zeros_like(weight)}
            speed = self.state[weight]["speed"].lerp_(gradient, 1 - _MOMENTUM)
            move = _orthogonal(gradient.lerp(speed, _MOMENTUM).flatten(1))
            length = rate * _STEP_SIZE * max(move.shape) ** 0.5
            weight.mul_(1 - rate * decay).sub_(move.reshape(weight.shape), alpha=length)
        super().step()


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = _LINEAR * matrix + (_CUBIC * gram + _QUINTIC * gram @ gram) @ matrix
    return matrix
