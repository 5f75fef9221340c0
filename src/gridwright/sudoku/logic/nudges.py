"""The lower levels of a hint, which give away less than the step."""

from gridwright.sudoku.logic.reasons.words import units
from gridwright.sudoku.logic.steps import Step
from gridwright.sudoku.model.geometry import Cell, Geometry, Unit

WHERE, TECHNIQUE, FULL = LEVELS = 1, 2, 3

# The first entry that is part of a technique's name describes it.
_SOUGHT = {
    "last empty cell": "a row, column or box with one digit missing",
    "hidden single": "a digit that fits in only one cell",
    "naked single": "a cell in which only one digit fits",
    "pointing": "a digit whose places in a box all lie in one line",
    "claiming": "a digit whose places in a line all lie in one box",
    "naked pair": "two cells that can hold only the same two digits",
    "naked triple": "three cells that have only three digits between them",
    "naked quad": "four cells that have only four digits between them",
    "hidden pair": "two digits that fit in only the same two cells",
    "hidden triple": "three digits that have only three cells between them",
    "hidden quad": "four digits that have only four cells between them",
    "skyscraper": "a digit that has just two places in each of some parallel lines",
    "kite": "a digit that has just two places in each of some rows and columns",
    "turbot": "a digit that has two places, or two groups of places, in each of two units",
    "three-link": "a digit that has two places, or two groups of places, in each of three units",
    "X-wing": "a digit that two lines confine to the same two crossing lines",
    "swordfish": "a digit that three lines confine to the same three crossing lines",
    "jellyfish": "a digit that four lines confine to the same four crossing lines",
    "wing": "a few cells with few candidates, one of which must hold a certain digit",
    "unique": "cells that could swap two digits, and so give a second solution",
    "BUG": "the few candidates that keep the grid from having two in every cell",
    "exclusion": "a candidate that, with any digits in nearby cells, would empty another cell",
    "cycle": "a loop of candidates that are true and false by turns",
    "Nishio": "a place for a digit that leaves no way to place the rest of that digit",
    "cell forcing": "a cell whose candidates all lead to the same result",
    "region forcing": "a digit whose places all lead to the same result",
    "dynamic": "a supposition that contradicts itself, or a result that follows in every case",
    "nested": "a supposition that contradicts itself, or a result that follows in every case",
    "chain": "a supposition that leads, link by link, to its own opposite",
}


def nudge(step: Step, level: int, geometry: Geometry) -> Step:
    """A step that holds no more than its level tells."""
    if level == FULL:
        return step
    where = _where(step, geometry)
    text = f"Look at {units(where)}."
    # In a picture, the candidates would give away a digit that can be found without them.
    marks = () if step.placements and not step.chains else step.marks
    if level == WHERE:
        return Step("", None, text=text, units=where, grid=step.grid, marks=marks)
    sought = next(words for name, words in _SOUGHT.items() if name in step.technique)
    text += f" Find {sought}{', and then the single that it uncovers' if step.basis else ''}."
    return Step(step.technique, step.rating, text=text, units=where, grid=step.grid, marks=marks)


def _where(step: Step, geometry: Geometry) -> tuple[Unit, ...]:
    if step.basis:
        return step.basis.units
    if step.units:
        return step.units
    cells: tuple[Cell, ...] = step.cells[:1]
    if step.escapes:
        cells = step.groups[1]
    return tuple(sorted({geometry.box_of[cell] for cell in cells}))
