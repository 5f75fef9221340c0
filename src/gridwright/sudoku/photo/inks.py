"""Tells an app's clues from the player's digits by their colour, weight or shading."""

import numpy as np

from gridwright._pictures.arrays import Flags, Floats, Integers
from gridwright.sudoku.photo.cells import FEWEST_CLUES
from gridwright.sudoku.photo.looks import Looks, chroma, lightness

# In grey levels: how far apart two inks are at least.
_OTHER_CHROMA = 20
_OTHER_LIGHTNESS = 28
# A camera's light and focus vary across a grid, so in a photo only a plain colour counts.
_OTHER_CHROMA_IN_PHOTO = 28
_OTHER_SHADE = 8
# The log of the least ratio of ink between a bold digit and a regular one.
_OTHER_WEIGHT = 0.17
_NEUTRAL = 45
_HIGHLIGHTED_PAPER = 90
# A highlight hides the usual ink. Among clues alone, its digit is a clue unless the rules object.
_HIGHLIGHTED_AMONG_CLUES = 0.01
_HIGHLIGHTED_AMONG_ENTRIES = 0.4


def entry_chances(digits: Integers, looks: Looks, blanks: Looks) -> Floats:
    """For each digit, the chance that it is the player's."""
    inks = _inks(looks)
    highlighted = _highlighted(digits, looks, inks)
    plain = [ink for ink in inks if np.count_nonzero(ink & ~highlighted) >= FEWEST_CLUES // 2]
    possible = [ink for ink in plain if np.count_nonzero(ink | highlighted) >= FEWEST_CLUES]
    if not possible:
        return np.zeros(len(digits))
    clues = min(possible, key=lambda ink: _showiness(looks.of(ink))) & ~highlighted
    if looks.is_screenshot:
        clues[clues] = _bold(digits[clues], looks.of(clues))
    has_entries = not np.all(clues | highlighted)
    if looks.is_screenshot and not has_entries:
        by_shading = _by_shading(looks.paper, blanks.paper)
        if by_shading.any():
            return by_shading
    unknown = _HIGHLIGHTED_AMONG_ENTRIES if has_entries else _HIGHLIGHTED_AMONG_CLUES
    return np.where(highlighted, unknown, ~clues)


def _inks(looks: Looks) -> list[Flags]:
    """The digits of each ink. Two that are both like a third share its ink.

    A tinted cell changes the paper alone, and a shadow both paper and ink, so two digits are alike
    if they are so in either light.
    """
    on_even_paper = (looks.ink + 10) * (np.median(looks.paper, axis=0) + 10) / (looks.paper + 10)
    alike = _alike(looks.ink, looks) | _alike(on_even_paper, looks)
    groups = np.arange(len(alike))
    while np.any((joined := np.where(alike, groups, len(alike)).min(axis=1)) != groups):
        groups = joined
    return [groups == group for group in np.unique(groups)]


def _alike(colours: Floats, looks: Looks) -> Flags:
    gaps = colours[:, None] - colours
    in_chroma = np.linalg.norm(chroma(gaps), axis=2)
    if not looks.is_screenshot:
        return np.asarray(in_chroma < _OTHER_CHROMA_IN_PHOTO)
    return np.asarray(np.hypot(in_chroma / _OTHER_CHROMA, lightness(gaps) / _OTHER_LIGHTNESS) < 1)


def _highlighted(digits: Integers, looks: Looks, inks: list[Flags]) -> Flags:
    """The digits whose ink shows the selection: in reverse, or every one of a value."""
    paper = np.median(looks.paper, axis=0)
    stands_out = np.linalg.norm(looks.paper - paper, axis=1) / 3**0.5 > _HIGHLIGHTED_PAPER
    is_dark = lightness(looks.ink) < lightness(looks.paper)
    highlighted = is_dark != (is_dark.mean() > 0.5)
    for ink in inks:
        is_one_value = ink.sum() > 1 and np.array_equal(ink, digits == digits[ink][0])
        if is_one_value or stands_out[ink].all():
            highlighted |= ink
    return np.asarray(highlighted)


def _showiness(looks: Looks) -> tuple[float, float]:
    """Least for the clues, which apps draw in the plainest and strongest ink."""
    colourfulness = np.linalg.norm(chroma(np.median(looks.ink, axis=0)))
    return max(float(colourfulness), _NEUTRAL), -float(np.median(looks.contrast * looks.weight))


def _bold(digits: Integers, looks: Looks) -> Flags:
    """The heavier of two weights, or all the digits if they have one.

    A typeface may have a light 1. Only the same digit in both weights shows that it has two.
    """
    amounts = np.log(
        looks.amount / np.linalg.norm(np.median(looks.ink, axis=0) - looks.paper, axis=1)
    )
    bold, light = np.zeros((2, len(digits)), bool)
    for digit in np.unique(digits):
        same = digits == digit
        ranked = np.sort(amounts[same])
        if (gaps := np.diff(ranked)).max(initial=0) > _OTHER_WEIGHT:
            bold |= same & (amounts > ranked[gaps.argmax()])
            light |= same & ~bold
    if light.any():
        # A digit that is there in one weight only goes by the width of its strokes.
        widths = np.log(looks.weight * looks.contrast)
        between = (np.median(widths[bold]) + np.median(widths[light])) / 2
        bold |= ~light & (widths > between)
    return np.asarray(bold | (bold.sum() < FEWEST_CLUES))


def _by_shading(paper: Floats, blanks: Floats) -> Floats:
    """Some apps use one ink, and give the clues' cells a shade that no blank has."""

    def are_alike(others: Floats) -> Flags:
        return np.asarray(abs(paper[:, None] - others).max(axis=2) < _OTHER_SHADE)

    like_a_blank = are_alike(blanks).any(axis=1)
    shaded = max(are_alike(paper) & ~like_a_blank, key=np.count_nonzero)
    if shaded.sum() < FEWEST_CLUES or not like_a_blank.any():
        return np.zeros(len(paper))
    return np.where(shaded | like_a_blank, like_a_blank, _HIGHLIGHTED_AMONG_ENTRIES)
