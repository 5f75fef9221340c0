"""Answers as text, in order: one puzzle at a time, or whole runs of plain lines at once."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain

from gridwright._workers import Workers
from gridwright.errors import InputError
from gridwright.sudoku.formats.runs import LineRun, Record
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Count, Status
from gridwright.sudoku.wording.layouts import COUNT_LAYOUTS, RESULT_LAYOUTS, Layout
from gridwright.sudoku.wording.questions import Counting, Solving
from gridwright.sudoku.wording.verdicts import Answer, is_undecided

MOST_REMARKS = 10
"""A run names this many puzzles of each remarkable status, and then only counts them."""

# A long run and its text take up to 2 MB, and several tasks wait for each worker.
_LONG_RUN = 32
_LONG_RUNS_PER_TASK = 2
_SHORT_ITEMS_PER_TASK = 128


class Page:
    """The text of some records, and the answers among them that the user should hear about.

    `tally` counts those by status, and `remarkable` holds at least the first few of each.
    """

    __slots__ = ("records", "remarkable", "tally", "text")

    def __init__(
        self,
        text: str | bytes,
        records: int = 1,
        remarkable: Sequence[Answer] = (),
        tally: dict[Status, int] | None = None,
    ) -> None:
        self.text = text
        self.records = records
        self.remarkable = remarkable
        self.tally = tally or {answer.status: 1 for answer in remarkable}


Pages = Generator[Page | InputError, None, None]


def is_remarkable(answer: Answer) -> bool:
    if isinstance(answer, Count):
        return not (answer.exact and answer.count)
    return answer.status in (Status.NONE, Status.MULTIPLE) or is_undecided(answer)


def page_of(answer: Answer, layout: Layout) -> Page:
    return Page(layout.write(answer), 1, [answer] if is_remarkable(answer) else ())


class Answerer:
    """Asks a question of records and writes the answers in a layout. It travels to workers."""

    def __init__(self, question: Solving | Counting, layout_name: str) -> None:
        self.question = question
        self._layout_name = layout_name

    @property
    def layout(self) -> Layout:
        layouts = RESULT_LAYOUTS if isinstance(self.question, Solving) else COUNT_LAYOUTS
        return layouts[self._layout_name]

    def pages(self, items: Iterable[Record | LineRun], workers: Workers) -> Pages:
        """Pages that cover the records in order, and an error for each bad one."""
        if self.question.by_sat or self.layout.write_id is None:
            items = one_by_one(items)
        with closing(Workers(workers.jobs, workers.executor)) as helpers:
            for parts in self._answered(iter(items), workers):
                left = [part for part in parts if isinstance(part, Puzzle)]
                late = helpers.map(self._page, left) if left else iter(())
                for part in parts:
                    yield next(late) if isinstance(part, Puzzle) else part

    def _answered(
        self, items: Iterator[Record | LineRun], workers: Workers
    ) -> Iterator[Sequence[Page | Record]]:
        """Many items make a task until the first long run, and only a few from there on."""
        long_runs = []

        def short_items() -> Iterator[Record | LineRun]:
            for item in items:
                if isinstance(item, LineRun) and len(item) >= _LONG_RUN:
                    long_runs.append(item)
                    return
                yield item

        answer = partial(workers.map, self._parts, needs_process=self._needs_process)
        yield from answer(short_items(), most_per_task=_SHORT_ITEMS_PER_TASK)
        if long_runs:
            yield from answer(chain(long_runs, items), most_per_task=_LONG_RUNS_PER_TASK)

    def _needs_process(self, item: Record | LineRun) -> bool:
        return isinstance(item, Puzzle) and not self.question.is_native(item)

    def _parts(self, item: Record | LineRun) -> Sequence[Page | Record]:
        """A puzzle among the parts needs a long search, which deserves a task of its own."""
        if not isinstance(item, LineRun):
            return [self._page(item)]
        if len(item) == 1:
            return [self._page(item.puzzle(0))]
        from gridwright.sudoku.wording.runs import answer_run

        return answer_run(item, self.question, self.layout)

    def _page(self, record: Record) -> Page | InputError:
        if isinstance(record, InputError):
            return record
        try:
            return page_of(self.question.ask(record), self.layout)
        except InputError as error:
            return error.at(record.source, record.line)


def one_by_one(items: Iterable[Record | LineRun]) -> Iterator[Record]:
    for item in items:
        if isinstance(item, LineRun):
            yield from item.puzzles()
        else:
            yield item
