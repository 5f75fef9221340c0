"""Tells handwriting from print, by the shape of each digit and by which others it resembles.

A grid's clues share one ink, size and weight, and a player keeps to a pen or two. So the digits
that the model is sure of show what print and handwriting look like here, and settle the rest.
"""

import numpy as np

from gridwright._pictures.arrays import Flags, Floats
from gridwright.sudoku.photo.looks import Looks, chroma

# How far a digit usually lies from its kind in each of the traits: the two axes of hue, the logs
# of contrast, weight and height, and the place down and across the cell.
_PRINT_SPREAD = np.array([0.05, 0.05, 0.1, 0.07, 0.04, 0.02, 0.025])
_HAND_SPREAD = np.array([0.1, 0.1, 0.16, 0.18, 0.13, 0.06, 0.07])
_ANY_SPREAD = np.array([0.35, 0.35, 0.4, 0.3, 0.2, 0.08, 0.08])
# The usual spreads count for this many digits beside those of the grid.
_USUAL_DIGITS = 4
# How many digits of a kind look like nothing else: a stained clue, or the first of a new pen.
_ODD_DIGITS = 0.1
_ODD_SHARE_OF_HANDWRITING = 0.05
_MOST_FROM_SHAPE = 9
_MOST_FROM_LOOKS = 12
# With no handwriting beside it, a digit that merely looks odd is print, such as an app's highlight.
_MOST_FROM_LOOKS_ALONE = -1.5
_MOST_FROM_EACH_OTHER = 3
_ROUNDS = 5


def handwriting_chances(by_shape: Floats, looks: Looks, is_digit: Flags) -> Floats:
    """For each mark, the chance that it is handwritten. `by_shape` is the model's log odds."""
    traits = _traits(looks)
    like_anything = _density(traits - np.median(traits[is_digit], axis=0), _ANY_SPREAD)
    by_shape = by_shape.clip(-_MOST_FROM_SHAPE, _MOST_FROM_SHAPE)
    written = shaped_so = _chance(by_shape)
    for _ in range(_ROUNDS):
        # Only digits whose shape agrees speak for a kind, or a few odd ones would found their own.
        hand, type_ = is_digit * written * shaped_so**2, is_digit * (1 - written) * (1 - shaped_so)
        others = hand.sum() - hand
        odd_written = _ODD_DIGITS + _ODD_SHARE_OF_HANDWRITING * others
        as_written = _likeness(traits, hand, _HAND_SPREAD) + odd_written * like_anything
        as_printed = _likeness(traits, type_, _PRINT_SPREAD) + _ODD_DIGITS * like_anything
        most = _MOST_FROM_LOOKS_ALONE + _MOST_FROM_EACH_OTHER * others
        by_looks = np.minimum(np.log(as_written / as_printed), most)
        written = _chance(by_shape + by_looks.clip(-_MOST_FROM_LOOKS, _MOST_FROM_LOOKS))
    return written


def _traits(looks: Looks) -> Floats:
    # In proportion to the paper, a shadow changes nothing.
    absorbed = 1 - (looks.ink + 10) / (looks.paper + 10)
    depth = np.linalg.norm(absorbed, axis=1) / 3**0.5 + 0.01
    sizes = np.log([depth, looks.weight, looks.height]).T
    return np.column_stack([chroma(absorbed) / depth[:, None], sizes, looks.middle]).astype(float)


def _likeness(traits: Floats, members: Floats, usual_spread: Floats) -> Floats:
    """How like a kind each mark is, times the number of other marks that are of that kind."""
    gaps = traits - _median(traits, members)
    count = members.sum()
    seen_spread = 1.35 * _median(abs(gaps), members)
    spread = (count * seen_spread + _USUAL_DIGITS * usual_spread) / (count + _USUAL_DIGITS)
    return np.asarray((count - members) * _density(gaps, np.maximum(spread, usual_spread / 2)))


def _median(values: Floats, weights: Floats) -> Floats:
    order = values.argsort(axis=0)
    middle = np.argmax(weights[order].cumsum(axis=0) >= weights.sum() / 2, axis=0)
    return np.asarray(np.sort(values, axis=0)[middle, np.arange(values.shape[1])])


def _density(gaps: Floats, spread: Floats) -> Floats:
    """Student's, up to a constant: its long tails forgive one trait that was badly measured."""
    return np.asarray(np.prod((1 + (gaps / spread) ** 2 / 4) ** -2.5 / spread, axis=-1))


def _chance(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds)))
