"""Game IDs of Solo, in Simon Tatham's collection: `3x3:1_4c3...`, alone or in a link."""

import re
from urllib.parse import unquote

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku.formats.draft import BOTH_DIAGONALS, Draft
from gridwright.sudoku.formats.links.lines import reader_of
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.base import Cells

_SIZE = r"([0-9]{1,3})(?:x([0-9]{1,3}))?"
# Symmetry and difficulty tell how the puzzle was made, and bind nothing.
_OPTION = r"[jxk]|r[24]|md?[248]|a|d[tbiaeu]"
_LONGEST_RUN = 26


def parse(text: str, on_note: OnNote | None = None) -> Puzzle:
    game = unquote(text.partition("solo.html#")[2] or text)
    found = re.match(rf"{_SIZE}([^:#]{{0,20}})([:#])", game)
    if not found:
        raise PuzzleError(f'a Solo game ID starts with a size, such as "3x3:", not {quote(game)}')
    if found[4] == "#":
        raise PuzzleError(
            'this is a random seed, which only Solo can turn into a puzzle; copy its "Game ID"'
        )
    if unknown := re.sub(_OPTION, "", found[3]):
        raise PuzzleError(f"the Solo parameter {quote(unknown)} is unknown, and may be a rule")
    options, height = re.findall(_OPTION, found[3]), int(found[1])
    width = int(found[2] or (1 if "j" in options else height))
    draft, is_jigsaw = Draft(height * width, on_note), "j" in options or width == 1
    parts = game[found.end() :].split(",", 4)
    if len(parts) != (needed := 1 + is_jigsaw + 2 * ("k" in options)):
        raise PuzzleError(f"this kind of Solo ID has {needed} parts between commas")
    draft.give(_numbers(parts.pop(0), draft))
    if is_jigsaw:
        draft.set_regions(_enclosures(parts.pop(0), draft))
    else:
        draft.set_box((height, width))
    draft.add(BOTH_DIAGONALS if "x" in options else ())
    if parts:
        draft.add_cages(_enclosures(parts[0], draft), _numbers(parts[1], draft))
    return draft.puzzle()


def _numbers(text: str, draft: Draft) -> list[int]:
    """A letter is a run of empty cells, and "_" only parts two numbers."""
    if other := re.search(r"[^a-z0-9_]|[0-9]{10}", text):
        raise PuzzleError(f"the Solo ID is damaged: it holds {quote(other[0])}")
    cells: list[int] = []
    for token in re.finditer(r"[a-z]|[0-9]+", text):
        cells += [int(token[0])] if token[0].isdigit() else [0] * _run(token[0])
        if len(cells) > len(draft.cells):
            raise PuzzleError(f"the Solo ID has more than the {len(draft.cells)} cells of its size")
    if len(cells) < len(draft.cells):
        raise PuzzleError(f"the Solo ID has {len(cells)} cells, not {len(draft.cells)}")
    return cells


def _run(letter: str) -> int:
    return 0 if letter == "_" else ord(letter) - ord("a") + 1


def _enclosures(walls: str, draft: Draft) -> list[Cells]:
    """The groups of cells that the walls enclose."""
    side = draft.size
    edges = [((row, at), (row, at + 1)) for row in range(side) for at in range(side - 1)]
    edges += [((at, column), (at + 1, column)) for column in range(side) for at in range(side - 1)]
    leader = {cell: cell for cell in draft.cells}

    def leader_of(cell: Cell) -> Cell:
        while leader[cell] != cell:
            leader[cell] = leader[leader[cell]]
            cell = leader[cell]
        return cell

    for (a, b), is_open in zip(edges, _openings(walls, len(edges)), strict=True):
        if is_open:
            leader[leader_of(b)] = leader_of(a)
    return list(draft.grouped(map(leader_of, draft.cells)).values())


def _openings(walls: str, count: int) -> list[bool]:
    """Whether each edge is open. One more wall ends the list."""
    if other := re.search(r"[^a-z_]", walls):
        raise PuzzleError(f"the walls of the Solo ID are damaged: they hold {quote(other[0])}")
    # Solo has written "z" for 25 open edges, and read it as 26.
    for longest in _LONGEST_RUN - 1, _LONGEST_RUN:
        edges: list[bool] = []
        for letter in walls[: count + 2]:
            edges += [True] * longest if letter == "z" else [True] * _run(letter) + [False]
        if len(edges) == count + 1:
            return edges[:-1]
    raise PuzzleError(f"the walls of the Solo ID do not cover the {count} edges of its grid")


read = reader_of(parse)
