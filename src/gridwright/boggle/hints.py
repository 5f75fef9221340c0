"""What a stuck player may be told without being told a word."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gridwright import _limits
from gridwright._deadline import Deadline
from gridwright.boggle.found import Found
from gridwright.boggle.game import Game
from gridwright.boggle.model.board import HOLE, Board
from gridwright.boggle.model.languages import LANGUAGES, Language
from gridwright.boggle.model.results import Verdict, counted
from gridwright.boggle.word_lists import bundled
from gridwright.errors import LimitError, printable

_MOST_CLUES = 5

Cell = tuple[int, int]


class Clue(NamedTuple):
    """The first letters of a word, and how many it has in all."""

    start: str
    length: int


class Hint(NamedTuple):
    """What is left to find. A part that belongs to a higher level is None.

    Args:
        rejected, reasons: the found words that do not count, as they were typed, and why.
        starts: for each tile, how many remaining words can start on it.
        used_up: the tiles that no path of any remaining word crosses.
    """

    board: Board
    level: int
    remaining: int
    by_length: Mapping[int, int]
    rejected: tuple[str, ...]
    reasons: tuple[str, ...]
    starts: tuple[tuple[int, ...], ...] | None = None
    used_up: tuple[Cell, ...] | None = None
    clues: tuple[Clue, ...] | None = None

    @property
    def text(self) -> str:
        return "\n\n".join("\n".join(lines) for lines in self._paragraphs() if lines)

    def to_json(self) -> dict[str, object]:
        record = self._asdict() | {
            "board": list(self.board),
            "by_length": {str(length): count for length, count in self.by_length.items()},
            "clues": self.clues and [clue._asdict() for clue in self.clues],
            "text": self.text,
        }
        return {key: value for key, value in record.items() if value is not None}

    def _paragraphs(self) -> Iterator[list[str]]:
        yield [
            printable(f"{word}: {why}")
            for word, why in zip(self.rejected, self.reasons, strict=True)
        ]
        if not self.remaining:
            yield ["There are no words left to find."]
            return
        lengths = [f"  {counted(length, 'letter')}: {n:,}" for length, n in self.by_length.items()]
        yield [f"{counted(self.remaining, 'word')} left to find", *lengths]
        if self.starts:
            yield ["Words that start on each tile (- is a tile that no word needs)", *self._grid()]
        if self.clues:
            shapes = (clue.start.upper().ljust(clue.length, "_") for clue in self.clues)
            lines = (f"  {shape}  ({len(shape)})" for shape in shapes)
            yield ["Look for", *lines]

    def _grid(self) -> Iterator[str]:
        spent = set(self.used_up or ())
        rows = [
            [
                HOLE
                if tile == HOLE
                else f"{self.board._face(tile)} {'-' if (r, c) in spent else n}"
                for c, (tile, n) in enumerate(zip(tiles, counts, strict=True))
            ]
            for r, (tiles, counts) in enumerate(zip(self.board, self.starts or (), strict=True))
        ]
        width = max(len(label) for row in rows for label in row)
        return ("  " + "   ".join(label.ljust(width) for label in row).rstrip() for row in rows)


def hint_for(
    game: Game, board: Board, verdicts: Sequence[Verdict], level: int, deadline: Deadline
) -> Hint:
    found = Found(game, board, deadline)
    taken = {verdict.word for verdict in verdicts if verdict.path}
    left = {word: game.dictionary.letters(word) for word, _ in found._scored() if word not in taken}
    refused = {verdict.typed: verdict for verdict in verdicts if not verdict.path}
    hint = Hint(
        board,
        level,
        len(left),
        dict(sorted(Counter(map(len, left.values())).items())),
        tuple(refused),
        tuple(map(_reason, refused.values())),
    )
    if level >= 2:
        hint = _with_tiles(hint, found, list(left), deadline)
    if level >= 3:
        hint = hint._replace(clues=_clues(left, game.language))
    return hint


def _reason(verdict: Verdict) -> str:
    """How far a word's path gets is left out, since that much may spell another word."""
    return "not on the board" if verdict.status == "not-on-board" else str(verdict.message)


def _with_tiles(hint: Hint, found: Found, words: Sequence[str], deadline: Deadline) -> Hint:
    starts: Counter[Cell] = Counter()
    needed: set[Cell] = set()
    traced = 0
    for word in words:
        first_cells = set()
        for path in found._paths(word, deadline):
            first_cells.add(path[0])
            needed.update(path)
            if (traced := traced + 1) > _limits.BOARD_PATHS:
                raise LimitError(
                    f"this board is past the limit of {_limits.BOARD_PATHS:,} paths for a hint "
                    "about tiles; ask for level 1"
                )
        starts.update(first_cells)
    rows, columns = map(range, hint.board.size)
    tiles = list(hint.board)
    return hint._replace(
        starts=tuple(tuple(starts[row, column] for column in columns) for row in rows),
        used_up=tuple(
            (row, column)
            for row, column in product(rows, columns)
            if (row, column) not in needed and tiles[row][column] != HOLE
        ),
    )


def _clues(left: Mapping[str, str], language: Language) -> tuple[Clue, ...]:
    """Up to half of a word is given, and less where that would spell another remaining word."""
    ranks = _frequency_ranks(language.code)
    spoilers = set(left.values())
    clues: dict[Clue, None] = {}
    for letters in sorted(
        spoilers, key=lambda word: (ranks.get(word, len(ranks)), len(word), word)
    ):
        starts = (letters[:end] for end in range(len(letters) // 2, 0, -1))
        if start := next((start for start in starts if start not in spoilers), None):
            clues[Clue(start, len(letters))] = None
        if len(clues) == _MOST_CLUES:
            break
    return tuple(clues)


@lru_cache(maxsize=2)
def _frequency_ranks(code: str) -> Mapping[str, int]:
    """The place of each common word, by its letters. The commonest has 0."""
    language = LANGUAGES[code]
    if not language.is_bundled:
        return {}
    text = bundled.text(language, "common")
    folding = {ord(character): language.fold(character) for character in set(text) - {"\n"}}
    return {word: rank for rank, word in enumerate(text.translate(folding).split())}
