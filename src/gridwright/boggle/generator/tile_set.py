"""Boards as lists of numbers, for searches that try thousands of them."""

from array import array
from collections.abc import Iterable, Sequence

from gridwright._deadline import Deadline
from gridwright._native import boggle as native
from gridwright.boggle.game import NATIVE_UTF16, Game
from gridwright.boggle.model.board import Board, Size

Cells = Sequence[int]
"""A board row by row, each tile as its place in a TileSet."""


class TileSet:
    def __init__(self, game: Game, size: Size, tiles: Iterable[str]) -> None:
        self.game = game
        self.size = size
        self.cell_count = size[0] * size[1]
        self.tiles = sorted(set(tiles))
        self.native_tiles = [game.native_tile(tile) for tile in self.tiles]
        self._places = {tile: place for place, tile in enumerate(self.tiles)}

    def numbers(self, tiles: Iterable[str]) -> list[int]:
        return [self._places[tile] for tile in tiles]

    def board(self, cells: Cells) -> Board:
        coded = array("H", cells).tobytes().decode(NATIVE_UTF16)
        return self.game.board(Board._coded(self.size, self.tiles, coded))

    def score(self, cells: Cells, deadline: Deadline) -> tuple[int, int]:
        """Words and points."""
        board = native.Board(*self.size, self.native_tiles, [], array("H", cells).tobytes())
        return self.game.native.score(board, 1, deadline.remaining)
