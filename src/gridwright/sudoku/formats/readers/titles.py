"""Lines that are no puzzle and no part of one: comments, titles, borders and prose."""

import re

from gridwright.errors import PuzzleError, printable, quote
from gridwright.sudoku.formats.context import Context, Found
from gridwright.sudoku.formats.readers import grids, rows
from gridwright.sudoku.formats.runs import LINE_BYTES

ALPHABET_COMMENT = "# alphabet: "

_NO_PUZZLE = ("none", "invalid", "timeout", "error")
_NUMBERS_THAT_TITLE = (
    r"#?\d{1,2}[.):]?|(ED=)?\d\d?\.\d(/\d\d?\.\d)*|\d{1,3} ?[xX×, ] ?\d{1,3}"
    r"|(\d{4}[-/.]\d\d[-/.]\d\d|\d\d[-.]\d\d[-.]\d{4}|\d\d?/\d\d?/\d{2,4})([ T][\d:]+)?"
)
# What solvers print between their puzzles.
_COMMENTARY = (
    r"ED=.*|[^:]{3,40}:( .*)?|.*\b(?i:puzzles?|solutions?) (is|are|to|generated|solved)\b.*"
)
_LONGEST_TITLE = 200


def read_comment(context: Context) -> Found:
    line = (context.lines.peek() or "").strip()
    if context.table and context.table.id_column == 0 and re.match(r"#\d+[,;\t]", line):
        return None
    context.lines.skip()
    if line.startswith(ALPHABET_COMMENT):
        alphabet = line.removeprefix(ALPHABET_COMMENT)
        if alphabet.isalnum() and len(set(alphabet)) == len(alphabet):
            context.declared_alphabet = alphabet
    elif line.startswith(("% ", "#D")):
        context.title = _as_title(line[2:])
    return ()


def read_title(context: Context) -> Found:
    lines = context.lines
    line = lines.peek() or ""
    text = line.strip(' \t,;"')
    if rows.is_empty(line) or rows.is_rule(line):
        lines.skip()
        return ()
    if text.partition(" ")[0] in _NO_PUZZLE and text.islower():
        lines.skip()
        raise PuzzleError(f"this record holds no puzzle: {quote(text)}")
    if not _is_title(context, text):
        return None
    number = lines.number
    shape = re.sub(r"\d+", "", text[:_LONGEST_TITLE])
    if _breaks_a_list(context, text, shape):
        lines.skip()
        raise PuzzleError(f"this is not a puzzle (a comment starts with #): {quote(text)}")
    if len(context.title_shapes) < 100:
        context.title_shapes.add(shape)
    lines.skip()
    if context.first_skipped is None:
        context.first_skipped = number, text
    context.note(f"skipped {quote(text)}, and any other title or prose", number, "title")
    context.title = None if ":" in text or text.endswith(".") else _as_title(text)
    return ()


def _is_title(context: Context, text: str) -> bool:
    """A damaged puzzle or row is not."""
    if any(len(word) >= 20 and _is_mostly_cells(word) for word in re.split(r"[\s,;:=]", text)):
        return False
    if re.fullmatch(_NUMBERS_THAT_TITLE, text):
        # Unless it is a cell or two of a wrapped grid, or heads nothing.
        following = context.lines.peek(1)
        if following is None:
            return not text.isdecimal()
        return not re.fullmatch(r"\s*+\d[\d\s]{0,6}", following)
    if not rows.looks_like_cells(text):
        return True
    if rows.has_words(text) and len(text) < _LONGEST_TITLE and not rows.has_bars(text):
        return True
    return _is_a_count(context, text) or _heads_a_grid(context, text)


def _is_mostly_cells(word: str) -> bool:
    return 4 * sum(map(word.count, ".0123456789")) > 3 * len(word)


def _is_a_count(context: Context, text: str) -> bool:
    """Some lists start with their number of puzzles."""
    if not (text.isdecimal() and len(text) < 10 and context.lines.number == 1):
        return False
    spare = (context.source.size or 0) - int(text) * LINE_BYTES
    return 0 <= spare <= int(text) + LINE_BYTES // 2


def _heads_a_grid(context: Context, text: str) -> bool:
    """A short number over a whole grid."""
    symbols = rows.bare(text)
    if len(symbols) > 6 or not symbols.isalnum():
        return False
    if len(rows.split(rows.fields, text).cells) > 2:  # a sparse row of a spreadsheet
        return False
    found = grids.find(context, 1)
    return found is not None and found[0].size > len(symbols) + 2


def _breaks_a_list(context: Context, text: str, shape: str) -> bool:
    """In the midst of one-line puzzles, other text is a bad record, so that the counts match."""
    if context.lines.number != context.list_continues_at:
        return False
    if shape in context.title_shapes or re.fullmatch(_COMMENTARY, text[:_LONGEST_TITLE]):
        return False
    following = context.lines.peek(1, wait=False) or ""
    return len(following) > 60 or not following or grids.find(context, 1) is None


def _as_title(text: str) -> str | None:
    return printable(text.strip()[:_LONGEST_TITLE]) or None
