"""Reads a source from top to bottom, handing each stretch of lines to the reader that knows it."""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module

from gridwright._text import Source
from gridwright.errors import InputError, OnNote, PuzzleError, quote
from gridwright.sudoku.formats.context import Context, Reader
from gridwright.sudoku.formats.runs import LINE_BYTES, PLAIN_CELLS, LineRun, Record
from gridwright.sudoku.geometry import Box
from gridwright.sudoku.puzzle import Puzzle


def _any(line: str) -> bool:
    return True


# In the order they are tried: a quick sign in the next line, and the reader that it loads.
_READERS: tuple[tuple[Callable[[str], bool], str], ...] = (
    (lambda line: line[0] in "#%" or line.startswith("//"), "titles.read_comment"),
    (lambda line: line.count(".") > 40 or len(line) >= 729, "pencil_marks.read_sukaku"),
    (lambda line: len(line) >= PLAIN_CELLS, "one_line.read_9x9"),
    (lambda line: len(line) != 9, "wrapped.read_folded"),
    (lambda line: len(line) >= 16, "one_line.read_any_size"),
    (_any, "grids.read"),
    (_any, "wrapped.read"),
    (_any, "titles.read_title"),
    (_any, "damage.read"),
)


def read_records(
    source: Source,
    *,
    box: Box | None = None,
    alphabet: str | None = None,
    on_note: OnNote | None = None,
) -> Iterator[Record]:
    """A Puzzle or an error for each puzzle. Only a source that cannot be read at all raises."""
    for item in read_runs(source, box=box, alphabet=alphabet, on_note=on_note):
        if isinstance(item, LineRun):
            yield from item.puzzles()
        else:
            yield item


def read_runs(
    source: Source,
    *,
    box: Box | None = None,
    alphabet: str | None = None,
    on_note: OnNote | None = None,
) -> Iterator[Record | LineRun]:
    """As `read_records`, with consecutive plain lines left together as bytes."""
    if box is not None or alphabet is not None:
        from gridwright.sudoku.formats.symbols import checked_options

        box, alphabet = checked_options(box, alphabet)
    context = Context(source, box, alphabet, on_note)
    found = False
    for item in _items(context):
        found = True
        yield item
    if context.lines.failure:
        raise context.lines.failure
    if not found:
        line, text = context.first_skipped or (None, None)
        reason = "there is no Sudoku here" + (f": {quote(text)}" if text else "")
        yield PuzzleError(reason, source=source.name, line=line)


def _items(context: Context) -> Iterator[Record | LineRun]:
    lines = context.lines
    while True:
        start = lines.number
        if _may_take_a_run(context) and (data := lines.take_plain_lines()):
            _close_record(context, is_one_line=True)
            yield LineRun(data, context.source.name, start)
        elif (line := lines.peek()) is None:
            return
        elif line and not (line.isspace() and "\t" not in line and len(line) not in (9, 81)):
            yield from _read_next(context, line.strip() or line)
        else:
            context.title = None
            lines.skip()


def _may_take_a_run(context: Context) -> bool:
    if not context.takes_plain_lines:
        return False
    # A Sukaku in nine lines holds only 1s in every ninth place, only 2s after them, and so on.
    block, start = context.lines.buffered()
    line = block[start : start + LINE_BYTES]
    return any(line[at:PLAIN_CELLS:9].strip(b".0%d" % (at + 1)) for at in range(9))


def _read_next(context: Context, line: str) -> Iterator[Record | LineRun]:
    lines = context.lines
    start = lines.number
    try:
        attempts = (_load(name)(context) for sign, name in _READERS if sign(line))
        for item in next(found for found in attempts if found is not None):
            if isinstance(item, Puzzle):
                vars(item).update(source=context.source.name, line=item.line or start)
            elif isinstance(item, InputError):
                item.at(context.source.name, start)
            _close_record(context, lines.number == start + 1, item)
            yield item
    except InputError as error:
        _close_record(context, lines.number == start + 1)
        yield error.at(context.source.name, start)


def _close_record(context: Context, is_one_line: bool, item: object = None) -> None:
    context.title = context.declared_alphabet = None
    context.list_continues_at = context.lines.number if is_one_line else 0
    context.last_grid = item if isinstance(item, Puzzle) and not is_one_line else None


@cache
def _load(name: str) -> Reader:
    module, function = name.split(".")
    reader: Reader = getattr(import_module(f"{__package__}.readers.{module}"), function)
    return reader
