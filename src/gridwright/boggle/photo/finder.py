"""Finds the letters that stand in rows and columns, among the other text of a picture."""

import numpy as np

from gridwright._pictures.arrays import Floats, Integers
from gridwright.boggle.photo.layout import Fit, Layout
from gridwright.boggle.photo.letters import Glyphs
from gridwright.boggle.photo.strays import without_strays

# As logarithms of ratios: an a is smaller than a Q, and some apps stretch their tiles.
_SIZES_APART = 0.55
_STEPS_APART = 0.6
# From one letter to the next, in sizes of a letter.
_SHORTEST_STEP, _LONGEST_STEP = 1.1, 7
_STEEPEST = 0.5
# In cells: how far a letter may lie from its place.
_TOLERANCE = 0.27
# A letter starts no layout once it has been in so many.
_MOST_TRIES = 3
# A step this many times as long as those beside it parts two boards.
_SEAM = 1.18


def find_layouts(glyphs: Glyphs) -> list[Layout]:
    """The likeliest boards first. Several may cover the same letters."""
    layouts = {}
    tries = np.zeros(len(glyphs.sizes), int)
    for seed in np.argsort(-glyphs.sizes, kind="stable").tolist():
        if tries[seed] < _MOST_TRIES and (steps := _steps_from(glyphs, seed)) is not None:
            members, places = _grown(glyphs, seed, steps)
            letters = glyphs.only(_whole(glyphs, members, steps))
            layout = Layout(letters, places - places.min(axis=0))
            if layout.is_large_enough:
                tries[members] += 1
                layouts[layout.glyphs.middles.tobytes()] = layout
    parts = (without_strays(part, glyphs) for whole in layouts.values() for part in _parts(whole))
    boards = [part for part in parts if part.may_be_a_board and not _skips_letters(part, glyphs)]
    return sorted(boards, key=_merit, reverse=True)


def _steps_from(glyphs: Glyphs, seed: int) -> Floats | None:
    """To the nearest letters of its size on its right and below it, if they make a square."""
    offsets = glyphs.middles - glyphs.middles[seed]
    lengths = np.hypot(*offsets.T) / glyphs.sizes[seed]
    is_alike = abs(np.log(glyphs.sizes / glyphs.sizes[seed])) < _SIZES_APART
    is_near = is_alike & (lengths > _SHORTEST_STEP) & (lengths < _LONGEST_STEP)
    ways = [is_near & (abs(offsets[:, 1 - way]) < _STEEPEST * offsets[:, way]) for way in (0, 1)]
    if all(way.any() for way in ways):
        right, down = (offsets[way][lengths[way].argmin()] for way in ways)
        width, height = np.hypot(*right), np.hypot(*down)
        if abs(np.log(width / height)) < _STEPS_APART and abs(right @ down) < width * height / 4:
            return np.array([right, down])
    return None


def _grown(glyphs: Glyphs, seed: int, steps: Floats) -> tuple[Integers, Integers]:
    """The letters that touch the seed by way of others, and their places."""
    members, places = np.array([seed]), np.zeros((1, 2), int)
    found = at_first = (glyphs.middles - glyphs.middles[seed]) @ np.linalg.inv(steps)
    for _ in range(16):
        nearest = np.rint(found).clip(-99, 99).astype(int)
        miss = abs(found - nearest).max(axis=1)
        unlike = abs(np.log(glyphs.sizes / np.median(glyphs.sizes[members])))
        touches = abs(nearest[:, None] - places).max(axis=2).min(axis=1) <= 1
        fitting = np.flatnonzero((miss < _TOLERANCE) & (unlike < _SIZES_APART) & touches)
        fitting = fitting[np.argsort((2 * miss + unlike - glyphs.chances)[fitting])]
        fitting = fitting[np.unique(nearest[fitting] @ (1, 1000), return_index=True)[1]]
        if len(fitting) < 3 or set(fitting) == set(members):
            break
        members, places = fitting, nearest[fitting]
        found = Fit(at_first[members], places, stiffness=20)(at_first)
    return members, places


def _whole(glyphs: Glyphs, members: Integers, steps: Floats) -> Integers:
    """For the inside of a Q, the bowl of a d or the u of a Qu, the glyph that it is part of."""
    inner, outer = glyphs.boxes[members, None], glyphs.boxes
    size, pitch = np.quantile(glyphs.sizes[members], 0.7), np.hypot(*steps.T).min()
    holds = ((inner - outer) * (1, 1, -1, -1) > -size / 10).all(axis=2)
    width, height = (outer[:, 2:] - outer[:, :2]).T
    fits = (height < min(1.8 * size, 0.78 * pitch)) & (width < 0.9 * pitch) & (glyphs.chances > 0.8)
    areas = np.where(holds & fits, width * height, 0)
    return np.where(
        areas.max(axis=1) > 1.2 * (width * height)[members], areas.argmax(axis=1), members
    )


def _parts(layout: Layout) -> list[Layout]:
    """Boards that are printed side by side have a wider step between them."""
    rows, columns = layout.shape
    middles = np.full((columns, rows, 2), np.nan)
    middles[tuple(layout.places.T)] = layout.glyphs.middles
    for axis in (0, 1):
        steps = np.moveaxis(np.linalg.norm(np.diff(middles, axis=axis), axis=2), axis, 0)
        known = [across[np.isfinite(across)] for across in steps]
        for at, across in enumerate(known):
            beside = [
                np.median(near)
                for near in known[max(at - 1, 0) : at] + known[at + 1 : at + 2]
                if len(near)
            ]
            if len(across) > 2 and beside and across.min() > _SEAM * max(beside):
                is_before = layout.places[:, axis] <= at
                return _parts(layout.only(is_before)) + _parts(layout.only(~is_before))
    return [layout]


def _skips_letters(layout: Layout, glyphs: Glyphs) -> bool:
    """As one does that takes every other row, or picks its letters out of a text."""
    is_alike = abs(np.log(glyphs.sizes / layout.size)) < 0.25
    pitch = np.hypot(*layout.steps(layout.places)[0, 0])
    to_places = Fit(layout.glyphs.middles / pitch, layout.places, stiffness=20)
    places = to_places(glyphs.middles[is_alike] / pitch)
    is_within = ((places > -0.2) & (places < layout.places.max(axis=0) + 0.2)).all(axis=1)
    is_between = abs(places - np.rint(places)).max(axis=1) > 0.35
    return bool((is_within & is_between).sum() > 0.3 * len(layout.places))


def _merit(layout: Layout) -> float:
    """Large, sure letters, and few gaps."""
    return float(layout.glyphs.chances.sum() * layout.size * layout.fill**0.8)
