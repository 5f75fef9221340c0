"""Answers as the text of their records, with those that the user should hear about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from gridwright._native import sudoku as native
from gridwright.errors import InputError
from gridwright.sudoku.bulk.answers import Answers
from gridwright.sudoku.bulk.blocks import Settled
from gridwright.sudoku.engines.interface import UNDECIDED, Solutions
from gridwright.sudoku.engines.kernel import CELLS, PackedGrids
from gridwright.sudoku.formats import LINE_BYTES, LineRun, fits_a_line
from gridwright.sudoku.model.geometry import Grid
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Status, undecided_status
from gridwright.sudoku.verdicts import Answer, Count, Result, is_undecided
from gridwright.sudoku.wording.layouts import Layout, Slot

MOST_REMARKS = 10
"""A run names this many puzzles of each remarkable status, and then only counts them."""


class Printout(NamedTuple):
    """`remarkable` holds at least the first few such answers; `unnamed` counts the others."""

    text: str | bytes
    records: int = 1
    remarkable: Sequence[Answer] = ()
    unnamed: Counter[Status] | None = None


Printouts = Generator[Printout | InputError, None, None]


def printouts_of(answers: Answers[Any], layout: Layout) -> Printouts:
    """The text of many answers, written where they are found. A bad record is its error."""
    return answers.parts(partial(printout, layout))


def printout(layout: Layout, part: Answer | Settled | InputError) -> Printout | InputError:
    if isinstance(part, InputError):
        return part
    if not isinstance(part, Settled):
        return _of_each(layout, [part])
    if isinstance(part.block, LineRun) and layout.lead_template is not None:
        return _of_lines(layout, layout.lead_template, part.block, part)
    return _of_each(layout, list(part.answers()))


def listing(layout: Layout, puzzle: Puzzle, solutions: Iterable[Grid], limit: int) -> Printouts:
    """A record for each of up to `limit` solutions. If time runs out, a last one says so."""
    assert isinstance(solutions, Solutions)
    room = limit
    try:
        with closing(solutions.groups) as groups:
            for grids in groups:
                if room:
                    yield _of_solutions(layout, puzzle, grids[:room])
                if (room := room - len(grids)) < 0:
                    yield Printout("", 0, [Count(puzzle, limit, False, Status.MULTIPLE)])
                    return
    except UNDECIDED as error:
        yield printout(layout, Result(puzzle, undecided_status(error), None, str(error)))


def _is_remarkable(answer: Answer) -> bool:
    if isinstance(answer, Count):
        return not (answer.exact and answer.count)
    return answer.status in (Status.NONE, Status.MULTIPLE) or is_undecided(answer)


def _of_each(layout: Layout, answers: Sequence[Answer]) -> Printout:
    text = "".join(map(layout.record, answers))
    return Printout(text, len(answers), list(filter(_is_remarkable, answers)))


def _of_lines(layout: Layout, lead: str, run: LineRun, settled: Settled) -> Printout:
    """From bytes to bytes: each count has a template, which native code fills in."""
    start, stop, samples = settled.start, settled.stop, settled.samples()
    templates = [""] * (max(samples) + 1)
    named: list[int] = []
    unnamed: Counter[Status] = Counter()
    for found, answer in samples.items():
        templates[found] = lead + layout.answer_template(answer)
        if _is_remarkable(answer):
            named += islice(settled.places(found), MOST_REMARKS)
            unnamed[answer.status] += max(
                0, settled.counts.count(found, start, stop) - MOST_REMARKS
            )
    text = native.write_records(
        templates,
        settled.counts[start:stop],
        run.data[LINE_BYTES * start : LINE_BYTES * stop],
        LINE_BYTES,
        settled.solutions[CELLS * start : CELLS * stop],
        run.line + start,
        list(map(layout.id_text, run.ids[start:stop])) if run.ids and Slot.ID in lead else [],
    )
    columns = run.columns and {name: values[start:stop] for name, values in run.columns.items()}
    ended = layout.all_ended(text, columns)
    return Printout(ended, stop - start, list(map(settled.answer, sorted(named))), unnamed)


def _of_solutions(layout: Layout, puzzle: Puzzle, grids: Sequence[Grid]) -> Printout:
    result = partial(Result, puzzle, Status.MULTIPLE)
    is_plain = fits_a_line(puzzle) and not (puzzle.alphabet or puzzle.columns)
    if not (isinstance(grids, PackedGrids) and is_plain and layout.lead_template is not None):
        return Printout("".join(layout.record(result(grid)) for grid in grids), len(grids))
    template = layout.ended(layout.lead(puzzle) + layout.answer_template(result(grids[0])), puzzle)
    cells, size = grids.cells, len(grids)
    return Printout(native.write_records([template], bytes(size), cells, CELLS, cells, 0, ()), size)
