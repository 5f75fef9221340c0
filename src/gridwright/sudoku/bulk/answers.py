"""A question put to many puzzles: their answers, lazy and in order, from any number of cores."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import starmap
from typing import Any, NamedTuple, Self, TypeVar

from gridwright._deadline import Deadline
from gridwright._workers import Workers
from gridwright.errors import InputError, OptionError, PuzzleError, quote
from gridwright.sudoku.bulk.blocks import Block, Settled, gathered, in_parts, one_by_one
from gridwright.sudoku.engines import engine_for
from gridwright.sudoku.engines.interface import Options
from gridwright.sudoku.formats import Record, as_puzzle, plain_puzzle
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Outcome

Answer = TypeVar("Answer")
Finished = TypeVar("Finished")

_ITEM_TYPES = Record | Block
_ANY_PLAIN_PUZZLE = plain_puzzle(b"." * 81)
# Whatever a block leaves unsettled by then is asked alone, where it has its own time limit.
_SECONDS_FOR_A_BLOCK = 0.5
# A large block and its text take up to 2 MB, and several tasks wait for each worker.
_PUZZLES_PER_TASK = 8192
_WEIGHT_OF_A_RECORD = 64


class Question(NamedTuple):
    """`ask` answers one puzzle. If `conclude` can answer from a count up to `enough`, blocks are
    searched at once."""

    ask: Callable[[Puzzle], Any]
    timeout: float | None
    options: Options = Options()
    enough: int = 0
    conclude: Callable[[Puzzle, Outcome], Any] | None = None


class Answers(Iterator[Answer]):
    """A bad puzzle raises InputError in its turn, and the iterator can then go on to the next."""

    def __init__(self, question: Question, puzzles: object, verb: str, workers: Workers) -> None:
        Deadline(question.timeout)  # Refuses a bad timeout now, and not in a worker.
        self._question = question
        self._workers = workers
        self._items = _items(puzzles, verb)
        engine = engine_for(_ANY_PLAIN_PUZZLE, question.options)
        if not (question.conclude and engine.takes_in_block(_ANY_PLAIN_PUZZLE)):
            self._items = one_by_one(self._items)
        elif not workers.live:
            self._items = gathered(self._items, partial(_may_join, question.options))
        if engine.most_in_block:
            self._items = in_parts(self._items, engine.most_in_block)
        self._records = _records(_parts(question, self._items, workers, _unchanged))

    def __next__(self) -> Answer:
        record: Answer | InputError = next(self._records)
        if isinstance(record, InputError):
            raise record
        return record

    def records(self) -> Generator[Answer | InputError, None, None]:
        """The answers, with the error of a bad puzzle in the place of its answer."""
        return self._records

    def only(self, is_wanted: Callable[[Answer], bool]) -> Self:
        """Leave out the other answers. Errors keep their places."""
        self._records = _only(is_wanted, self._records)
        return self

    def parts(self, finish: Callable[[Any], Finished]) -> Generator[Finished, None, None]:
        """Instead of iterating: what the workers make of each answer, error or Settled stretch."""
        return _parts(self._question, self._items, self._workers, finish)


def _items(puzzles: object, verb: str) -> Iterator[Record | Block]:
    if isinstance(puzzles, str | bytes | Puzzle) or not isinstance(puzzles, Iterable):
        raise PuzzleError(
            f"{verb}_many takes an iterable or an array of puzzles, not {quote(puzzles)}; "
            f"use {verb} for one puzzle, and read for a file"
        )
    return starmap(_item, enumerate(puzzles))


def _item(number: int, value: Any) -> Record | Block:
    try:
        return value if isinstance(value, _ITEM_TYPES) else as_puzzle(value)
    except InputError as error:
        return error.at(f"puzzles[{number}]")


def _parts(
    question: Question,
    items: Iterable[Record | Block],
    workers: Workers,
    finish: Callable[[Any], Finished],
) -> Generator[Finished, None, None]:
    work = partial(_answer, question, finish)
    needs_process = partial(_needs_process, question.options)
    with closing(workers), closing(Workers(workers.jobs, workers.executor)) as helpers:
        for parts in workers.map(
            work,
            items,
            needs_process=needs_process,
            most_per_task=_PUZZLES_PER_TASK,
            weight=_weight,
        ):
            if len(parts) == 1 and not isinstance(parts[0], Puzzle):
                yield parts[0]
                continue
            # A puzzle that its block left needs a long search, which deserves a task of its own.
            left = [part for part in parts if isinstance(part, Puzzle)]
            late = helpers.map(work, left) if left else iter(())
            for part in parts:
                yield next(late)[0] if isinstance(part, Puzzle) else part


def _answer(question: Question, finish: Callable[[Any], Any], item: Record | Block) -> list[Any]:
    if isinstance(item, InputError):
        return [finish(item)]
    if isinstance(item, Puzzle):
        try:
            return [finish(question.ask(item))]
        except InputError as error:
            return [finish(error.at(item.source, item.line))]
    if len(item) == 1:
        return _answer(question, finish, item.puzzle(0))
    assert question.conclude
    engine = engine_for(_ANY_PLAIN_PUZZLE, question.options)
    counts, solutions = engine.search_block(
        item.data,
        len(item.data) // len(item),
        question.enough,
        min(question.timeout or _SECONDS_FOR_A_BLOCK, _SECONDS_FOR_A_BLOCK),
    )
    parts = Settled(item, counts, solutions, question.conclude, 0, len(item)).without_unsettled()
    if engine.holds_gil:  # this may be a process, and the block was small: finish it here
        parts = (question.ask(part) if isinstance(part, Puzzle) else part for part in parts)
    return [part if isinstance(part, Puzzle) else finish(part) for part in parts]


def _records(parts: Generator[Any, None, None]) -> Generator[Any, None, None]:
    with closing(parts):
        for part in parts:
            if isinstance(part, Settled):
                yield from part.answers()
            else:
                yield part


def _only(
    is_wanted: Callable[[Any], bool], records: Generator[Any, None, None]
) -> Generator[Any, None, None]:
    with closing(records):
        yield from (each for each in records if isinstance(each, InputError) or is_wanted(each))


def _unchanged(part: object) -> object:
    return part


def _weight(item: Record | Block) -> int:
    return max(len(item), _WEIGHT_OF_A_RECORD) if isinstance(item, Block) else _WEIGHT_OF_A_RECORD


def _may_join(options: Options, puzzle: Puzzle) -> bool:
    try:
        return engine_for(puzzle, options).takes_in_block(puzzle)
    except OptionError:  # it is raised again, in the puzzle's turn
        return False


def _needs_process(options: Options, item: Record | Block) -> bool:
    try:
        return engine_for(
            item if isinstance(item, Puzzle) else _ANY_PLAIN_PUZZLE, options
        ).holds_gil
    except OptionError:
        return False
