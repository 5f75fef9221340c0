"""Checks on the numbers that the calls take as options."""

import os
from operator import index
from typing import Any

from gridwright.errors import OptionError, quote


def whole_number(value: Any, what: str, least: int = 0) -> int:
    if not hasattr(value, "__index__") or index(value) < least:
        raise OptionError(f"{what} is a whole number from {least} up, not {quote(value)}")
    return index(value)


def seed_or_any(seed: int | None) -> int:
    return int.from_bytes(os.urandom(16)) if seed is None else whole_number(seed, "a seed")
