"""Reads a source from top to bottom, handing each stretch of lines to the reader that knows it."""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module

from gridwright._text import Source
from gridwright.errors import InputError, OnNote, PuzzleError, quote
from gridwright.sudoku.formats.context import Context, Reader
from gridwright.sudoku.formats.runs import LONGEST_LINE, PLAIN_CELLS, LineRun, Record
from gridwright.sudoku.model.geometry import Box
from gridwright.sudoku.model.puzzle import Puzzle


def _always(line: str) -> bool:
    return True


def _has_fields(line: str) -> bool:
    return any(map(line.count, ",;\t")) and len(line) <= 3 * LONGEST_LINE


def _is_no_row_of_nine(line: str) -> bool:
    return len(line) != 9 and (len(line), line.count(" ")) != (17, 8)


# In the order they are tried: a quick sign in the next line, and the reader that it loads.
_READERS: tuple[tuple[Callable[[str], bool], str], ...] = (
    # Formats that announce themselves.
    (lambda line: line.startswith(("#", "%", "//", "```", "~~~")), "titles.read_comment"),
    (lambda line: line.startswith("<"), "opensudoku.read"),
    (lambda line: line.startswith("["), "saved_games.read_sections"),
    (lambda line: any(bracket in line[:80] for bracket in "[{("), "documents.read"),
    (_has_fields, "tables.read_header"),
    (_has_fields, "tables.read_row"),
    (lambda line: "/" in line or "N4Ig" in line or "?" in line[:80], "links.read"),
    (lambda line: len(line) > LONGEST_LINE, "wrapped.read_overlong"),
    (lambda line: line[0] == ":" or ("+" in line and "-" not in line), "saved_games.read_hodoku"),
    (lambda line: line.startswith("*--"), "saved_games.read_views"),
    # A puzzle on one line.
    (lambda line: len(line) == PLAIN_CELLS or len(line) >= 729, "pencil_marks.read_sukaku"),
    (_is_no_row_of_nine, "one_line.read_9x9"),
    (_is_no_row_of_nine, "wrapped.read_folded"),
    (_is_no_row_of_nine, "one_line.read_any_size"),
    # A puzzle on several.
    (lambda line: "1" in line[:6] and "2" in line[:12], "labelled.read_clashing_headings"),
    (_always, "stacks.read"),
    (_always, "grids.read"),
    (_always, "pencil_marks.read_grid"),
    (_always, "labelled.read"),
    (_always, "wrapped.read"),
    # No puzzle.
    (_always, "titles.read_title"),
    (_always, "damage.read"),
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
        context.send_notes()
        yield item
    if found:
        context.send_notes()
    if context.lines.failure:
        raise context.lines.failure
    if not found:
        line, text = context.first_skipped or (None, None)
        reason = "there is no Sudoku here" + (f": {quote(text)}" if text else "")
        yield PuzzleError(reason, source=source.name, line=line)


def _items(context: Context) -> Iterator[Record | LineRun]:
    lines = context.lines
    while True:
        if run := _take_run(context):
            _close_record(context, is_one_line=True)
            context.has_9x9_lines = True
            yield run
        elif (line := lines.peek()) is None:
            return
        elif line.strip(" ") or len(line) == 9:  # tabs, or nine spaces, may be an empty row
            yield from _read_next(context, line.strip() or line)
        else:
            context.title = None
            lines.skip()


def _take_run(context: Context) -> LineRun | None:
    lines, name = context.lines, context.source.name
    if not context.takes_plain_lines:
        return None
    number = lines.number
    block, start = lines.buffered()
    # A Sukaku in nine lines holds only 1s in every ninth place, only 2s after them, and so on.
    cells = block[start : start + PLAIN_CELLS]
    if not any(cells[at::9].strip(b".0%d" % (at + 1)) for at in range(9)):
        return None
    if data := lines.take_plain_lines():
        return LineRun(data, name, number)
    if context.bulk_line and (found := lines.take_matching_lines(context.bulk_line)):
        ids, grids = [groups[0] for groups in found], [groups[1] for groups in found]
        names = b"\n".join(ids).decode().split("\n") if any(ids) else None
        return LineRun(b"\n".join(grids) + b"\n", name, number, names)
    return None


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
    if is_one_line and isinstance(item, Puzzle) and item.size == 9:
        context.has_9x9_lines = True
    context.last_grid = item if isinstance(item, Puzzle) and not is_one_line else None


@cache
def _load(name: str) -> Reader:
    module, function = name.split(".")
    reader: Reader = getattr(import_module(f"{__package__}.readers.{module}"), function)
    return reader
