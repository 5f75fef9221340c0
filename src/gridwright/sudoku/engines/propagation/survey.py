"""What the solutions of a puzzle look like as a whole: their digits, and how many there are."""

import math
from collections.abc import Sequence
from itertools import chain
from operator import add
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright._native import propagation as native
from gridwright.sudoku.engines.interface import UNDECIDED, Solutions
from gridwright.sudoku.engines.propagation import networks
from gridwright.sudoku.engines.propagation.compiled import Compiled
from gridwright.sudoku.engines.propagation.stretches import Run, StalledError
from gridwright.sudoku.model.puzzle import Candidates

# Listing a few solutions is quicker than a search for each digit, and often lists them all.
_SOLUTIONS_LISTED_FIRST = 200
_SAMPLE_WIDTH = 1000
_SAMPLES = 4

ByDigit = tuple[tuple[tuple[float, ...], ...], ...]
"""For each row, cell and digit (the digit 1 first), the number of solutions that have it."""


class Possible(NamedTuple):
    """The digits that each cell has in some solution. Unless `complete`, there may be more."""

    digits: Candidates
    complete: bool


class Tallies(NamedTuple):
    """Numbers of solutions. Unless `exact`, they are lower bounds, or estimates."""

    total: float
    by_digit: ByDigit
    exact: bool


def possible_digits(compiled: Compiled, deadline: Deadline) -> Possible:
    """When the time runs out it gives the digits that it has seen."""
    listed = tally(compiled, _SOLUTIONS_LISTED_FIRST, deadline)
    seen = [
        networks.mask_of(digit for digit, count in enumerate(counts, start=1) if count)
        for counts in chain.from_iterable(listed.by_digit)
    ]
    complete = True
    try:
        if not listed.exact:
            _settle_each_digit(compiled, seen, deadline)
    except UNDECIDED:
        complete = False
    return Possible(networks.chunked([*map(networks.digits_in, seen)], compiled.size), complete)


def tally(compiled: Compiled, limit: int, deadline: Deadline) -> Tallies:
    """Count by cell and digit. It is not exact past `limit` solutions, or if the time runs out."""
    total, counts, exact = 0, [0] * compiled.size**3, False
    try:
        if compiled.network is None:
            raise StalledError
        run = compiled.start(limit + 1, deadline)
        while not run.is_over:
            if (census := run.stretch(by_digit=True)).found:
                total, counts = run.found, [*map(add, counts, census.by_digit)]
        exact = total <= limit
    except StalledError:
        return _tally_by_listing(compiled, limit, deadline)
    except TimeoutError:
        pass
    return Tallies(total, _by_digit(counts, compiled.size), exact)


def estimate(compiled: Compiled, deadline: Deadline) -> Tallies | None:
    """An unbiased estimate, the same each time that it has the time to finish.

    None if it has met no solution, if the number is too large for a float, as an empty 25x25's is,
    or if only SAT can take the puzzle.
    """
    samples = []
    for seed in range(_SAMPLES):
        if compiled.network is None:
            break
        sample = compiled.network.estimate(compiled.masks, _SAMPLE_WIDTH, seed, deadline.remaining)
        if sample is not None:
            samples.append(sample)
    if not 0 < sum(total for total, _ in samples) < math.inf:
        return None
    totals, counts = zip(*samples, strict=True)
    means = [sum(column) / len(samples) for column in zip(*counts, strict=True)]
    return Tallies(sum(totals) / len(samples), _by_digit(means, compiled.size), False)


def _settle_each_digit(compiled: Compiled, seen: list[int], deadline: Deadline) -> None:
    masks = compiled.masks
    if compiled.network is not None:
        masks = compiled.network.narrowed(masks) or [0] * len(masks)
    for place in range(len(masks)):
        while unseen := masks[place] & ~seen[place]:
            trial = [*masks[:place], unseen, *masks[place + 1 :]]
            if (digits := _solution_among(compiled, trial, seen, deadline)) is None:
                masks[place] = seen[place]
            else:
                seen[:] = (old | 1 << (new - 1) for old, new in zip(seen, digits, strict=True))


def _solution_among(
    compiled: Compiled, masks: list[int], seen: list[int], deadline: Deadline
) -> Sequence[int] | None:
    """The digits of one solution, with many that are not yet seen."""
    if compiled.network is not None:
        wanted = [mask & ~old for mask, old in zip(masks, seen, strict=True)]
        run = Run(native.Search(compiled.network, masks, wanted), 1, compiled.patience, deadline)
        try:
            while not run.is_over:
                if digits := run.stretch(kept=1).grids:
                    return digits
            return None
        except StalledError:
            pass
    _, grid, error, _ = compiled.with_masks(masks).solve(1, deadline)
    if error:
        raise error
    return None if grid is None else [*chain.from_iterable(grid)]


def _tally_by_listing(compiled: Compiled, limit: int, deadline: Deadline) -> Tallies:
    size = compiled.size
    total, counts, exact = 0, [0] * size**3, False
    try:
        for grid in Solutions(compiled.listing(deadline), limit + 1, deadline):
            total += 1
            for place, digit in enumerate(chain.from_iterable(grid)):
                counts[place * size + digit - 1] += 1
        exact = total <= limit
    except UNDECIDED:
        pass
    return Tallies(total, _by_digit(counts, size), exact)


def _by_digit(counts: Sequence[float], size: int) -> ByDigit:
    return networks.chunked(networks.chunked(counts, size), size)
