"""A sum over much of the grid that leaves its cells little room."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gridwright.sudoku.logic.clues import Clue
from gridwright.sudoku.logic.reasons.words import Words, marks, series, units
from gridwright.sudoku.logic.steps import Candidate, Step
from gridwright.sudoku.model.geometry import Cell, Unit, cell_name


class _Pool(NamedTuple):
    """Empty cells that differ, and the digits that they draw from."""

    cells: Sequence[Cell]
    digits: list[int]
    remark: str


class _Bound(NamedTuple):
    least: int
    cells: str
    arithmetic: str


def tight_sum(step: Step, cages: Sequence[Clue], say: Words) -> str:
    terms = [(cage.cells, cage.equation.total) for cage in cages if cage.equation]
    terms += [(unit.cells, sum(say.geometry.digits)) for unit in step.units]
    weights: Counter[Cell] = Counter()
    total = 0
    for (group, value), times in zip(terms, step.weights, strict=True):
        weights.update(dict.fromkeys(group, times))
        total += times * value
    lines = [
        f"{verb} {names}."
        for verb, sign in (("Add", 1), ("Take away", -1))
        if (names := _terms(step, terms, sign))
    ]
    lines.append(f"That makes {total}, and most cells cancel out. What is left is:")
    least = 0
    if filled := [cell for cell in sorted(weights) if weights[cell] and _digit(step, cell)]:
        least = sum(weights[cell] * _digit(step, cell) for cell in filled)
        names = _signed([(weights[cell], cell_name(cell)) for cell in filled])
        lines.append(f"  {names}, whose digits make {least}.")
    pools = list(_pools(step, say))
    for pool in pools:
        bound = _least_in(pool, weights)
        least += bound.least
        lines.append(f"  {bound.cells}{pool.remark}: at least {bound.arithmetic}.")
    spare = f"leaves only {total - least} to spare" if total > least else "leaves nothing to spare"
    lines.append(f"Together that is at least {least}, which {spare}. These would cost more:")
    for pool in pools:
        if lost := [gone for gone in step.eliminations if gone[:2] in pool.cells]:
            lines.append(_excess(pool, lost, weights, say))
    return "\n".join([*lines, say.removal(step)])


def _pools(step: Step, say: Words) -> Iterator[_Pool]:
    for unit in step.covers:
        empty = [cell for cell in unit.cells if not _digit(step, cell)]
        missing = set(say.geometry.digits) - {_digit(step, cell) for cell in unit.cells}
        yield _Pool(empty, sorted(missing), f", in {unit.name}")
    for group in () if step.covers else step.groups:
        digits = sorted({digit for cell in group for digit in marks(step, cell)})
        yield _Pool(group, digits, ", which see each other" if group[1:] else "")


def _excess(pool: _Pool, lost: Sequence[Candidate], weights: Mapping[Cell, int], say: Words) -> str:
    costs = {gone: _least_in(pool, weights, gone) for gone in lost}
    gone = min(costs, key=lambda each: costs[each].least)
    cost = costs[gone]
    return (
        f"  With {say.digit(gone[2])} in {cell_name(gone[:2])}, {cost.cells} is at least "
        f"{cost.arithmetic}, which is {cost.least - _least_in(pool, weights).least} more."
        + (" The other removals there cost no less." if lost[1:] else "")
    )


def _terms(step: Step, terms: Sequence[tuple[Sequence[Cell], int]], sign: int) -> str:
    """The units and cages that are added, or with a negative sign those that are taken away."""
    first_unit = len(terms) - len(step.units)
    by_times: dict[int, list[Unit]] = {}
    for unit, times in zip(step.units, step.weights[first_unit:], strict=True):
        by_times.setdefault(sign * times, []).append(unit)
    named = [
        f"{units(same)} ({_times(times, terms[-1][1])}{' each' if same[1:] else ''})"
        for times, same in by_times.items()
        if times > 0
    ]
    cages = [
        f"{cell_name(min(group))} ({_times(sign * times, total)})"
        for (group, total), times in zip(terms[:first_unit], step.weights, strict=False)
        if sign * times > 0
    ]
    if cages:
        named.append(f"the cage{'s' if cages[1:] else ''} at {series(cages)}")
    return ", and ".join(named)


def _least_in(
    pool: _Pool, weights: Mapping[Cell, int], supposed: Candidate | None = None
) -> _Bound:
    """Cells that are added take the lowest digits, and those that are taken away the highest."""
    chosen = {supposed[:2]: supposed[2]} if supposed else {}
    free = [digit for digit in pool.digits if digit not in chosen.values()]
    counted = [cell for cell in pool.cells if weights[cell]]
    for cell in sorted(counted, key=lambda cell: -abs(weights[cell])):
        if cell not in chosen:
            chosen[cell] = free.pop(0 if weights[cell] > 0 else -1)
    counted.sort(key=lambda cell: -weights[cell])
    used = [(weights[cell], cell, chosen[cell]) for cell in counted]
    low = sum(times * digit for times, _, digit in used)
    arithmetic = _signed([(times, str(digit)) for times, _, digit in used])
    return _Bound(
        low,
        _signed([(times, cell_name(cell)) for times, cell, _ in used]),
        f"{arithmetic} = {low}" if arithmetic != str(low) else arithmetic,
    )


def _digit(step: Step, cell: Cell) -> int:
    return step.grid[cell[0]][cell[1]]


def _times(times: int, term: object) -> str:
    return f"{times}×{term}" if times > 1 else str(term)


def _signed(terms: Sequence[tuple[int, str]]) -> str:
    text = " ".join(
        f"{'+' if times > 0 else '-'} {_times(abs(times), term)}" for times, term in terms
    )
    return text[2:] if text[0] == "+" else f"-{text[2:]}"
