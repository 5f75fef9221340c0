"""Clues with a map of regions beside them or under them."""

from gridwright.sudoku.formats.cells import rows
from gridwright.sudoku.formats.region_map import (
    is_map,
    refuse_lone_map,
    with_regions,
    without_heading,
)
from gridwright.sudoku.formats.text import Text
from gridwright.sudoku.model.puzzle import Puzzle


def with_map_below(text: Text, puzzle: Puzzle) -> Puzzle:
    """Takes the lines of a map, if one comes next. A pipe is not waited for."""
    refuse_lone_map(puzzle)
    if text.lines.number == text.above.list_end + 1 > 1 and all(map(all, puzzle)):
        return puzzle  # a solution, between its puzzle and the map of both
    labels = ""
    for offset, line in text.lines.ahead(wait=False):
        if offset > 3 * puzzle.size:
            break
        if rows.is_rule(line):
            continue
        row = rows.bare(line if labels else without_heading(line))
        labels += row
        if row and not (row.isalnum() and len(row) in (puzzle.size, puzzle.size**2)):
            break
        if len(labels) >= puzzle.size**2:
            if len(labels) > puzzle.size**2 or not is_map(labels):
                break
            text.lines.skip(offset + 1)
            text.warn("the second grid was read as a map of the regions")
            return with_regions(puzzle, labels)
    return puzzle
