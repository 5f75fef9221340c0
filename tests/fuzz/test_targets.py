"""The fuzz targets hold on their seeds, so they stay in step with the code between runs."""

import pytest

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_holds_on_its_seeds(name):
    target, seeds = TARGETS[name]
    for seed in seeds():
        target(seed)
