"""The words found on a board as text, in pieces: a board may have more paths than memory holds."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice

from gridwright._deadline import Deadline
from gridwright.boggle.found import Found
from gridwright.boggle.model.board import Path
from gridwright.boggle.model.results import counted, totals
from gridwright.boggle.wording.boards import BOLD, is_small, render_board, styled
from gridwright.errors import InputError

_PIECES_AT_A_TIME = 2048
_INDENT = _GAP = "  "


class Listing:
    """The words of a board to show, in order.

    Args:
        paths: `one` or `all`; None leaves it to the format.
        top: keep only so many.
    """

    def __init__(
        self, found: Found, paths: str | None, by_points: bool, top: int | None, deadline: Deadline
    ) -> None:
        self.found = found
        self.paths = paths
        self.by_points = by_points
        self.is_whole = not by_points and top is None
        self.deadline = deadline
        self.places = (found._by_points() if by_points else range(found.count))[:top]

    def __len__(self) -> int:
        return len(self.places)

    def scored(self) -> list[tuple[str, int]]:
        words = list(self.found._scored())
        return words if self.is_whole else [words[place] for place in self.places]


def as_words(listing: Listing) -> Iterator[str]:
    """One word a line, or one line for each of its paths."""
    if listing.paths == "all":
        for word, _ in listing.scored():
            for count in listing.found._path_counts(word, listing.deadline):
                yield f"{word}\n" * count
    elif listing.is_whole:
        yield listing.found._spellings().decode()
    else:
        yield "".join(f"{word}\n" for word, _ in listing.scored())


def as_table(listing: Listing, width: int, colour: bool) -> Iterator[str]:
    """The board, the words and the totals. Words get a line each if ranked or given with paths."""
    found = listing.found
    if is_small(found.board):
        yield render_board(found.board) + "\n"
    if listing.paths or listing.by_points:
        yield from _gathered(_lines_with_paths(listing))
        yield "\n" * bool(listing)
    else:
        for heading, entries in groups_by_length(found, listing.scored()):
            yield f"{styled(heading, BOLD, colour)}\n{in_columns(entries, width)}\n"
    shown = f" ({len(listing):,} shown)" * (len(listing) < found.count)
    yield styled(totals(found.count, found.points), BOLD, colour) + shown + "\n"


def as_json(listing: Listing, line: int = 1) -> Iterator[str]:
    """One line of JSON. `count` and `points` are those of the whole board."""
    found = listing.found
    # Tiles and words need no escapes, and `json.dumps` is slow on millions of them.
    rows = '"], ["'.join(['", "'.join(row) for row in found.board])
    hidden = '"hidden": ["{}"], '.format('", "'.join(found.board.hidden)) * bool(found.board.hidden)
    head = (
        f'{{"line": {line}, "board": [["{rows}"]], {hidden}'
        f'"count": {found.count}, "points": {found.points}, "words": ['
    )
    return _gathered(chain([head], _words_as_json(listing), ["]}\n"]))


def failure_to_json(status: str, error: Exception, line: int) -> dict[str, object]:
    message = error.reason if isinstance(error, InputError) else str(error)
    return {"line": line, "status": status, "message": message}


def groups_by_length(
    found: Found, scored: Iterable[tuple[str, int]]
) -> Iterator[tuple[str, list[str]]]:
    """A heading and its words. Where words of a length pay differently, each has its points."""

    def letters(entry: tuple[str, int]) -> int:
        word = entry[0]
        return len(word if word.isascii() else found._game.dictionary.letters(word))

    for length, group in groupby(scored, letters):
        entries = list(group)
        heading = f"{counted(length, 'letter')}: {counted(len(entries), 'word')}"
        if found._game.rules.points_by_letter:
            yield heading, [f"{word} {points}" for word, points in entries]
        else:
            pay = counted(entries[0][1], "point") + " each" * (len(entries) > 1)
            yield f"{heading}, {pay}", [word for word, _ in entries]


def in_columns(entries: Sequence[str], width: int) -> str:
    widest = max(map(len, entries))
    abreast = max(1, width // (widest + len(_GAP)))
    padded = [entry.ljust(widest) for entry in entries]
    rows = (padded[start : start + abreast] for start in range(0, len(padded), abreast))
    return "".join([f"{_INDENT}{_GAP.join(row).rstrip()}\n" for row in rows])


def path_in_prose(path: Path) -> str:
    return " ".join([f"r{row + 1}c{column + 1}" for row, column in path])


def _words_as_json(listing: Listing) -> Iterator[str]:
    found, deadline = listing.found, listing.deadline
    best = found._best_paths_as_json(deadline, listing.places)
    for index, (word, points) in enumerate(listing.scored()):
        head = f'{", " * (index > 0)}{{"word": "{word}", "points": {points}, "paths": ['
        if listing.paths != "all":
            yield f"{head}{next(best)}]}}"
            continue
        yield head
        for number, path in enumerate(found._paths(word, deadline)):
            cells = ", ".join([f"[{row}, {column}]" for row, column in path])
            yield f"{', ' * (number > 0)}[{cells}]"
        yield "]}"


def _lines_with_paths(listing: Listing) -> Iterator[str]:
    scored = listing.scored()
    width = max((len(word) for word, _ in scored), default=0)
    digits = len(str(max((points for _, points in scored), default=0)))
    found, deadline = listing.found, listing.deadline
    best = found._best_paths(deadline, listing.places)
    for word, points in scored:
        for path in found._paths(word, deadline) if listing.paths == "all" else [next(best)]:
            yield f"{word:<{width}}  {points:>{digits}}  {path_in_prose(path)}\n"


def _gathered(pieces: Iterator[str]) -> Iterator[str]:
    while text := "".join(islice(pieces, _PIECES_AT_A_TIME)):
        yield text
