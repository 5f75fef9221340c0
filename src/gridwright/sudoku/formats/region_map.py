"""A jigsaw's regions, written as a second grid with one label for each region."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import isqrt
from operator import eq

from gridwright._native import sudoku as kernel
from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.formats.runs import LINE_BYTES, PLAIN_CELLS
from gridwright.sudoku.model.puzzle import Puzzle

_NAME = r"(?i)\W*+(?:jigsaw|regions?|map|layout|shapes?|areas?|boxes|blocks|groups|pieces|zones)\b"
_HEADING = rf"{_NAME}(?:[ a-z]{{0,20}}+[:=]|[^\d\n]{{0,30}}+(?=\n|$))"
_LONGEST_HEADING = 40
_NO_CELLS = bytes(byte for byte in range(256) if not bytes([byte]).isalnum() and byte != ord("."))


def is_map(labels: Sequence[str]) -> bool:
    """Whether the cells lie in patches, as no clues or solution do. A slip or two may be in it."""
    side = isqrt(len(labels))
    if side < 4 or side**2 != len(labels) or "." in labels:
        return False
    if labels[0] not in (labels[1], labels[side]) or labels.count(labels[0]) > 2 * side:
        return False
    across, down = sum(map(eq, labels, labels[1:])), sum(map(eq, labels, labels[side:]))
    is_striped = side * (side - 1) in (across, down) and not (across and down)
    largest = max(Counter(labels).values())
    return across + down >= side * (side - 2) and largest <= side + side // 3 and not is_striped


def holds_a_map(lines: bytes) -> bool:
    """Of plain lines. In a map, but in no sound puzzle, a corner has its neighbour's digit."""
    if len(lines) == LINE_BYTES:
        return b"." not in lines and is_map(lines[:PLAIN_CELLS].decode())
    return any(map(is_map, kernel.with_a_repeated_corner(lines)))


def starts_with_a_map(data: bytes) -> bool:
    """Whether the lines under a 9x9 may be its map."""
    past_any_heading = data[_LONGEST_HEADING:PLAIN_CELLS]
    if not past_any_heading or b"." in past_any_heading or past_any_heading.count(b"0") > 12:
        return False
    lines = without_heading(data.decode(errors="ignore")).encode()
    return is_map(lines.translate(None, _NO_CELLS)[:PLAIN_CELLS].decode())


def without_heading(lines: str) -> str:
    """Less a first word or line such as `Regions:`."""
    heading = re.match(_HEADING, lines) if lines.lstrip()[:1].strip(".0123456789") else None
    return lines[heading.end() :] if heading else lines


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
    blanks = sum(row.count(0) for row in puzzle)
    if blanks <= puzzle.size and is_map([str(digit) for row in puzzle for digit in row]):
        raise lone_map()
