"""The arrows of a printed step."""

import re
from itertools import pairwise, permutations
from math import dist
from xml.etree import ElementTree

from gridwright import sudoku
from gridwright.sudoku.logic.steps import Link
from gridwright.sudoku.pages.sheet import CELL

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def test_an_arrow_within_one_cell_is_long_enough_to_read_and_stays_inside(monkeypatch):
    puzzle = sudoku.parse(CLASSIC)
    links = [Link((0, 2, a), (0, 2, b), strong=False) for a, b in permutations(range(1, 10), 2)]
    step = sudoku.hint(puzzle).steps[0]
    monkeypatch.setattr(sudoku.Step, "links", links)
    paths = ElementTree.fromstring(sudoku.to_svg(puzzle, step=step)).findall(".//{*}path")
    shafts = [path.get("d") for path in paths if path.get("stroke-dasharray")]
    assert len(shafts) == len(links)
    for shaft in shafts:
        numbers = [float(number) / CELL for number in re.findall(r"-?[\d.]+", shaft)]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        assert sum(dist(*pair) for pair in pairwise(points)) > 0.35
        assert all(2 < x < 3 and 0 < y < 1 for x, y in points)
