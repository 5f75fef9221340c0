"""The syntax: an item is a type and its arguments, as in `.Cage~9~R1C1~R1C2`."""

import re
from collections.abc import Iterable
from string import ascii_lowercase, ascii_uppercase, digits

from gridwright.errors import PuzzleError, quote
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.variants.base import Cells

LARGEST_SIDE = 16
PLACES = "123456789abcdefg"
_KEY_ALPHABET = ascii_uppercase + ascii_lowercase + digits + "-_"
_KEY_BITS = 6


class Item:
    """Its arguments are taken from the front, so that any left over are known."""

    def __init__(self, text: str, size: int = LARGEST_SIDE) -> None:
        self.text, self.size = text, size
        self.type, *self.arguments = text.split("~")

    def word(self, *choices: str) -> str:
        if not self.arguments:
            raise PuzzleError("it lacks an argument")
        word = self.arguments.pop(0)
        if choices and word not in choices:
            raise PuzzleError(f"{quote(word)} is not {' or '.join(choices)}")
        return word

    def rest(self) -> list[str]:
        words, self.arguments = self.arguments, []
        return words

    def number(self) -> int:
        return number_of(self.word())

    def cell(self) -> Cell:
        return self.cell_of(self.word())

    def cells(self) -> Cells:
        """All the arguments that are left."""
        if not self.arguments:
            raise PuzzleError("it has no cells")
        return tuple(map(self.cell_of, self.rest()))

    def lists(self, separator: str) -> list[Cells]:
        """The cells that are left, cut at each argument that matches the pattern."""
        lists: list[list[Cell]] = [[]]
        for word in self.rest():
            if re.fullmatch(separator, word):
                lists.append([])
            else:
                lists[-1].append(self.cell_of(word))
        if not any(lists):
            raise PuzzleError("it has no cells")
        return [tuple(cells) for cells in lists if cells]

    def cell_of(self, name: str) -> Cell:
        places = PLACES[: self.size]
        if found := re.fullmatch(f"r([{places}])c([{places}])", name.lower()):
            return places.index(found[1]), places.index(found[2])
        raise PuzzleError(f"{quote(name)} is not a cell of the {self.size}x{self.size} grid")


def number_of(word: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", word):
        raise PuzzleError(f"{quote(word)} is not a whole number")
    return int(word)


def pairs_of(key: str, size: int) -> tuple[tuple[int, int], ...]:
    """The pairs of digits that the key of a `Pair` allows."""
    if key.strip(_KEY_ALPHABET) or (len(key.rstrip("A")) - 1) * _KEY_BITS >= size * size:
        raise PuzzleError(f"{quote(key)} is not a table of pairs for {size} digits")
    bits = sum(_KEY_ALPHABET.index(symbol) << at * _KEY_BITS for at, symbol in enumerate(key))
    return tuple((at // size + 1, at % size + 1) for at in range(size * size) if bits >> at & 1)


def key_of(pairs: Iterable[tuple[int, int]], size: int) -> str:
    bits = sum(1 << (a - 1) * size + b - 1 for a, b in set(pairs))
    starts = range(0, max(1, bits.bit_length()), _KEY_BITS)
    return "".join(_KEY_ALPHABET[bits >> start & (1 << _KEY_BITS) - 1] for start in starts)


def name_of_cell(cell: Cell) -> str:
    return f"R{PLACES[cell[0]]}C{PLACES[cell[1]]}"


def inward_diagonal(first: Cell, size: int) -> str | None:
    """The direction of the little killer that enters the grid at this cell."""
    (row, column), last = first, size - 1
    if row == last:
        return "UR" if 0 < column < last else None
    return "DR" if column == 0 else "DL" if row == 0 else "UL" if column == last else None
