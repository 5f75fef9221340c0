"""Links that carry their puzzle."""

import re

from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.formats.links.fpuzzles import from_link, is_link, to_link
from gridwright.sudoku.formats.runs import PLAIN_CELLS
from gridwright.sudoku.formats.style import BOX, CANDIDATES, ENTRIES, RULES, SIZE, Style
from gridwright.sudoku.formats.text import Found, Text


def read(text: Text) -> Found:
    link = (text.lines.peek() or "").strip(" \t\"'<>,;")
    if is_link(link) and (" " not in link or " " not in link[:20]):
        text.lines.skip()
        return [from_link(link, text.note)]
    match = re.search(r"[?&](?:s|bd)=([^&#\s]*)", link)
    if match is None:
        return None
    text.lines.skip()
    if re.search(r"(?i)killer|jigsaw|sudokux|windoku|kenken|str8ts", link[: match.start()]):
        raise PuzzleError(f"this link is to a variant, whose rules it does not give: {quote(link)}")
    cells = match[1]
    if len(cells) != PLAIN_CELLS and cells.strip(".0123456789"):
        raise PuzzleError(f"this link packs its puzzle; share it as 81 digits: {quote(link)}")
    return [text.from_81(cells)]


WRITER = Style(lambda entry: to_link(entry.puzzle) + "\n", {RULES, BOX, SIZE, ENTRIES, CANDIDATES})
