"""The lower levels of a hint, which give away less than the step."""

from gridwright.sudoku.logic.catalogue import BY_TITLE, FORCED_DIGIT
from gridwright.sudoku.logic.reasons.words import cells, units
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.geometry import Cell, Geometry, Unit

WHERE, TECHNIQUE, FULL = LEVELS = 1, 2, 3


def nudge(step: Step, level: int, geometry: Geometry) -> Step:
    """A step that holds no more than its level tells."""
    if level == FULL:
        return step
    technique = BY_TITLE[step.technique]
    where: tuple[Unit, ...] = ()
    groups = step.groups[:1] if step.clue else ()
    if technique is FORCED_DIGIT:
        text, advice = f"Look at {cells(groups[0])}.", f"Use {step.clue}."
    elif step.clue:
        is_vague = step.clue.endswith(" rule")
        text = f"Look at {cells(groups[0]) if is_vague else step.clue}."
        advice = f"Use {step.clue}. {technique.text}" if is_vague else technique.text
    else:
        where = _where(step, geometry)
        text, advice = f"Look at {units(where)}.", technique.text
    # In a picture, the candidates would give away a digit that can be found without them.
    marks = () if step.placements and not step.chains else step.marks
    if level == WHERE:
        return Step("", None, text=text, groups=groups, units=where, grid=step.grid, marks=marks)
    return Step(
        step.technique,
        step.rating,
        text=f"{text} {advice}",
        groups=groups,
        units=where,
        grid=step.grid,
        marks=marks,
    )


def _where(step: Step, geometry: Geometry) -> tuple[Unit, ...]:
    if step.basis:
        return step.basis.units
    if step.weights and step.covers:
        return step.covers
    if step.units and not step.weights:
        return step.units
    group: tuple[Cell, ...] = step.groups[1] if step.escapes else step.cells[:1]
    if step.weights:
        group = step.cells
    return tuple(sorted({geometry.units_of(cell)[-1] for cell in group}))
