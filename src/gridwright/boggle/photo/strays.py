"""Drops the letters of a title, a rack or a button that stand in line with a board by chance."""

from statistics import median_low

import numpy as np

from gridwright._pictures.arrays import Flags, Floats
from gridwright.boggle.photo.layout import Layout
from gridwright.boggle.photo.letters import Glyphs


def without_strays(layout: Layout, all_glyphs: Glyphs) -> Layout:
    """Takes off outer rows and columns, the strangest first, until all look the part."""
    while layout.is_large_enough:
        lines = [
            (axis, along == end(along))
            for axis, along in enumerate(layout.places.T)
            for end in (np.min, np.max)
        ]
        strangeness = [_strangeness(layout, all_glyphs, *line) for line in lines]
        if max(strangeness) < 1:
            break
        layout = layout.only(~lines[int(np.argmax(strangeness))][1])
    return layout


def _strangeness(layout: Layout, all_glyphs: Glyphs, axis: int, is_outer: Flags) -> float:
    """Above 1 if the line is unlike the rest. Of a full line, less is asked."""
    rest = Layout(layout.glyphs.only(~is_outer), layout.places[~is_outer])
    if len(rest.places) < 3 or np.linalg.matrix_rank(rest.places - rest.places[0]) < 2:
        return 0
    steps = layout.steps(layout.places)
    to_cells = np.linalg.pinv(steps[is_outer].mean(axis=0))
    signs = (
        _out_of_step(layout, rest, is_outer, to_cells)
        + _ill_sized(layout.glyphs.sizes / np.linalg.norm(steps, axis=(1, 2)), is_outer)
        + _ill_coloured(layout.glyphs.colours, is_outer)
        + _crowded(layout, all_glyphs, axis, is_outer, to_cells)
    )
    fullness = is_outer.sum() / layout.shape[axis]
    is_needed = layout.shape[1 - axis] == 3
    return float(signs / (2.5 + (4 if is_needed else 1.7) * fullness**2))


def _out_of_step(layout: Layout, rest: Layout, is_outer: Flags, to_cells: Floats) -> float:
    """Dice and small letters are never quite in step, so the rest set the standard."""
    misses = np.hypot(*((rest.locate(layout.places) - layout.glyphs.middles) @ to_cells).T)
    # A fit to few letters flatters them, and foretells others badly.
    usual = np.median(misses[~is_outer]) * (1.2 + 10 / len(rest.places))
    return float(median_low(misses[is_outer]) / (0.035 + usual))


def _ill_sized(sizes: Floats, is_outer: Flags) -> float:
    """A Qu is larger than its neighbours, and strays seldom are."""
    usual = sizes.clip(*np.quantile(sizes[~is_outer], [0.15, 0.85]) * (1, 1.4))
    return float(median_low(abs(np.log(sizes / usual))[is_outer]) / 0.09)


def _ill_coloured(colours: Floats, is_outer: Flags) -> float:
    """It counts for little: a row of the board may be lit up, or in shadow."""
    differences = abs(colours[is_outer, None] - colours[~is_outer]).max(axis=2).min(axis=1)
    return min(float(np.median(differences)) / 40, 1.5)


def _crowded(layout: Layout, glyphs: Glyphs, axis: int, is_outer: Flags, to_cells: Floats) -> float:
    """A word or a rack has more letters between the places of the board."""
    outer = layout.glyphs.only(is_outer)
    places = layout.places[is_outer][0] + (glyphs.middles - outer.middles[0]) @ to_cells
    aside, along = places[:, axis] - layout.places[is_outer][0, axis], places[:, 1 - axis]
    is_in_line = (abs(aside) < 0.2) & (along > -0.6) & (along < layout.shape[axis] - 0.4)
    is_alike = abs(np.log(glyphs.sizes / np.median(outer.sizes))) < 0.3
    between = along[is_in_line & is_alike & (abs(along - np.rint(along)) > 0.33)]
    return 2 * min(len(set(np.rint(4 * between))) / len(outer.sizes), 1.5)
