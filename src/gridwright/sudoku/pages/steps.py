"""A step of logic as a picture, which reads without its colours too."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import copysign, cos, dist, pi, sin
from typing import TYPE_CHECKING

from gridwright._drawing import Shape, Text
from gridwright._drawing.panels import Panel
from gridwright.sudoku.model.puzzle import Candidates, Puzzle
from gridwright.sudoku.model.sheet import Position
from gridwright.sudoku.pages.grid import digit_shapes, draw_grid, sheet_of_rules
from gridwright.sudoku.pages.keypad import Keypad
from gridwright.sudoku.pages.sheet import CELL, Layers, Sheet, point_of

if TYPE_CHECKING:
    from gridwright.sudoku.logic.steps import Candidate, Link, Step

_UNIT, _COVER, _CELL = "#e4eefa", "#eee8f7", "#fff2b8"
_USED, _PLACED, _REMOVED = "#a9cdf5", "#8fdc9c", "#ffc2bd"
_RING, _STRIKE, _LINK, _LABEL = "#12692a", "#c4170c", "#1d4f9e", "#666666"
_TINTS = {"Yellow": _CELL, "Green": "#bfe6c6", "Orange": "#ffd3a3", "Purple": "#dccbf2"}
_COLOURINGS = "colour trap", "colour wrap", "colour between", "colour bridge", "remote pair"
_LONE_RING = 0.36
"""Where no candidates are shown, a placement fills its cell."""
_BOW = 0.12
"""Links curve by this share of their length, or those along one row would hide each other."""
_LARGEST_BOW = 0.45
_LOOP = 0.34
"""How far a link within one cell swings out: touching candidates leave no room between them."""
_SEGMENTS = 24


def step_panel(puzzle: Puzzle, step: Step) -> Panel:
    if puzzle.rules:
        step = replace(step, marks=_marks_that_matter(step))
    keypad = Keypad(puzzle, sheet_of_rules(puzzle, Layers([], [], [], [])).labelled)
    figure = draw_grid(puzzle, _digits(keypad, step), partial(_mark, step=step, keypad=keypad))
    aside = f"{step.rating:.1f}" if step.rating else ""
    return Panel(figure, step.technique[:1].upper() + step.technique[1:], aside)


def _margin(puzzle: Puzzle) -> int:
    """The names of rows and columns stand clear of any clues above or left of the grid."""
    return any(min(cell) < 0 for rule in puzzle.rules for cell in getattr(rule, "place", ()))


def _marks_that_matter(step: Step) -> Candidates:
    """Marks in every cell would bury a variant's small print, and a single needs none."""
    if step.placements and not (step.chains or step.basis):
        return ()
    shown = {*step.cells, *(candidate[:2] for candidate in step.eliminations)}
    return tuple(
        tuple(digits if (row, column) in shown else () for column, digits in enumerate(cells))
        for row, cells in enumerate(step.marks)
    )


def _digits(keypad: Keypad, step: Step) -> Iterator[Shape]:
    puzzle = keypad.puzzle
    grid = step.grid or puzzle.entries
    yield from digit_shapes(replace(puzzle, entries=None, candidates=None), grid)
    marks = {
        (row, column, digit)
        for row, cells in enumerate(step.marks)
        for column, digits in enumerate(cells)
        for digit in digits
        if not (grid and grid[row][column])
    }
    if not step.marks:
        for row, column, digit in step.placements:
            yield Text(*point_of((row, column)), puzzle.symbol(digit), _LONE_RING * CELL, bold=True)
    for row, column, digit in sorted(marks.union(step.eliminations)):
        yield keypad.shape((row, column), digit)


