"""Boards made to order: all the given words are on them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from random import Random

from gridwright import _limits
from gridwright._deadline import OUT_OF_TIME, Deadline
from gridwright.boggle.formats.typed_words import TypedWords, split_words
from gridwright.boggle.found import Found
from gridwright.boggle.game import Game, RulesLike, game_for
from gridwright.boggle.generator.annealer import Annealer
from gridwright.boggle.generator.censor import avoided_game, traces
from gridwright.boggle.generator.fitter import Fit, Fitter
from gridwright.boggle.generator.frequencies import letter_counts
from gridwright.boggle.generator.placement import spelling_of
from gridwright.boggle.generator.tile_set import TileSet
from gridwright.boggle.generator.tiling import tiled
from gridwright.boggle.model.board import Board, Size, SizeLike
from gridwright.boggle.model.numbers import seed_or_any
from gridwright.boggle.model.results import Built, Word
from gridwright.boggle.referee import why_not_letters
from gridwright.boggle.word_lists.dictionary import Dictionary, Words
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
    disjoint: bool = False,
    avoid: Words | None = None,
    rules: RulesLike = "classic",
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
        disjoint: cover the board with the words, each tile in one of them and no paths crossing.
        avoid: words that no path may spell: `rude`, the path of a word list, or the words.
        timeout: by default 60 seconds, of which at most 3 go to making a board smaller.
    """
    game = game_for(dictionary, rules, min_length, q, size)
    deadline = Deadline(DEFAULT_SECONDS if timeout is None else timeout)
    seed = seed_or_any(seed)
    hidden = _checked_words(words, game, on_note)
    avoided = avoided_game(game, avoid, on_note)
    if obstacle := next(_obstacles(hidden, game, avoided), None):
        return Built("none", message=obstacle)
    finder = game.with_only(hidden.values())
    try:
        if disjoint:
            spelled = {str(finder.dictionary.spelling(w)): _tiles_of(w, game) for w in hidden}
            built = tiled(spelled, game.size, finder, avoided, Random(seed), deadline)
        else:
            built = _overlapping(hidden, game, finder, avoided, seed, deadline, timeout is None)
    except TimeoutError:
        advice = "allow more time, or give a larger size or fewer words"
        cause = "no board without an avoided word turned up" if deadline.remaining else OUT_OF_TIME
        return Built("timeout", message=f"Undecided: {cause}; {advice}.")
    return built._replace(board=built.board and built.board._with_hidden(built.hidden))


def _overlapping(
    words: Iterable[str],
    game: Game,
    finder: Game,
    avoided: Game | None,
    seed: int,
    deadline: Deadline,
    hurries: bool,
) -> Built:
    """A board on which the words may share tiles. If it `hurries`, it shrinks only briefly."""
    longest_first = sorted(words, key=lambda letters: (-len(letters), letters))
    spellings = [spelling_of(letters, game.q) for letters in longest_first]
    fitter = Fitter(spellings, avoided, Random(seed))
    fit = fitter.on(game.size, deadline) if game.size else fitter.on_some_square(deadline)
    if fit is None:
        return Built("none", message=_impossible(game.size, fitter))
    doubt = None
    if not game.size:
        if hurries and deadline.remaining > DEFAULT_SECONDS_TO_SHRINK:
            deadline = Deadline(DEFAULT_SECONDS_TO_SHRINK)
        fit, doubt = _shrunk(fit, fitter, deadline)
    board = _filled(fit, game, finder, avoided, seed)
    return Built("found", board, _confirmed(board, finder), doubt)


def _obstacles(words: Mapping[str, str], game: Game, avoided: Game | None) -> Iterator[str]:
    """Why a word can be on no board at all."""
    for letters, word in words.items():
        if game.q == "qu" and "q" in letters.replace("qu", ""):
            reason = "the Q tile spells Qu; let the Q mode be either or plain"
            yield f"No board holds {quote(word)}: {reason}."
        # What a word's tiles spell in a row, either way, they spell along any path.
        row = Board([_tiles_of(letters, game)])
        for forced, _ in traces(avoided, row, Deadline()) if avoided else ():
            yield f"No board holds {quote(word)} without the avoided word {quote(forced)}."


def _tiles_of(letters: str, game: Game) -> list[str]:
    return re.findall("qu|." if game.q == "qu" else ".", letters)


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


def _impossible(size: Size | None, fitter: Fitter) -> str:
    board = "{}x{} board".format(*size) if size else "board"
    reason = "this is proved"
    if size and size[0] * size[1] < fitter.fewest_cells:
        reason = f"they need at least {fitter.fewest_cells} tiles"
    elif fitter.obstacles:
        spelled = " or ".join(map(quote, sorted(fitter.obstacles)))
        reason = f"each way to lay them spells an avoided word, {spelled}"
    return f"No {board} holds all these words: {reason}."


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


def _filled(fit: Fit, game: Game, finder: Game, avoided: Game | None, seed: int) -> Board:
    """The words' tiles stay, and the other cells are annealed towards many words."""
    counts = letter_counts(game.dictionary)
    tiles = TileSet(game, fit.size, [*counts, *fit.tiles.values(), "#"])
    draft = game.board(fit.board())
    fixed = _tiles_on_paths(_confirmed(draft, finder), fit)
    if not (spare := tiles.cell_count - len(fixed)):
        return draft
    annealer = Annealer(tiles, counts, seed, fixed=fixed, avoided=avoided, by_words=True)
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
