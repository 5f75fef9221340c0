"""A jigsaw's regions, written as a second grid with one label for each region."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import isqrt
from operator import eq

from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.model.puzzle import Puzzle


def is_map(labels: Sequence[str]) -> bool:
    """Whether the cells lie in patches, as no clues or solution do. A slip or two may be in it."""
    side = isqrt(len(labels))
    if side < 4 or side**2 != len(labels) or "." in labels:
        return False
    if labels[0] not in (labels[1], labels[side]):
        return False
    across, down = sum(map(eq, labels, labels[1:])), sum(map(eq, labels, labels[side:]))
    is_striped = side * (side - 1) in (across, down) and not (across and down)
    largest = max(Counter(labels).values())
    return across + down >= side * (side - 2) and largest <= side + side // 3 and not is_striped


def with_regions(puzzle: Puzzle, labels: Sequence[str]) -> Puzzle:
    from gridwright.sudoku.formats.draft import Draft

    side, draft = puzzle.size, Draft(puzzle.size)
    if len(labels) != side**2:
        raise PuzzleError(f"the map of regions has {len(labels)} cells, and the puzzle {side**2}")
    regions = draft.grouped(labels)
    for label, cells in regions.items():
        if len(cells) != side:
            count = f"{len(cells)} cells, not {side}"
            raise PuzzleError(f"in the map of regions, region {quote(label)} has {count}")
    draft.set_regions(regions.values())
    return replace(puzzle, box=draft.geometry.box, rules=(*puzzle.rules, *draft.rules))


def lone_map() -> PuzzleError:
    return PuzzleError(
        "this is a map of jigsaw regions, not a puzzle; "
        "put it on one line with its clues, which are otherwise read as a plain Sudoku"
    )


def refuse_lone_map(puzzle: Puzzle) -> None:
    if all(map(all, puzzle)) and is_map([str(digit) for row in puzzle for digit in row]):
        raise lone_map()
