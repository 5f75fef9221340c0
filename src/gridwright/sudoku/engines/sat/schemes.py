"""The encodings that a user can name."""

from typing import NamedTuple

from gridwright.errors import OptionError, quote

# Past this side a formula is huge and each part of it easy, and restarts only lose ground.
LARGEST_RESTLESS_SIDE = 16


class Scheme(NamedTuple):
    """What an encoding adds to "each cell has a digit" and "no digit twice in a unit"."""

    one_digit_a_cell: bool
    every_digit_in_a_unit: bool
    reduced: bool = False


SCHEMES = {
    "extended": Scheme(one_digit_a_cell=True, every_digit_in_a_unit=True),
    "efficient": Scheme(one_digit_a_cell=True, every_digit_in_a_unit=False),
    "minimal": Scheme(one_digit_a_cell=False, every_digit_in_a_unit=False),
    "reduced": Scheme(one_digit_a_cell=True, every_digit_in_a_unit=True, reduced=True),
}


def scheme_named(name: str) -> Scheme:
    if not isinstance(name, str) or name not in SCHEMES:
        raise OptionError(f"the encodings are {', '.join(SCHEMES)}, not {quote(name)}")
    return SCHEMES[name]
