"""Why a candidate makes one side of a sum too large or too small for the other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from gridwright.sudoku.logic.reasons.variants.look import Look
from gridwright.sudoku.logic.reasons.words import cells
from gridwright.sudoku.logic.steps import Candidate
from gridwright.sudoku.model.geometry import Cell, cell_name

_MOST_TRIES = 500


@dataclass(frozen=True)
class Side:
    """Cells, each with a positive weight, plus some numbers that are known."""

    terms: Sequence[tuple[Cell, int]]
    constant: int
    digits: tuple[int, ...] = ()

    def __str__(self) -> str:
        return self.filled({})

    def filled(self, digits: Mapping[Cell, int]) -> str:
        """Written out, with these digits for their cells."""
        named = [
            f"{f'{weight}×' if weight > 1 else ''}{digits.get(cell) or cell_name(cell)}"
            for cell, weight in self.terms
        ]
        return " + ".join([*named, *map(str, self.numbers)]) or "0"

    @property
    def numbers(self) -> list[int]:
        return [*self.digits, *filter(None, [self.constant])]

    def with_digits(self, look: Look) -> Self:
        placed = tuple(
            weight * look.digit_in(cell) for cell, weight in self.terms if look.digit_in(cell)
        )
        return type(self)(
            [term for term in self.terms if term[0] in look.empty], self.constant, placed
        )


class _Bound(NamedTuple):
    """The numbers that make a side as small, or as large, as it can be."""

    side: Side
    sign: int
    numbers: tuple[int, ...]

    def __str__(self) -> str:
        total = sum(self.numbers)
        shown = (
            f"{'+'.join(map(str, self.numbers))} = {total}" if len(self.numbers) > 1 else str(total)
        )
        return f"{self.side} is at {'least' if self.sign > 0 else 'most'} {shown}"


def out_of_bounds(look: Look, left: Side, right: Side) -> tuple[list[str], list[Candidate]]:
    """Sentences for the eliminations that bounds explain, and the other eliminations."""
    found: dict[tuple[str, str], list[Cell]] = {}
    explained: set[Candidate] = set()
    for own, other in (left, right), (right, left):
        for cell, _ in own.terms:
            for sign in 1, -1:
                reasons = _refusals(look, cell, own, other, sign)
                explained.update((*cell, digit) for digit in reasons)
                if reasons:
                    digit = sign * min(sign * digit for digit in reasons)
                    more = "" if len(reasons) == 1 else " or more" if sign > 0 else " or less"
                    found.setdefault((look.say.digit(digit) + more, reasons[digit]), []).append(
                        cell
                    )
    sentences = [
        f"With {digits} in {cells(group, 'or')}, {reason}."
        if reason[0] != "="
        else f"{reason[1:]}."
        for (digits, reason), group in found.items()
    ]
    return list(dict.fromkeys(sentences)), [
        gone for gone in look.own_eliminations if gone not in explained
    ]


def _refusals(look: Look, cell: Cell, own: Side, other: Side, sign: int) -> dict[int, str]:
    """By digit: why it makes its side too large, or with a negative sign too small."""
    reasons = {}
    for digit in look.lost(cell):
        # A digit that fails for being high is no use if a higher one stays.
        if any(sign * kept > sign * digit for kept in look.left(cell)):
            continue
        mine, theirs = _extreme(look, own, sign, (*cell, digit)), _extreme(look, other, -sign, None)
        if not (mine and theirs and sign * sum(mine.numbers) > sign * sum(theirs.numbers)):
            continue
        if len(mine.numbers) == 1 and other.terms:
            reasons[digit] = f"={theirs}, and so is {own}"
        else:
            reasons[digit] = (
                f"{mine}, but {theirs}" if other.terms else f"{mine}, not {sum(theirs.numbers)}"
            )
    return reasons


def _extreme(look: Look, side: Side, sign: int, fixed: Candidate | None) -> _Bound | None:
    """The least of a side, or with a negative sign the most. None if that is too hard to find."""
    choices = [
        sorted([fixed[2]] if fixed and fixed[:2] == cell else look.possible(cell), reverse=sign < 0)
        for cell, _ in side.terms
    ]
    weights = [sign * weight for _, weight in side.terms]
    best: tuple[int, list[int]] | None = None
    stack: list[list[int]] = [[]]
    for _ in range(_MOST_TRIES):
        if not stack:
            break
        chosen = stack.pop()
        hope = [*chosen, *(digits[0] for digits in choices[len(chosen) :])]
        total = sum(weight * digit for weight, digit in zip(weights, hope, strict=True))
        if best and total >= best[0]:
            continue
        if len(chosen) == len(choices):
            best = total, chosen
            continue
        peers = look.say.layout.peers(side.terms[len(chosen)][0])
        taken = {
            digit for (cell, _), digit in zip(side.terms, chosen, strict=False) if cell in peers
        }
        stack += [
            [*chosen, digit] for digit in reversed(choices[len(chosen)]) if digit not in taken
        ]
    if stack or not best:
        return None
    values = sorted(abs(weight) * digit for weight, digit in zip(weights, best[1], strict=True))
    return _Bound(side, sign, (*values, *side.numbers))
