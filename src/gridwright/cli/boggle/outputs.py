"""What the commands that show boards share."""

import os
from collections.abc import Mapping

from gridwright import boggle
from gridwright.boggle.wording.boards import render_board
from gridwright.cli.output import Output

_USUAL_WIDTH = 80
_GREATEST_WIDTH = 120

BOARD_FORMATS = "line", "grid", "json"


def width_of(output: Output) -> int:
    columns = os.get_terminal_size(1).columns if output.is_terminal and os.isatty(1) else 0
    return min(columns or _USUAL_WIDTH, _GREATEST_WIDTH)


def write_board(
    board: boggle.Board, record: Mapping[str, object], format_name: str | None, output: Output
) -> None:
    if format_name == "json":
        output.json(record)
    elif format_name == "grid" or (format_name is None and output.is_terminal):
        output.write(render_board(board))
    else:
        output.line(str(board))
