"""A board as text for people, with a word's path drawn on it in arrows."""

from itertools import pairwise

from gridwright.boggle.model.board import Board, Path

_ARROWS = dict(zip([(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)], "↖↑↗← →↙↓↘", strict=True))
_CROSSING = "╳"
_LARGEST_SIDE_SHOWN = 32
_CELLS_AROUND_A_PATH = 2

BOLD, FAINT, ACCENT = "1", "2", "1;36"


def styled(text: str, style: str, colour: bool) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if colour else text


def is_small(board: Board) -> bool:
    return max(board.size) <= _LARGEST_SIDE_SHOWN


def render_board(board: Board) -> str:
    """A line for each row. It reads back as the same board."""
    if 1 in board.size:
        return f"{board}\n"
    labels = {tile: _label(board, tile) for tile in board._kinds}
    width = max(map(len, labels.values()))
    lines = (" ".join([labels[tile].ljust(width) for tile in row]) for row in board)
    return "".join(line.rstrip() + "\n" for line in lines)


def render_path(board: Board, path: Path, colour: bool) -> str:
    """The first tile is in brackets. Of a large board, only the part near the path is shown."""
    rows, columns = (_window(board, path, axis) for axis in (0, 1))
    tiles = {(r, c): row[c] for r in rows for row in [board[r]] for c in columns}
    width = max(len(_label(board, tile)) for tile in tiles.values()) + 2
    # Tiles stand at even places of this finer grid, and arrows at the places between them.
    marks: dict[tuple[int, int], str] = {}
    for (r0, c0), (r1, c1) in pairwise(path):
        between = r0 + r1, c0 + c1
        marks[between] = _CROSSING if between in marks else _ARROWS[r1 - r0, c1 - c0]

    def piece(r: int, c: int) -> str:
        if r % 2 or c % 2:
            mark = marks.get((r, c), " ").center(1 if c % 2 else width)
            return styled(mark, ACCENT, colour and (r, c) in marks)
        cell = r // 2, c // 2
        if cell not in path:
            return styled(tiles[cell].center(width), FAINT, colour)
        label = _label(board, tiles[cell])
        return styled((f"[{label}]" if cell == path[0] else label).center(width), ACCENT, colour)

    return "".join(
        "".join(piece(r, c) for c in range(2 * columns[0], 2 * columns[-1] + 1)).rstrip() + "\n"
        for r in range(2 * rows[0], 2 * rows[-1] + 1)
    )


def _label(board: Board, tile: str) -> str:
    return board._face(tile) + "".join(tile.partition(":")[1:])


def _window(board: Board, path: Path, axis: int) -> range:
    whole = range(board.size[axis])
    if len(whole) <= _LARGEST_SIDE_SHOWN // 2:
        return whole
    places = [cell[axis] for cell in path]
    return whole[
        max(0, min(places) - _CELLS_AROUND_A_PATH) : max(places) + _CELLS_AROUND_A_PATH + 1
    ]
