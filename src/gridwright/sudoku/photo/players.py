"""Parts the digits of a grid into the clues and the player's, and says when that cannot be done."""

from dataclasses import replace

import numpy as np

from gridwright._pictures.arrays import Floats, Pixels
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.photo.cells import FEWEST_CLUES
from gridwright.sudoku.photo.corrections import settle
from gridwright.sudoku.photo.digits import Sighting
from gridwright.sudoku.photo.handwriting import handwriting_chances
from gridwright.sudoku.photo.inks import entry_chances
from gridwright.sudoku.photo.looks import measure
from gridwright.sudoku.photo.result import Scan

_LEAST_CHANCE_OF_A_DIGIT = 0.002
_SURE_HANDWRITING = 0.9
# How much less often a mark is handwriting when no other is.
_FIRST_HANDWRITING = 0.1
_MOST_CREASED = 3
_DOUBTFUL_CLUE = 0.4
# With more digits than these, some may well be a player's. On paper they would be handwritten.
_USUAL_CLUES_ON_SCREEN = 32
_MOST_CLUES_IN_PRINT = 50

_ALL_CLUES = "so all were read as clues"
_ONE_STYLE = f"the clues cannot be told from a player's digits by colour or weight, {_ALL_CLUES}"
_ALL_WRITTEN = f"too few of the digits are printed to make a puzzle, {_ALL_CLUES}"


def parted(picture: Pixels, sighting: Sighting) -> Scan:
    """The clues and entries of a grid that has some digits. The puzzle's notes give any failure."""
    chances = sighting.chances.copy()
    cells = chances[:, 1:].sum(axis=1) > _LEAST_CHANCE_OF_A_DIGIT
    digits = chances[cells].argmax(axis=1)
    every = measure(picture, sighting.corners)
    looks, blanks = every.of(cells), every.of(chances[:, 0] > 0.5)
    by_shape = sighting.by_hand[cells]
    written = handwriting_chances(by_shape, looks, digits > 0)
    chances[cells] = _given_the_rest(chances[cells], written, by_shape)

    def settled(players: Floats) -> Scan:
        everywhere = np.zeros(81)
        everywhere[cells] = players
        return settle(chances.tolist(), everywhere.tolist())

    printed = (digits > 0) & (written < 0.5)
    is_copied_out = printed.sum() < min(FEWEST_CLUES - 4, np.count_nonzero(digits) / 2)
    if is_copied_out:
        written, printed = np.zeros(len(digits)), digits > 0
    players = written.copy()
    in_other_ink = entry_chances(digits[printed], looks.of(printed), blanks)
    players[printed] = np.maximum(written[printed], in_other_ink)
    scan = settled(players)
    # A crease through a clue or two can pass for the stroke of a pen.
    if scan.status == Status.MULTIPLE and 0 < np.sum(written[digits > 0] > 0.5) <= _MOST_CREASED:
        creased = settled(np.minimum(players, _DOUBTFUL_CLUE))
        scan = creased if creased.status == Status.UNIQUE else scan
    # Clues alone may come in several inks. Then no one ink makes a puzzle.
    if scan.status == Status.MULTIPLE and in_other_ink.max() > 0.5:
        whole = settled(written)
        if whole.status == Status.UNIQUE:
            return _noted(whole, _ONE_STYLE)
    if scan.entries:
        return scan
    if is_copied_out:
        return _noted(scan, _ALL_WRITTEN)
    if every.is_screenshot:
        may_be_played = printed.sum() > _USUAL_CLUES_ON_SCREEN or scan.status == Status.NONE
    else:
        may_be_played = printed.sum() > _MOST_CLUES_IN_PRINT
    return _noted(scan, _ONE_STYLE) if may_be_played and not _is_symmetric(scan) else scan


def _given_the_rest(chances: Floats, written: Floats, by_shape: Floats) -> Floats:
    """Where nobody has written, a faint scrawl is more likely a flaw of the paper or the camera."""
    clarity = chances[:, 1:].max(axis=1)
    is_sure = written * clarity > _SURE_HANDWRITING
    likelihood = np.minimum(_FIRST_HANDWRITING * (1 + is_sure.sum() - is_sure) ** 2, 1)
    scrawled = np.maximum(written, by_shape > 0)
    weighed = chances.copy()
    weighed[:, 1:] *= (1 - scrawled + scrawled * likelihood)[:, None]
    weighed *= (chances.sum(axis=1) / weighed.sum(axis=1))[:, None]
    if not is_sure.any():
        stains = (written > 0.5) & (clarity < _SURE_HANDWRITING) & (weighed[:, 0] < 0.5)
        weighed[stains] = (weighed[stains] + np.eye(10)[0]) / 2
    return weighed


def _is_symmetric(scan: Scan) -> bool:
    """Setters like a pattern that survives a half turn, and a player's digits soon spoil it."""
    filled = np.array(scan.puzzle.clues) > 0
    is_spoilt_grid = filled.all() and scan.status == Status.NONE
    return np.array_equal(filled, filled[::-1, ::-1]) and not is_spoilt_grid


def _noted(scan: Scan, note: str) -> Scan:
    return replace(scan, puzzle=replace(scan.puzzle, notes=(note,)))