def _mark(sheet: Sheet, step: Step, keypad: Keypad) -> None:
    margin = _margin(keypad.puzzle)
    (_shade_colours if step.argument in _COLOURINGS else _shade_pattern)(sheet, step)
    for index in range(sheet.geometry.size):
        sheet.text((index, -0.8 - margin), f"r{index + 1}", size=0.24, colour=_LABEL)
        sheet.text((-0.75 - margin, index), f"c{index + 1}", size=0.24, colour=_LABEL)
    for link in step.links:
        _draw_link(sheet, link, keypad)
    for candidate in step.candidates:
        sheet.circle(*_disc(keypad, candidate), fill=_USED, over=True)
    for candidate in step.placements:
        ring = _disc(keypad, candidate) if step.marks else (candidate[:2], _LONE_RING)
        sheet.circle(*ring, fill=_PLACED, stroke=_RING, width=0.02, over=True)
    for candidate in step.eliminations:
        (row, column), radius = _disc(keypad, candidate)
        reach = radius * 0.7
        sheet.circle((row, column), radius, fill=_REMOVED, over=True)
        stroke = [(row + reach, column - reach), (row - reach, column + reach)]
        sheet.line(stroke, colour=_STRIKE, width=0.025, over=True)
    for caption in _key(step):
        sheet.caption(caption)


def _shade_pattern(sheet: Sheet, step: Step) -> None:
    for units, colour in (step.covers, _COVER), (step.units, _UNIT):
        sheet.shade((cell for unit in units for cell in unit.cells), colour=colour)
    sheet.shade(step.cells, colour=_CELL)


def _shade_colours(sheet: Sheet, step: Step) -> None:
    key = []
    for (name, tint), letter, group in zip(_TINTS.items(), "ABCD", step.groups, strict=False):
        sheet.shade(group, colour=tint)
        key.append(f"{name}: {letter}.")
    is_lettered = step.argument != "remote pair"
    sheet.caption(" ".join(key) if is_lettered else "Cells of one colour hold the same digit.")


def _key(step: Step) -> list[str]:
    marks = {
        "Ringed: place it.": step.placements,
        "Struck out: remove it.": step.eliminations,
        "Blue: part of the argument.": set(step.candidates)
        - {*step.placements, *step.eliminations},
    }
    arrows = ["Solid arrow: if not this, then that.", "Dashed arrow: if this, then not that."]
    rings = " ".join(words for words, shown in marks.items() if shown)
    return [rings, *arrows] if step.links else [rings]


def _draw_link(sheet: Sheet, link: Link, keypad: Keypad) -> None:
    (start, _), (end, radius) = _disc(keypad, link.start), _disc(keypad, link.end)
    if start == end:
        return
    is_in_one_cell = link.start[:2] == link.end[:2]
    arch = _loop(start, end, link.start[:2]) if is_in_one_cell else _bow(start, end, radius)
    points = [point for point in arch if min(dist(point, start), dist(point, end)) > radius]
    sheet.line(points, colour=_LINK, width=0.022, dashed=not link.strong, over=True)
    sheet.arrow(points[-2:], colour=_LINK, width=0.022, head=radius * 0.65, over=True)


def _bow(start: Position, end: Position, radius: float) -> list[Position]:
    length = dist(start, end)
    # Between neighbouring candidates only a high arch leaves room for an arrow.
    height = min(max(_BOW * length, 1.8 * radius), _LARGEST_BOW)
    steps = max(_SEGMENTS, round(length / radius * 4))
    shares = (step / steps for step in range(steps + 1))
    return [_beside(start, end, share, 4 * height * share * (1 - share)) for share in shares]


def _loop(start: Position, end: Position, centre: Position) -> list[Position]:
    """Half an ellipse, on the side where the cell has more room."""
    left, right = (dist(_beside(start, end, 0.5, lift), centre) for lift in (_LOOP, -_LOOP))
    height = copysign(_LOOP, right - left)
    angles = (pi * step / _SEGMENTS for step in range(_SEGMENTS + 1))
    return [_beside(start, end, (1 - cos(angle)) / 2, height * sin(angle)) for angle in angles]


def _beside(start: Position, end: Position, share: float, lift: float) -> Position:
    """The point that is this share of the way along, and `lift` cells to one side."""
    down, across = end[0] - start[0], end[1] - start[1]
    side = lift / dist(start, end)
    return start[0] + share * down - side * across, start[1] + share * across + side * down


def _disc(keypad: Keypad, candidate: Candidate) -> tuple[Position, float]:
    """The centre and radius of the mark on a candidate."""
    cell = candidate[:2]
    return keypad.position(cell, candidate[2]), keypad.pitch(cell) * 0.52
