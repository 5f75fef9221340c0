"""A sum over much of the grid that leaves its cells little room."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gridwright.sudoku.logic.clues import Clue
from gridwright.sudoku.logic.reasons.words import Words, series
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.geometry import Cell, Unit, cell_name


def tight_sum(step: Step, cages: Sequence[Clue], say: Words) -> str:
    terms = [
        (f"the cage at {cell_name(min(cage.cells))}", cage.cells, cage.equation.total)
        for cage in cages
        if cage.equation
    ]
    terms += [(unit.name, unit.cells, sum(say.geometry.digits)) for unit in step.units]
    weights: Counter[Cell] = Counter()
    named: dict[bool, list[str]] = {True: [], False: []}
    total = 0
    for (name, group, value), times in zip(terms, step.weights, strict=True):
        weights.update(dict.fromkeys(group, times))
        named[times > 0].append(f"{name} ({_times(abs(times), value)})")
        total += times * value
    lines = [
        " ".join(
            f"{verb} {series(names)}."
            for verb, names in zip(("Add", "Take away"), named.values(), strict=True)
            if names
        ),
        f"That makes {total}, and most cells cancel out. What is left is:",
    ]
    least = 0
    if filled := [cell for cell in sorted(weights) if weights[cell] and _digit(step, cell)]:
        least = sum(weights[cell] * _digit(step, cell) for cell in filled)
        names = _signed([(weights[cell], cell_name(cell)) for cell in filled])
        lines.append(f"  {names}, whose digits make {least}.")
    for unit in step.covers:
        low, text = _least_in(unit, weights, step, say)
        least += low
        lines.append(f"  {text}")
    spare = f"leaves only {total - least} to spare" if total > least else "leaves nothing to spare"
    lines.append(
        f"Together that is at least {least}, which {spare}. "
        f"Any of these would cost more. {say.removal(step)}"
    )
    return "\n".join(lines)


def _least_in(unit: Unit, weights: Mapping[Cell, int], step: Step, say: Words) -> tuple[int, str]:
    """Cells that are added take the lowest digits, and those that are taken away the highest."""
    empty = sorted(
        (cell for cell in unit.cells if not _digit(step, cell)), key=lambda cell: -weights[cell]
    )
    missing = sorted(set(say.geometry.digits) - {_digit(step, cell) for cell in unit.cells})
    used = [
        (weights[cell], cell, digit)
        for cell, digit in zip(empty, missing, strict=True)
        if weights[cell]
    ]
    low = sum(times * digit for times, _, digit in used)
    arithmetic = _signed([(times, str(digit)) for times, _, digit in used])
    shown = f"{arithmetic} = {low}" if arithmetic != str(low) else arithmetic
    names = _signed([(times, cell_name(cell)) for times, cell, _ in used])
    return low, f"{names} in {unit.name}, at least {shown}."


def _digit(step: Step, cell: Cell) -> int:
    return step.grid[cell[0]][cell[1]]


def _times(times: int, term: object) -> str:
    return f"{times}×{term}" if times > 1 else str(term)


def _signed(terms: Sequence[tuple[int, str]]) -> str:
    text = " ".join(
        f"{'+' if times > 0 else '-'} {_times(abs(times), term)}" for times, term in terms
    )
    return text[2:] if text[0] == "+" else f"-{text[2:]}"
