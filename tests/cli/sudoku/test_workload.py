"""The progress bar follows the answers, however far the reading is ahead."""

import pytest

from gridwright import sudoku
from gridwright._text import Source
from gridwright.cli.report import Report
from gridwright.cli.sudoku import inputs
from gridwright.cli.sudoku.workload import Workload


@pytest.mark.parametrize("layout", ["line", "grid"])
@pytest.mark.parametrize("files", [1, 2])
def test_the_share_done_is_that_of_the_puzzles_answered(tmp_path, layout, files):
    sources = []
    for number in range(files):
        path = tmp_path / f"book{number}.txt"
        path.write_text(sudoku.write(sudoku.generate_many(100 // files, seed=1), format=layout))
        sources.append(Source.from_path(path))
    workload = Workload(sources)
    list(workload.watch(inputs.runs(sources, Report(), {})))
    assert workload.share(25) == pytest.approx(0.25, abs=0.02)
