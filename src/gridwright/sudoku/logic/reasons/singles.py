"""Steps that place a digit at once."""

from collections.abc import Iterable

from gridwright.sudoku.logic.reasons.words import Words, cells
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.geometry import Cell, cell_name


def last_cell(step: Step, say: Words) -> str:
    return f"{say.fact(step.placements[0])}: it is the last empty cell of {step.units[0].name}."


def hidden_single(step: Step, say: Words) -> str:
    (single,), (unit,) = step.placements, step.units
    others = [cell for cell in unit.cells if cell != single[:2] and not step.grid[cell[0]][cell[1]]]
    return (
        f"{say.fact(single)}: it is the only place for {say.digit(single[2])} in {unit.name}"
        + why_not_in(others, single[2], step, say, "every other empty cell")
    )


def why_not_in(group: Iterable[Cell], digit: int, step: Step, say: Words, whom: str) -> str:
    """The end of a sentence that says that none of these cells can hold the digit."""
    placed = {
        (row, column) for row, column in say.geometry.cells if step.grid[row][column] == digit
    }
    blockers: set[Cell] = set()
    crossed_out, sightlines = [], []
    for cell in group:
        seen = placed & say.layout.peers(cell)
        seen = {peer for peer in seen if not say.layout.reason(cell, peer)} or seen
        if seen:
            blocker = min(seen & blockers or seen)
            blockers.add(blocker)
            sightlines.append((cell, blocker))
        else:
            crossed_out.append(cell)
    reasons = []
    if crossed_out:
        reasons.append(f"{say.digit(digit)} was already removed from {cells(crossed_out)}")
    if blockers:
        subject = "every other empty cell" if crossed_out else whom
        reasons.append(f"{subject} sees the {say.digit(digit)} in {cells(sorted(blockers), 'or')}")
    return f", as {', and '.join(reasons)}.{say.sightlines(sightlines)}" if reasons else "."


def naked_single(step: Step, say: Words) -> str:
    (single,) = step.placements
    cell = single[:2]
    near = {step.grid[row][column] for row, column in say.geometry.peers(cell)}
    far = {step.grid[row][column]: (row, column) for row, column in sorted(say.layout.peers(cell))}
    far = {digit: far[digit] for digit in sorted(far.keys() - near - {0})}
    crossed_out = set(say.geometry.digits) - near - far.keys() - {single[2]}
    if say.has_rules and crossed_out:
        return f"{say.fact(single)}, its last candidate."
    if far:
        return (
            f"{say.fact(single)}: it sees {say.digits(far)} in {cells(far.values())}, "
            f"and every other digit in its {say.homes(cell)}."
            f"{say.sightlines((cell, peer) for peer in far.values())}"
        )
    if not crossed_out:
        return f"{say.fact(single)}: every other digit is already in its {say.homes(cell)}."
    verb = "was" if len(crossed_out) == 1 else "were"
    return (
        f"{say.fact(single)}: {say.digits(crossed_out)} {verb} already removed from it, "
        f"and every other digit is in its {say.homes(cell)}."
    )


def direct(step: Step, say: Words) -> str:
    assert step.basis is not None
    (single,), (unit,) = step.placements, step.units
    return (
        f"{step.basis.text} That leaves only {cell_name(single[:2])} for {say.digit(single[2])} "
        f"in {unit.name}, so {say.fact(single)}."
    )
