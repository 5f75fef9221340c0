"""Links that carry their puzzle."""

import re

from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.formats.context import Context, Found
from gridwright.sudoku.formats.links.fpuzzles import from_link, is_link
from gridwright.sudoku.formats.readers.one_line import from_81, wrong_length
from gridwright.sudoku.formats.runs import PLAIN_CELLS


def read(context: Context) -> Found:
    link = (context.lines.peek() or "").strip(" \t\"'<>,;")
    if is_link(link) and (" " not in link or " " not in link[:20]):
        context.lines.skip()
        return [from_link(link, context.note)]
    match = re.search(r"[?&](?:s|bd)=([^&#\s]*)", link)
    if match is None:
        return None
    context.lines.skip()
    if re.search(r"(?i)killer|jigsaw|sudokux|windoku|kenken|str8ts", link[: match.start()]):
        raise PuzzleError(f"this link is to a variant, whose rules it does not give: {quote(link)}")
    cells = match[1]
    if len(cells) == PLAIN_CELLS:
        return [from_81(context, cells)]
    if cells.strip(".0123456789"):
        raise PuzzleError(f"this link packs its puzzle; share it as 81 digits: {quote(link)}")
    raise wrong_length(cells, len(cells))
