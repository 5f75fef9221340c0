"""Steps that place a digit at once."""

from gridwright.sudoku.logic.reasons.words import Words, cells
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.geometry import Cell, cell_name


def last_cell(step: Step, say: Words) -> str:
    return f"{say.fact(step.placements[0])}: it is the last empty cell of {step.units[0].name}."


def hidden_single(step: Step, say: Words) -> str:
    (single,), (unit,) = step.placements, step.units
    digit = say.digit(single[2])
    blockers: set[Cell] = set()
    crossed_out = []
    for cell in unit.cells:
        if cell != single[:2] and not step.grid[cell[0]][cell[1]]:
            seen = {(r, c) for r, c in say.geometry.peers(cell) if step.grid[r][c] == single[2]}
            if not seen:
                crossed_out.append(cell)
            elif not seen & blockers:
                blockers.add(min(seen))
    reasons = []
    if crossed_out:
        reasons.append(f"{digit} was already removed from {cells(crossed_out)}")
    if blockers:
        reasons.append(
            f"every other empty cell sees the {digit} in {cells(sorted(blockers), 'or')}"
        )
    return (
        f"{say.fact(single)}: it is the only place for {digit} in {unit.name}, "
        f"as {', and '.join(reasons)}."
    )


def naked_single(step: Step, say: Words) -> str:
    (single,) = step.placements
    seen = {step.grid[row][column] for row, column in say.geometry.peers(single[:2])}
    crossed_out = set(say.geometry.digits) - seen - {single[2]}
    if not crossed_out:
        return f"{say.fact(single)}: every other digit is already in its row, column or box."
    verb = "was" if len(crossed_out) == 1 else "were"
    return (
        f"{say.fact(single)}: {say.digits(crossed_out)} {verb} already removed from it, "
        "and every other digit is in its row, column or box."
    )


def direct(step: Step, say: Words) -> str:
    assert step.basis is not None
    (single,), (unit,) = step.placements, step.units
    return (
        f"{step.basis.text} That leaves only {cell_name(single[:2])} for {say.digit(single[2])} "
        f"in {unit.name}, so {say.fact(single)}."
    )
