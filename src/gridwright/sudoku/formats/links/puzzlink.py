"""Links to puzz.link and pzv.jp: `?sudoku/9/9/15i96l...`."""

import re
from urllib.parse import unquote

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku.formats.draft import Draft
from gridwright.sudoku.formats.links.lines import reader_of
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.base import cell_names

_SIDES = 4, 6, 9, 16, 25
_TOKEN = r"(?s)(?P<digit>[0-9a-f])|-(?P<large>[0-9a-f]{2})|(?P<blanks>[g-z])|(?P<unknown>\.)|."


def parse(text: str, on_note: OnNote | None = None) -> Puzzle:
    kind, *fields = unquote(re.split("[&#]", text.partition("?")[2] or text)[0]).split("/", 8)
    if kind.removesuffix("_edit").removesuffix("_play") != "sudoku":
        raise PuzzleError(f"this puzz.link address holds a {quote(kind)} puzzle, not a Sudoku")
    if any(field.startswith("v:") for field in fields):
        raise PuzzleError('"v:" marks this link as a variant, whose rules it does not give')
    flags = fields.pop(0) if fields and not fields[0].isdigit() else ""
    if fields[:2] not in ([str(side)] * 2 for side in _SIDES):
        size, sides = quote("/".join(fields[:2])), ", ".join(map(str, _SIDES))
        raise PuzzleError(f"a puzz.link Sudoku is a square with a side of {sides}, not {size}")
    draft = Draft(int(fields[0]), on_note)
    if flags:
        draft.note(f"the link's flags {quote(flags)} are not read, and may stand for a rule")
    _read_body("/".join(fields[2:]).rstrip("/"), draft)
    return draft.puzzle()


def _read_body(body: str, draft: Draft) -> None:
    at, unknown = 0, []
    for token in re.finditer(_TOKEN, body):
        if not token.lastgroup:
            raise PuzzleError(f"the link is damaged: {quote(token[0])} stands for no cell")
        if at >= len(draft.cells):
            raise PuzzleError(f"the link has more than the {len(draft.cells)} cells of its size")
        if token["unknown"]:
            unknown.append(draft.cells[at])
        elif not token["blanks"]:
            draft.clues[draft.cells[at]] = int(token[token.lastgroup], 16)
        at += ord(token[0]) - ord("f") if token["blanks"] else 1
    if unknown:
        draft.note(f"the question mark at {cell_names(unknown)} was taken for an empty cell")
    if at < len(draft.cells) and body:
        draft.note(f"the link gives only {at} cells; the rest were taken to be empty")


read = reader_of(parse)
