"""Links to Sudoku Exchange: `?s=`, then 81 cells or fewer digit runs."""

import re

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku.formats.draft import Draft
from gridwright.sudoku.formats.links.address import query_value
from gridwright.sudoku.formats.links.digit_runs import CODES, expand
from gridwright.sudoku.formats.links.lines import reader_of
from gridwright.sudoku.model.puzzle import Puzzle

# Other sites use "?s=" too, and name the kind of puzzle in the address.
_VARIANTS = r"(?i)killer|jigsaw|sudokux|windoku|kenken|str8ts"


def parse(text: str, on_note: OnNote | None = None) -> Puzzle:
    """A link, or its runs alone."""
    draft, runs = Draft(9, on_note), query_value(text, "s")
    if re.search(_VARIANTS, text.partition("s=")[0]) and runs is not None:
        raise PuzzleError(f"this link is to a variant, whose rules it does not give: {quote(text)}")
    runs = re.sub(r"[._-]", "0", text if runs is None else runs)
    if len(runs) == len(draft.cells):
        runs = re.sub(r"[*xX?]", "0", runs)
    if other := re.search(f"[^{CODES}]", runs):
        raise PuzzleError(f"the link's puzzle holds {quote(other[0])}, which stands for no cell")
    cells = expand(runs[: 2 * len(draft.cells)])
    if len(cells) != len(draft.cells):
        amount = max(len(cells), len(runs))
        raise PuzzleError(f"the link's puzzle has {amount} cells, not 81; copy all of it again")
    draft.give(cells)
    if query_value(text, "r"):
        draft.note("the link resumes a game that is saved in a browser; only its clues are read")
    return draft.puzzle()


read = reader_of(parse)
