"""Boards made to order: all the given words are on them."""

from collections.abc import Mapping
from random import Random

from gridwright import _limits
from gridwright._deadline import Deadline
from gridwright.boggle.formats.typed_words import TypedWords, split_words
from gridwright.boggle.found import Found
from gridwright.boggle.game import Game, game_for
from gridwright.boggle.generator.annealer import Annealer
from gridwright.boggle.generator.fitter import Fit, Fitter
from gridwright.boggle.generator.frequencies import letter_counts
from gridwright.boggle.generator.placement import spelling_of
from gridwright.boggle.generator.tile_set import TileSet
from gridwright.boggle.model.board import Board, Size, SizeLike
from gridwright.boggle.model.numbers import seed_or_any
from gridwright.boggle.model.results import Built, Word
from gridwright.boggle.referee import why_not_letters
from gridwright.boggle.word_lists.dictionary import Dictionary
from gridwright.errors import LimitError, OnNote, SolverError, WordListError, quote

DEFAULT_SECONDS = 60
DEFAULT_SECONDS_TO_SHRINK = 3
_JOINERS = str.maketrans("", "", "-‐‑'’")
_FILLING_STEPS_PER_CELL = 200
_FILLING_EFFORT = 150_000
"""In cells scored."""


def build(
    words: TypedWords,
    dictionary: Dictionary | None = None,
    *,
    size: SizeLike | None = None,
    rules: str = "classic",
    min_length: int | None = None,
    q: str | None = None,
    seed: int | None = None,
    timeout: float | None = None,
    on_note: OnNote | None = None,
) -> Built:
    """A board that holds all the words, which need not be in the dictionary.

    Spare cells are filled so that the board has many of the dictionary's words.

    Args:
        size: by default the smallest square. If time runs out before a smaller one is ruled out,
            the board that was found comes with a `message`.
        timeout: by default 60 seconds, of which at most 3 go to making a board smaller.
    """
    game = game_for(dictionary, rules, min_length, q, size)
    deadline = Deadline(DEFAULT_SECONDS if timeout is None else timeout)
    seed = seed_or_any(seed)
    hidden = _checked_words(words, game, on_note)
    for letters, word in hidden.items():
        if game.q == "qu" and "q" in letters.replace("qu", ""):
            reason = "the Q tile spells Qu; let the Q mode be either or plain"
            return Built("none", message=f"No board holds {quote(word)}: {reason}.")
    longest_first = sorted(hidden, key=lambda letters: (-len(letters), letters))
    fitter = Fitter([spelling_of(letters, game.q) for letters in longest_first], Random(seed))
    try:
        fit = fitter.on(game.size, deadline) if game.size else fitter.on_some_square(deadline)
    except TimeoutError:
        advice = "allow more time, or give a larger size or fewer words"
        return Built("timeout", message=f"Undecided: the time ran out; {advice}.")
    if fit is None:
        assert game.size
        return Built("none", message=_impossible(game.size, fitter.fewest_cells))
    doubt = None
    if not game.size:
        if timeout is None and deadline.remaining > DEFAULT_SECONDS_TO_SHRINK:
            deadline = Deadline(DEFAULT_SECONDS_TO_SHRINK)
        fit, doubt = _shrunk(fit, fitter, deadline)
    finder = game.with_only(hidden.values())
    board = _filled(fit, game, finder, seed)
    return Built("found", board, _confirmed(board, finder), doubt)


def _checked_words(typed: TypedWords, game: Game, on_note: OnNote | None) -> dict[str, str]:
    """Each word by the letters that spell it."""
    words: dict[str, str] = {}
    for given in split_words(typed):
        word = given.translate(_JOINERS)
        if not (letters := game.language.fold(word)):
            raise WordListError(f"{quote(given)} cannot go on a board: {why_not_letters(word)}")
        if len(letters) > _limits.WORD_LETTERS:
            raise LimitError(f"{quote(given)} is past the limit of {_limits.WORD_LETTERS} letters")
        if word != given and on_note:
            on_note(f"{quote(given)} goes on the board as {quote(word)}")
        if len(letters) < game.min_length and on_note:
            on_note(f"{quote(word)} is under {game.min_length} letters, so it will not score")
        words.setdefault(letters, word)
    if not words:
        raise WordListError("give at least one word to put on the board")
    return words


def _impossible(size: Size, fewest_cells: int) -> str:
    rows, columns = size
    too_few = rows * columns < fewest_cells
    reason = f"they need at least {fewest_cells} tiles" if too_few else "this is proved"
    return f"No {rows}x{columns} board holds all these words: {reason}."


def _shrunk(fit: Fit, fitter: Fitter, deadline: Deadline) -> tuple[Fit, str | None]:
    """Words that fit a square fit every larger one, so the first refusal ends the search."""
    while True:
        side = fit.size[0] - 1
        try:
            smaller = fitter.on((side, side), deadline)
        except TimeoutError:
            return fit, (
                f"This may not be the smallest square: the time ran out before {side}x{side} was "
                "found or ruled out. A longer timeout may settle it."
            )
        if smaller is None:
            return fit, None
        fit = smaller


def _filled(fit: Fit, game: Game, finder: Game, seed: int) -> Board:
    """The words' tiles stay, and the other cells are annealed towards many words."""
    counts = letter_counts(game.dictionary)
    tiles = TileSet(game, fit.size, [*counts, *fit.tiles.values(), "#"])
    draft = tiles.board(tiles.numbers(fit.tiles.get(cell, "#") for cell in range(tiles.cell_count)))
    fixed = _tiles_on_paths(_confirmed(draft, finder), fit)
    if not (spare := tiles.cell_count - len(fixed)):
        return draft
    annealer = Annealer(tiles, counts, seed, fixed=fixed, by_words=True)
    steps = min(_FILLING_STEPS_PER_CELL * spare, _FILLING_EFFORT // tiles.cell_count + 1)
    annealer.run(0, steps, Deadline())
    return annealer.result().board


def _tiles_on_paths(words: tuple[Word, ...], fit: Fit) -> Mapping[int, str]:
    cells = (row * fit.size[1] + column for word in words for row, column in word.paths[0])
    return {cell: fit.tiles[cell] for cell in cells}


def _confirmed(board: Board, finder: Game) -> tuple[Word, ...]:
    found = Found(finder, board, Deadline())
    if found.count != len(finder.dictionary):
        raise SolverError(f"the word finder does not confirm the board {quote(board)}")
    return found.words
