"""The boards of a Boggle chapter: read or rolled, free of rude words, and solved."""

import os
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, ClassVar

from gridwright import boggle
from gridwright._drawing import PAPER
from gridwright.boggle.pages.address import code_of
from gridwright.boggle.pages.booklet import hidden_words
from gridwright.boggle.pages.tiles import check_drawable, draw_board
from gridwright.boggle.wording.choices import DICE_NAMES, LANGUAGES, Q_MODES, RULES
from gridwright.books.entries import Entry, Instructions, Workshop, turns_and_flips
from gridwright.books.tables import COUNT, NUMBER, SECONDS, SWITCH, TEXT, Kind, one_of
from gridwright.errors import InputError, OptionError, located, quote

_GENERATOR_KEYS = {"dice": one_of(DICE_NAMES), "min_words": NUMBER, "max_words": NUMBER}
_PLAY_KEYS = {
    "size": Kind('a side or a size, such as 5 or "4x5"', (int, str)),
    "min_length": COUNT,
    "q": one_of(Q_MODES),
}
_ROLLS_A_BOARD = 3
"""Many a fair roll has hardly any words, so a board is the best of a few."""


class BoggleSupply:
    keys: ClassVar[Mapping[str, Kind]] = {
        **_GENERATOR_KEYS,
        **_PLAY_KEYS,
        "language": one_of(LANGUAGES),
        "words": TEXT,
        "common": SWITCH,
        "rules": TEXT,
        "avoid": Kind('"rude", the name of a file, or a list of words', (str, list)),
        "timeout": SECONDS,
        "charset": TEXT,
    }
    generator_keys: ClassVar[Sequence[str]] = tuple(_GENERATOR_KEYS)

    def __init__(self, options: dict[str, Any], workshop: Workshop) -> None:
        self._workshop = workshop
        self._charset = options.get("charset")
        self._language = options.get("language", workshop.language)
        self._avoid = self._avoided(options.get("avoid", "rude"))
        play = {key: options[key] for key in _PLAY_KEYS if key in options}
        rules = self._rules(options.get("rules", "classic"))
        self._game = boggle.settings(self._dictionary(options), rules=rules, **play)
        self._rolling = {key: options[key] for key in _GENERATOR_KEYS if key in options}
        self._timeout = options.get("timeout")
        if self._game.size:
            check_drawable(self._game.size)
        self._roll(0, 0)

    def read(self, path: str, count: int) -> list[Entry]:
        workshop = self._workshop
        entries: list[Entry] = []
        reading = {"size": self._game.size, "language": self._language, "charset": self._charset}
        for line, board in boggle.read(path, **reading, on_note=workshop.on_note):
            if isinstance(board, InputError):
                raise board
            check_drawable(board.size)
            found = self._solved(board)
            if self._has_avoided_words(board):
                note = "this board is left out, as it spells a word to avoid; avoid = [] keeps it"
                workshop.on_note(located(note, path, line))
            elif workshop.admits(_form(found), path, line):
                entries.append(self._entry(found))
            if len(entries) == count:
                break
        return entries

    def generate(self, count: int, seed: int) -> list[Entry]:
        rolls = 1 if self._rolling.keys() & {"min_words", "max_words"} else _ROLLS_A_BOARD

        def make(how_many: int, seed: int) -> Iterator[boggle.Found]:
            solved = map(self._solved, self._roll(how_many * rolls, seed))
            for _ in range(how_many):
                yield max((next(solved) for _ in range(rolls)), key=lambda found: found.count)

        return list(map(self._entry, self._workshop.distinct(count, seed, make, _form)))

    def _path(self, name: str) -> str:
        return os.path.join(self._workshop.folder, name)

    def _dictionary(self, options: Mapping[str, Any]) -> boggle.Dictionary:
        if "words" not in options:
            return boggle.Dictionary.bundled(self._language, common=options.get("common", False))
        if options.get("common"):
            raise OptionError("common is for a bundled word list; leave it out, or leave out words")
        return boggle.Dictionary.from_file(
            self._path(options["words"]),
            language=self._language,
            charset=self._charset,
            on_note=self._workshop.on_note,
        )

    def _rules(self, name: str) -> str:
        if name.endswith(".toml"):
            return self._path(name)
        return str(one_of(RULES).checked("rules", name))

    def _avoided(self, avoid: str | list[object]) -> boggle.Dictionary | None:
        if avoid == "rude":
            rude = boggle.Dictionary.rude(self._language)
            return boggle.Dictionary(rude, language=self._language)  # folded as the tiles are
        if isinstance(avoid, str):
            return boggle.Dictionary.from_file(self._path(avoid), language=self._language)
        return boggle.Dictionary(map(str, avoid), language=self._language) if avoid else None

    def _has_avoided_words(self, board: boggle.Board) -> bool:
        if self._avoid is None:
            return False
        return (
            boggle.solve(board, self._avoid, min_length=1, q=self._game.q, paths="lazy").count > 0
        )

    def _roll(self, count: int, seed: int) -> Iterator[boggle.Board]:
        return boggle.roll_many(
            count,
            **self._game._asdict(),
            **self._rolling,
            avoid=self._avoid,
            seed=seed,
            timeout=self._timeout,
            jobs=self._workshop.jobs,
            on_note=self._workshop.on_note,
        )

    def _solved(self, board: boggle.Board) -> boggle.Found:
        playing: dict[str, Any] = {"timeout": self._timeout, "on_note": self._workshop.on_note}
        return boggle.solve(board, **self._game._asdict(), paths="lazy", **playing)

    def _entry(self, found: boggle.Found) -> Entry:
        labels = self._workshop.labels
        # A faint tint is lost on a black and white press.
        figure = draw_board(found.board, tint=PAPER)
        sentences, name = self._sentences(found), f"the board {quote(found.board)}"
        return Entry(
            figure,
            figure,
            labels("totals", words=found.count, points=found.points),
            [Instructions(labels("word_grid"), sentences, sentences)],
            found.count,
            found.to_json() | {"words": [word.word for word in found.words]},
            words=list(self._groups(found)),
            code=code_of(found, self._workshop.site, name, self._workshop.on_note),
        )

    def _groups(self, found: boggle.Found) -> Iterator[tuple[str, list[str]]]:
        labels, letters = self._workshop.labels, self._game.dictionary.letters
        if hidden := hidden_words(found):
            yield labels("hidden_words"), hidden
        shows_points = bool(self._game.rules.points_by_letter)
        for length, words in groupby(found.words, lambda word: len(letters(word.word))):
            shown = [f"{word.word} {word.points}" if shows_points else word.word for word in words]
            yield labels("length", letters=length), shown

    def _sentences(self, found: boggle.Found) -> tuple[str, ...]:
        labels, rules = self._workshop.labels, self._game.rules
        said = [labels("word_grid_rules", letters=self._game.min_length), labels("word_grid_tiles")]
        tiles = {tile for row in found.board for tile in row}
        if "?" in tiles:
            said.append(labels("word_grid_wildcard"))
        if values := rules.letter_values(self._language):
            listed = ", ".join(f"{letter.upper()}={n}" for letter, n in values.items())
            said.append(labels("points_by_letter", points=listed))
            if any(":" in tile for tile in tiles):
                said.append(labels("word_grid_bonuses"))
        said.append(labels("points_by_length", points=self._points_by_length()))
        return tuple(said)

    def _points_by_length(self) -> str:
        """A line for each run of lengths that pay the same."""
        rules, shortest = self._game.rules, self._game.min_length
        grows = bool(rules.points_per_further_letter)
        longest = max(shortest, rules.points_by_length[-1][0]) + 2 * grows
        parts = []
        for points, run in groupby(range(shortest, longest + 1), rules.points_for_length):
            first, *rest = run
            span = f"{first}–{rest[-1]}" if rest else str(first)
            if longest in (first, *rest) and not grows:
                span = f"{first}+"
            parts.append(f"{self._workshop.labels('length', letters=span)}: {points}")
        return "\n" + "\n".join(parts + ["…"] * grows)


def _form(found: boggle.Found) -> Hashable:
    return min(turns_and_flips(found.board))
