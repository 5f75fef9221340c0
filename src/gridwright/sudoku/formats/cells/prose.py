"""Lines that no format claims: titles, borders and prose, or else a damaged puzzle."""

import re

from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.formats.cells import blocks, damage, rows
from gridwright.sudoku.formats.runs import LINE_BYTES
from gridwright.sudoku.formats.table import is_no_sentence
from gridwright.sudoku.formats.text import LONGEST_TITLE, Heading, Text, as_title

_NO_PUZZLE = ("none", "invalid", "timeout", "error")
_NUMBERS_THAT_TITLE = (
    r"#?\d{1,2}[.):]?|(ED=)?\d\d?\.\d(/\d\d?\.\d)*|\d{1,3} ?[xX×, ] ?\d{1,3}"
    r"|(\d{4}[-/.]\d\d[-/.]\d\d|\d\d[-.]\d\d[-.]\d{4}|\d\d?/\d\d?/\d{2,4})([ T][\d:]+)?"
)
# What solvers print between their puzzles.
_COMMENTARY = (
    r"ED=.*|[^:]{3,40}:( .*)?|.*\b(?i:puzzles?|solutions?) (is|are|to|generated|solved)\b.*"
)


class Reader:
    def __init__(self) -> None:
        self._title_shapes: set[str] = set()

    def read(self, text: Text) -> list[Heading | PuzzleError]:
        number, line = text.lines.number, text.lines.peek() or ""
        content = line.strip(' \t,;"')
        if rows.is_empty(line) or rows.is_rule(line):
            text.lines.skip()
            text.lines.skip_repeats()
            return []
        if content.partition(" ")[0] in _NO_PUZZLE and content.islower():
            text.lines.skip()
            raise PuzzleError(f"this record holds no puzzle: {quote(content)}")
        if not _is_title(text, content):
            raise damage.fault(text)
        shape = re.sub(r"\d+", "", content[:LONGEST_TITLE])
        is_bad_record = shape not in self._title_shapes and _breaks_a_list(text, content)
        text.lines.skip()
        if is_bad_record:
            reason = f"this is not a puzzle (a comment starts with #): {quote(content)}"
            return [PuzzleError(reason), Heading(prose=content)]
        if len(self._title_shapes) < 100:
            self._title_shapes.add(shape)
        text.note_prose(content, number)
        is_a_sentence = ":" in content or content.endswith(".")
        return [Heading(None if is_a_sentence else as_title(content), content)]


def _is_title(text: Text, content: str) -> bool:
    """A damaged puzzle or row is not."""
    if any(len(word) >= 20 and _is_mostly_cells(word) for word in re.split(r"[\s,;:=]", content)):
        return False
    if re.fullmatch(_NUMBERS_THAT_TITLE, content):
        # Unless it is a cell or two of a wrapped grid, or heads nothing.
        following = text.lines.peek(1)
        if following is None:
            return not content.isdecimal()
        return not re.fullmatch(r"\s*+\d[\d\s]{0,6}", following)
    if not rows.looks_like_cells(content):
        return True
    if rows.has_words(content) and len(content) < LONGEST_TITLE and not rows.has_bars(content):
        return True
    return _is_a_count(text, content) or _heads_a_grid(text, content)


def _is_mostly_cells(word: str) -> bool:
    return 4 * sum(map(word.count, ".0123456789")) > 3 * len(word)


def _is_a_count(text: Text, content: str) -> bool:
    """Some lists start with their number of puzzles."""
    if not (content.isdecimal() and len(content) < 10 and text.lines.number == 1):
        return False
    spare = (text.source.size or 0) - int(content) * LINE_BYTES
    return 0 <= spare <= int(content) + LINE_BYTES // 2


def _heads_a_grid(text: Text, content: str) -> bool:
    """A short number over a whole grid."""
    symbols = rows.bare(content)
    if len(symbols) > 6 or not symbols.isalnum():
        return False
    if len(rows.split(rows.fields, content).cells) > 2:  # a sparse row of a spreadsheet
        return False
    found = blocks.find(text, 1)
    return found is not None and found[0].size > len(symbols) + 2


def _breaks_a_list(text: Text, content: str) -> bool:
    """In the midst of one-line puzzles, other text is a bad record, so that the counts match."""
    if text.lines.number != text.above.list_end:
        return False
    if re.fullmatch(_COMMENTARY, content[:LONGEST_TITLE]):
        return False
    following = text.lines.peek(1, wait=False) or ""
    may_head_a_grid = 0 < len(following) <= 60 and is_no_sentence(following)
    return not (may_head_a_grid and blocks.find(text, 1))
