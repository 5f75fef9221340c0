"""Runs of plain lines, answered from bytes to bytes with no Python object for each puzzle.

The kernel fills in templates. These are cut from what a layout writes for a sample answer, so
the text is the same as for one puzzle at a time.
"""

from functools import lru_cache
from itertools import islice

from gridwright._native import sudoku as kernel
from gridwright.sudoku.engines.kernel import CELLS, UNSETTLED, grid_at, positions
from gridwright.sudoku.formats.runs import LINE_BYTES, LineRun, plain_puzzle
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.model.results import Result, Status
from gridwright.sudoku.wording.layouts import Layout
from gridwright.sudoku.wording.pages import MOST_REMARKS, Page, is_remarkable
from gridwright.sudoku.wording.questions import Counting, Solving
from gridwright.sudoku.wording.verdicts import Answer

_SAMPLE_CLUES = b"8" * CELLS
_SAMPLE_SOLUTION = ((7,) * 9,) * 9
_SAMPLE_LINE = 123456
_SAMPLE_ID = "SAMPLE"
# The codes are those of Field in native/sudoku/engines/kernel/records.h.
_SOLUTION_FIELDS = {"7" * CELLS: "\2", str([[7] * 9] * 9): "\4"}
_FIELDS = {
    **_SOLUTION_FIELDS,
    "8" * CELLS: "\1",
    str([[8] * 9] * 9): "\3",
    str(_SAMPLE_LINE): "\5",
}
_ID_FIELD = "\6"


def answer_run(run: LineRun, question: Solving | Counting, layout: Layout) -> list[Page | Puzzle]:
    """Pages of answers, and between them the puzzles that must be asked alone."""
    counts, solutions = question.ask_together(run.data, LINE_BYTES)
    templates, remarkable = _forms(question, layout)
    ids = []
    if run.ids and layout.write_id and _ID_FIELD in templates[0]:
        ids = list(map(layout.write_id, run.ids))

    def page(start: int, stop: int) -> Page:
        text = kernel.write_records(
            templates,
            counts[start:stop],
            run.data[LINE_BYTES * start : LINE_BYTES * stop],
            LINE_BYTES,
            solutions[CELLS * start : CELLS * stop],
            run.line + start,
            ids[start:stop],
        )
        tally = {}
        shown: list[int] = []
        for found, status in remarkable.items():
            if puzzles := counts.count(found, start, stop):
                tally[status] = puzzles
                shown += islice(positions(counts, found, start, stop), MOST_REMARKS)
        answers = [
            question.answer(run.puzzle(i), counts[i], grid_at(solutions, i)) for i in sorted(shown)
        ]
        return Page(text, stop - start, answers, tally)

    parts: list[Page | Puzzle] = []
    start = 0
    for stop in [*positions(counts, UNSETTLED), len(run)]:
        if start < stop:
            parts.append(page(start, stop))
        if stop < len(run):
            parts.append(run.puzzle(stop))
        start = stop + 1
    return parts


def solutions_page(puzzle: Puzzle, solutions: bytes, layout: Layout) -> Page:
    """A record for each of several solutions of one puzzle in numbers."""
    template = layout.write(Result(puzzle, Status.MULTIPLE, _SAMPLE_SOLUTION))
    for sample, field in _SOLUTION_FIELDS.items():
        template = field.join(template.rsplit(sample, 1))  # an id could look like the sample
    size = len(solutions) // CELLS
    text = kernel.write_records([template], bytes(size), solutions, CELLS, solutions, 0, ())
    return Page(text, size)


@lru_cache(maxsize=8)
def _forms(question: Solving | Counting, layout: Layout) -> tuple[list[str], dict[int, Status]]:
    """The template for each count, and the status of those counts that are remarkable."""
    sample = plain_puzzle(_SAMPLE_CLUES, None, _SAMPLE_LINE, _SAMPLE_ID)
    answers: list[Answer] = [
        question.answer(sample, found, _SAMPLE_SOLUTION)
        for found in range(question.kernel_limit + 1)
    ]
    templates = [layout.write(answer) for answer in answers]
    written_id = layout.write_id(_SAMPLE_ID) if layout.write_id else _SAMPLE_ID
    for text, field in {**_FIELDS, written_id: _ID_FIELD}.items():
        templates = [template.replace(text, field) for template in templates]
    return templates, {n: each.status for n, each in enumerate(answers) if is_remarkable(each)}
