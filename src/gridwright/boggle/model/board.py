"""The board: rows of tiles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import overload

from gridwright import _limits
from gridwright._text import clean_text
from gridwright.boggle.model.languages import is_accent, is_letter
from gridwright.boggle.model.rules import BONUSES
from gridwright.errors import BoardError, LimitError, OptionError, quote

HOLE = "#"
WILDCARD = "?"
LONGEST_TILE = 4
_LONG_ROW = 100
_MOST_KINDS_OF_TILE = 50_000  # each is coded as one UTF-16 unit

Size = tuple[int, int]
SizeLike = Size | str | int
"""Rows and columns, text such as `4x5`, or the side of a square."""
Row = tuple[str, ...]
Path = tuple[tuple[int, int], ...]


class Board(Sequence[Row]):
    """An immutable rectangle of tiles: `board[row][column]`. `str(board)` reads back the same.

    A tile is one or more letters in lower case, `#` for a hole or `?` for any letter. It may end
    in a bonus, as in `e:dl`.
    """

    __slots__ = ("_cells", "_has_dotless_i", "_hidden", "_kinds", "_rows_with_i", "_size")

    def __init__(self, rows: Iterable[Sequence[str]], *, hidden: Iterable[str] = ()) -> None:
        """A row that is a string has a tile for each character."""
        self._hidden = checked_hidden(hidden)
        self._has_dotless_i = False
        rows = list(rows)
        self._size = _size_of(rows)
        try:
            typed = distinct_tiles(rows)
        except TypeError:
            raise BoardError("a board's tiles are strings, and here one is not") from None
        tiles = {text: tile_from(text) for text in typed}
        if None in tiles.values():
            raise _first_bad_tile(rows, tiles)
        self._kinds = tuple(sorted({tile for tile in tiles.values() if tile}))
        if len(self._kinds) > _MOST_KINDS_OF_TILE:
            raise LimitError(f"this is past the limit of {_MOST_KINDS_OF_TILE:,} kinds of tile")
        places = {tile: chr(place) for place, tile in enumerate(self._kinds)}
        codes = {text: places[tile] for text, tile in tiles.items() if tile}
        # One character a cell, so that a board of millions costs no object for each.
        self._cells = "".join(_coded_rows(rows, codes))
        # Only the language can tell whether a capital I is i or ı.
        has_i = any("I" in text for text in typed)
        self._rows_with_i = [row[:] for row in rows] if has_i else None

    @property
    def hidden(self) -> tuple[str, ...]:
        """The words that it was built from. They count on it, whatever the word list."""
        return self._hidden

    @property
    def size(self) -> Size:
        """Rows and columns."""
        return self._size

    def __len__(self) -> int:
        return self._size[0]

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Row, ...]: ...
    def __getitem__(self, index: int | slice) -> Row | tuple[Row, ...]:
        rows = range(len(self))
        if isinstance(index, slice):
            return tuple(self[row] for row in rows[index])
        width, kinds = self._size[1], self._kinds
        start = rows[index] * width
        return tuple([kinds[ord(cell)] for cell in self._cells[start : start + width]])

    def __iter__(self) -> Iterator[Row]:
        return map(self.__getitem__, range(len(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        rows = ["".join(row) for row in self]
        if any(len(tile) > 1 for tile in self._kinds) or any("qu" in row for row in rows):
            rows = [" ".join(row) if len(row) > 1 else f"{row[0]}," for row in self]
        return "/".join(rows) + "/" * (len(rows) == 1)

    def __repr__(self) -> str:
        return f"<Board {quote(self)}>"

    def _identity(self) -> tuple[Size, tuple[str, ...], str]:
        return self._size, self._kinds, self._cells

    def _to_json(self) -> dict[str, object]:
        return {"board": list(self), **({"hidden": self._hidden} if self._hidden else {})}

    def _face(self, tile: str) -> str:
        """As it is printed on a die, unless the capital would read as other letters, as for ß."""
        face = tile.partition(":")[0]
        if self._has_dotless_i and face[0] in "iı":
            return {"i": "İ", "ı": "I"}[face[0]] + face[1:]
        return face.capitalize() if face.capitalize().lower() == face else face

    def _with_hidden(self, words: Iterable[str]) -> Board:
        board = self._renamed({})
        board._hidden, board._rows_with_i = checked_hidden(words), self._rows_with_i
        return board

    def _with_dotless_i(self) -> Board:
        """As it is read in Turkish, where I is the capital of ı."""
        if rows := self._rows_with_i:
            board = Board([[tile.replace("I", "ı") for tile in row] for row in rows])
        else:
            board = self._renamed({})
        board._hidden, board._has_dotless_i = self._hidden, True
        return board

    def _renamed(self, names: Mapping[str, str]) -> Board:
        board = Board._coded(
            self._size, [names.get(tile, tile) for tile in self._kinds], self._cells
        )
        board._hidden, board._has_dotless_i = self._hidden, self._has_dotless_i
        return board

    @staticmethod
    def _coded(size: Size, tiles: Sequence[str], cells: str) -> Board:
        """From a character for each cell, whose code is the place of its tile in `tiles`."""
        present = cells if len(tiles) <= 256 else set(cells)  # a few scans beat making a set
        used = {old: tile for old, tile in enumerate(tiles) if chr(old) in present}
        board = Board.__new__(Board)
        board._size, board._hidden, board._has_dotless_i, board._rows_with_i = size, (), False, None
        board._kinds = tuple(sorted(set(used.values())))
        places = {tile: place for place, tile in enumerate(board._kinds)}
        moves = {old: places[tile] for old, tile in used.items() if places[tile] != old}
        board._cells = cells.translate(moves) if moves else cells
        return board


def checked_hidden(words: Iterable[str]) -> tuple[str, ...]:
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise BoardError(f'"hidden" is a list of words, not {quote(words)}')
    kept = tuple(words)
    for word in kept:
        if not (isinstance(word, str) and word and all(map(is_letter, word))):
            raise BoardError(f'"hidden" is a list of words, and {quote(word)} is not one')
    return kept


def distinct_tiles(rows: Sequence[Sequence[str]]) -> set[str]:
    tiles: set[str] = set()
    known = b""
    for row in rows:
        if not (isinstance(row, str) and row.isascii()):
            tiles.update(row)
        # Deleting the known bytes is far quicker than putting millions of characters in a set.
        elif new := row.encode().translate(None, known):
            known += bytes(set(new))
    return tiles.union(known.decode())


def tile_from(text: object) -> str | None:
    """The tile in its one spelling, or None if the text is no tile."""
    if not isinstance(text, str):
        return None
    face, colon, bonus = clean_text(text).replace("İ", "i").lower().replace("ς", "σ").partition(":")
    if colon and bonus not in BONUSES:
        return None
    if face in (HOLE, "."):
        return None if colon else HOLE
    is_letters = 0 < len(face) <= LONGEST_TILE and all(map(is_letter, face))
    if face == WILDCARD or (is_letters and not is_accent(face[0])):
        return face + colon + bonus
    return None


def not_a_tile(text: object) -> str:
    """Why `tile_from` refused the text."""
    if isinstance(text, str) and ":" in text:
        return f"{quote(text)} is not a tile: a bonus follows a tile as :{', :'.join(BONUSES)}"
    if isinstance(text, str) and text.isalpha() and len(text) > LONGEST_TILE:
        return f"{quote(text)} is not a tile: a tile has at most {LONGEST_TILE} letters"
    return f"{quote(text)} is not a tile: use letters, # or . for a hole, and ? for any letter"


def checked_size(size: SizeLike) -> Size:
    sides: Sequence[object] = size if isinstance(size, tuple | list) else [size]
    if isinstance(size, str):
        parts = [part.strip() for part in size.lower().replace("×", "x").split("x")]
        sides = [int(part) if part.isdecimal() and len(part) < 20 else None for part in parts]
    numbers = [side for side in sides if isinstance(side, int) and side is not True and side > 0]
    if len(numbers) != len(sides) or len(numbers) not in (1, 2):
        raise OptionError(f"a size is rows and columns, such as 4x4, not {quote(size)}")
    check_cell_count(numbers[0] * numbers[-1])
    return numbers[0], numbers[-1]


def check_cell_count(cells: int) -> None:
    if cells > _limits.BOARD_CELLS:
        raise LimitError(f"this is past the limit of {_limits.BOARD_CELLS:,} cells for a board")


def _coded_rows(rows: Sequence[Sequence[str]], codes: Mapping[str, str]) -> Iterator[str]:
    characters = {ord(text): ord(code) for text, code in codes.items() if len(text) == 1}
    by_byte = None  # quicker on long rows, but slow to set up
    if len(rows[0]) > _LONG_ROW and len(codes) <= 256:
        by_byte = bytes(characters.get(byte, 0) for byte in range(256))
    for row in rows:
        if not isinstance(row, str):
            yield "".join(map(codes.__getitem__, row))
        elif by_byte and row.isascii():
            yield row.encode().translate(by_byte).decode("latin-1")
        else:
            yield row.translate(characters)


def _size_of(rows: Sequence[Sequence[str]]) -> Size:
    if not all(isinstance(row, Sequence) for row in rows):
        raise BoardError("a board is a list of rows, and here one is neither a list nor a string")
    if not rows or not rows[0]:
        raise BoardError("this board has no tiles")
    width = len(rows[0])
    check_cell_count(len(rows) * width)
    for number, row in enumerate(rows, start=1):
        if len(row) != width:
            raise BoardError(f"row {number} has {len(row)} tiles and row 1 has {width}")
    return len(rows), width


def _first_bad_tile(rows: Sequence[Sequence[str]], tiles: Mapping[str, str | None]) -> BoardError:
    strays = {text for text, tile in tiles.items() if tile is None}
    row, column, text = next(
        (row, column, text)
        for row, texts in enumerate(rows, start=1)
        if not strays.isdisjoint(texts)
        for column, text in enumerate(texts, start=1)
        if text in strays
    )
    return BoardError(f"at r{row}c{column}, {not_a_tile(text)}")
