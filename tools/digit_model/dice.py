"""Seeded chance, in the forms that drawing needs."""

import random

import cv2
import numpy as np


class Dice(random.Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._noise = np.random.default_rng(seed).standard_normal((512, 512), np.float32)

    def chance(self, chance: float) -> bool:
        return self.random() < chance

    def grain(self, side: int) -> np.ndarray:
        """A square of white noise."""
        x, y = (self.randrange(len(self._noise) - side) for _ in "xy")
        return self._noise[y : y + side, x : x + side]

    def mottle(self, spots: int, side: int) -> np.ndarray:
        """A square of smooth noise, about `spots` blotches across."""
        return cv2.resize(self.grain(spots), (side, side), interpolation=cv2.INTER_CUBIC)
