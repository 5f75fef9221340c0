"""Verdicts, rounds and made boards as text for people."""

from collections.abc import Iterator, Sequence

from gridwright.boggle.model.board import Board
from gridwright.boggle.model.results import Player, Round, Verdict, Word, counted, totals
from gridwright.boggle.wording.boards import (
    BOLD,
    FAINT,
    is_small,
    render_board,
    render_path,
    styled,
)
from gridwright.boggle.wording.listing import in_columns, path_in_prose
from gridwright.errors import printable

_WIDEST_WORD_ALIGNED = 20


def verdict_text(board: Board, verdict: Verdict, colour: bool) -> str:
    if verdict.path is None:
        return verdict.text + "\n"
    drawing = render_path(board, verdict.path, colour)
    return f"{drawing}\n{verdict.text}, along {path_in_prose(verdict.path)}\n"


def round_text(judged: Round, top: int, width: int, colour: bool) -> str:
    """`top` is how many of the missed words to name."""
    parts = [render_board(judged.board)] if is_small(judged.board) else []
    parts += ["".join(_player_lines(player, colour)) for player in judged.players]
    missed = totals(len(judged.missed), sum(word.points for word in judged.missed))
    best = [f"{word.word} {word.points}" for word in judged.missed[:top]]
    heading = f"Missed: {missed}" + "; the best are" * (0 < len(best) < len(judged.missed))
    parts.append(styled(heading, BOLD, colour) + "\n" + (in_columns(best, width) if best else ""))
    if len(judged.players) > 1:
        parts.append(styled(judged.text, BOLD, colour) + "\n")
    return "\n".join(parts)


def paths_text(words: Sequence[Word]) -> str:
    width = max(len(word.word) for word in words)
    return "".join(f"{word:<{width}}  {path_in_prose(paths[0])}\n" for word, _, paths in words)


def _player_lines(player: Player, colour: bool) -> Iterator[str]:
    heading = f"{printable(player.name)}: {counted(player.points, 'point')}"
    yield styled(heading, BOLD, colour) + "\n"
    words = [printable(verdict.typed) for verdict in player.words]
    width = min(max(map(len, words), default=0), _WIDEST_WORD_ALIGNED)
    digits = len(str(max((verdict.points for verdict in player.words), default=0)))
    for word, verdict in zip(words, player.words, strict=True):
        line = f"  {word:<{width}}  {verdict.points:>{digits}}  {verdict.message or ''}".rstrip()
        yield styled(line, FAINT, colour and verdict.status != "scored") + "\n"
