"""Skyscraper clues: how many digits could be seen, at most and at least."""

from itertools import accumulate
from typing import NamedTuple

from gridwright.sudoku.logic.reasons.variants.lines import any_rule, known
from gridwright.sudoku.logic.reasons.variants.look import Look, joined
from gridwright.sudoku.logic.reasons.words import series
from gridwright.sudoku.logic.steps import Candidate
from gridwright.sudoku.model.geometry import Cell, cell_name

_MOST_CELLS_KEPT_APART = 9

Skyline = tuple[int, ...]
"""The digits that are seen, in order."""


class _Miscount(NamedTuple):
    """The skyline that comes nearest to the clue, and how many too many it shows."""

    excess: int
    seen: Skyline
    lengths: list[int]
    """All that there can be, if they lie on both sides of the clue."""

    def told(self, look: Look, condition: str = "") -> str:
        if self.lengths:
            return f"{series(map(str, self.lengths), 'or')} would be seen, but never {look.value}"
        limit = f"at {'least' if self.excess > 0 else 'most'} {len(self.seen)}"
        return f"{limit} would be seen ({condition}{look.say.digits(self.seen)})"


def skyline(look: Look) -> str:
    if not look.line:
        return any_rule(look)
    opening = (
        f"the skyscraper clue sees exactly {look.value} along {look.line.name} from "
        f"{cell_name(look.clue.cells[0])}, where a digit hides the lower ones behind it."
    )
    if look.step.argument == "no filling":
        miscount = _miscount(look, None)
        return joined(opening, f"But {miscount.told(look)}." if miscount else known(look))
    if order := _only_longest(look):
        return f"{opening} No order of the candidates shows more, and only {order} shows so many."
    refusals: dict[tuple[Cell, object], dict[int, _Miscount]] = {}
    rest = []
    for gone in look.losses:
        if miscount := _miscount(look, gone):
            way = tuple(miscount.lengths) or miscount.excess > 0
            refusals.setdefault((gone[:2], way), {})[gone[2]] = miscount
        else:
            rest.append(gone)
    sentences = [_refusal(look, cell, by_digit) for (cell, _), by_digit in refusals.items()]
    return joined(opening, *sentences, look.ways(rest, f"the {look.line.kind}") if rest else "")


def _only_longest(look: Look) -> str:
    """The one filling, if the clue needs each of several empty cells to be seen."""
    if look.value != max(map(len, _skylines(look, None)), default=0) or len(look.empty) < 2:
        return ""
    if not (ways := look.fillings(1)):
        return ""
    seen = set(accumulate(ways[0], max))
    return "-".join(map(look.say.digit, ways[0])) if look.missing <= seen else ""


def _refusal(look: Look, cell: Cell, by_digit: dict[int, _Miscount]) -> str:
    nearest = min(by_digit, key=lambda digit: abs(by_digit[digit].excess))
    condition = f"with the {look.say.digit(nearest)}: " if len(by_digit) > 1 else ""
    return (
        f"With {look.say.digits(by_digit, 'or')} in {cell_name(cell)}, "
        f"{by_digit[nearest].told(look, condition)}."
    )


def _miscount(look: Look, supposed: Candidate | None) -> _Miscount | None:
    """None if some skyline seems to have the right length."""
    for is_strict in False, len(look.empty) <= _MOST_CELLS_KEPT_APART:
        skylines = _skylines(look, supposed, is_strict)
        lengths = set(map(len, skylines))
        if lengths and look.value not in lengths:
            seen = min(skylines, key=lambda seen: abs(len(seen) - look.value))
            is_between = min(lengths) < look.value < max(lengths)
            return _Miscount(len(seen) - look.value, seen, sorted(lengths) if is_between else [])
    return None


def _skylines(look: Look, supposed: Candidate | None, is_strict: bool = False) -> list[Skyline]:
    """Some of each length that the candidates allow. Unless strict, hidden cells may repeat."""
    line = look.clue.cells
    choices = [set(look.possible(cell)) for cell in line]
    if supposed:
        choices = [digits - {supposed[2]} for digits in choices]
        choices[line.index(supposed[:2])] = {supposed[2]}
    # By the digits that later cells cannot have, and the length.
    skylines: dict[tuple[frozenset[int], int], Skyline] = {(frozenset(), 0): ()}
    for at, digits in enumerate(choices):
        # A digit with no place further on has been seen, or is hidden by a higher one.
        passed = set(look.say.geometry.digits).difference(*choices[at + 1 :])
        floor = max(at + 1, *passed, 0)
        earlier, skylines = skylines, {}
        for (used, _), before in earlier.items():
            for digit in sorted(digits - used):
                seen = (*before, digit) if (digit,) > before[-1:] else before
                taken = used | {digit} if is_strict else frozenset(seen[-1:])
                if seen[-1] >= floor:
                    skylines.setdefault((taken, len(seen)), seen)
    return list(skylines.values())
