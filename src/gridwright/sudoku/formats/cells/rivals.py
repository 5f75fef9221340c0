"""Second claims: sixteen lines of sixteen cells may be one 16x16, or sixteen 4x4 puzzles."""

from collections.abc import Iterable, Iterator
from itertools import chain

from gridwright._text import Source
from gridwright.errors import InputError
from gridwright.sudoku.formats.runs import LineRun
from gridwright.sudoku.formats.table import BARE, Format
from gridwright.sudoku.formats.text import Heading, Item, Text
from gridwright.sudoku.model.checker import first_clash
from gridwright.sudoku.model.puzzle import Puzzle


def with_rivals_noted(text: Text, format: Format, found: Iterable[Item]) -> Iterator[Item]:
    """What `format` found, with a note if another makes other sound puzzles of the same lines."""
    lines, items = text.lines.taken, iter(found)
    first = next(items, Heading())
    if isinstance(first, Puzzle):
        for rival in BARE:
            others = [] if rival is format else _sound_puzzles(text, rival, lines)
            if others and all(other.clues != first.clues for other in others):
                message = f"read as {format.description}; --from {rival.name} reads it otherwise"
                text.note(message, text.lines.number - len(lines))
                break
    return chain([first], items)


def _sound_puzzles(text: Text, format: Format, lines: list[str]) -> list[Puzzle]:
    """If the format takes all of the lines, and no clues clash."""
    if not format.test(lines[0].strip() or lines[0]):
        return []
    trial = Text(Source.from_text("\n".join(lines)), text.box, text.alphabet, format.name)
    read = format.reader()
    puzzles: list[Puzzle] = []
    try:
        while trial.lines.peek() is not None:
            for item in read(trial) or [None]:
                if not isinstance(item, Puzzle | LineRun):
                    return []
                puzzles += item.puzzles() if isinstance(item, LineRun) else [item]
    except InputError:
        return []
    return [] if any(map(first_clash, puzzles)) else puzzles
