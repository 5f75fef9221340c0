"""The numbered puzzles of a request. Each depends on the seed and on its number alone."""

from dataclasses import dataclass, replace
from random import Random

from gridwright._deadline import Deadline
from gridwright._native import sudoku as kernel
from gridwright.sudoku.formats import plain_puzzle, puzzle_to_json
from gridwright.sudoku.generator.drafts import Draft, drafts_9x9
from gridwright.sudoku.generator.grades import Search
from gridwright.sudoku.generator.request import Request
from gridwright.sudoku.generator.symmetry import cell_orbits_of
from gridwright.sudoku.logic.scale import difficulty_of
from gridwright.sudoku.model.geometry import Grid, rows_of
from gridwright.sudoku.model.puzzle import Puzzle

_BLOCK_OF_DRAFTS = 256
_TRIES_FOR_A_SYMMETRIC_MINIMAL_VARIANT = 150
_AS_TEXT = bytes.maketrans(bytes(range(10)), b"0123456789")


@dataclass(frozen=True)
class Generated:
    """A new puzzle. It has a `rating` and a `difficulty` only where making it established them."""

    puzzle: Puzzle
    solution: Grid
    rating: float | None = None
    difficulty: str | None = None

    def to_json(self) -> dict[str, object]:
        grade = {"rating": self.rating, "difficulty": self.difficulty} if self.difficulty else {}
        return puzzle_to_json(self.puzzle) | {"solution": list(map(list, self.solution)), **grade}


def block_size(request: Request) -> int:
    """How many puzzles are best made at once."""
    return _BLOCK_OF_DRAFTS if _takes_any_9x9_draft(request) else 1


def make_block(request: Request, numbers: range) -> list[Generated | None]:
    """None stands for a puzzle whose search used up its work."""
    if not _takes_any_9x9_draft(request):
        return [_make(request, request.random(number)) for number in numbers]
    deadline = Deadline(request.timeout and request.timeout * len(numbers))
    seed = request.random(0).getrandbits(64)
    return [Generated(*_grids(draft, 9)) for draft in drafts_9x9(request, seed, numbers, deadline)]


def _takes_any_9x9_draft(request: Request) -> bool:
    is_choosy = request.ratings or (request.minimal and request.symmetry != "none")
    return request.size == 9 and not request.variant and not is_choosy


def _make(request: Request, random: Random) -> Generated | None:
    deadline = Deadline(request.timeout)
    if request.variant:
        return _make_variant(request, request.variant, random, deadline)
    if not (found := Search(request, random, deadline).run()):
        return None
    band = request.ratings and difficulty_of(found.rating or request.ratings[0])
    return Generated(*_grids(found.draft, request.size), found.rating, band)


def _grids(draft: Draft, size: int) -> tuple[Puzzle, Grid]:
    if size == 9:
        return plain_puzzle(draft.clues.translate(_AS_TEXT)), kernel.rows_at(draft.solution, 0)
    return Puzzle(rows_of(draft.clues)), rows_of(draft.solution)


def _make_variant(
    request: Request, name: str, random: Random, deadline: Deadline
) -> Generated | None:
    from gridwright.sudoku.generator.variant_puzzles import GENERATORS

    orbits = list(cell_orbits_of(request.symmetry, request.size))
    for _ in range(_TRIES_FOR_A_SYMMETRIC_MINIMAL_VARIANT):
        puzzle, solution = GENERATORS[name](request.size, random, deadline, orbits=orbits)
        bare = _without_spare_clues(puzzle, solution, deadline) if request.minimal else puzzle
        # Taking a spare clue away would break the symmetry, so there must be none.
        if request.symmetry == "none" or bare == puzzle:
            return Generated(bare, solution)
    return None


def _without_spare_clues(puzzle: Puzzle, solution: Grid, deadline: Deadline) -> Puzzle:
    from gridwright.sat import Solver
    from gridwright.sudoku.engines.sat.encoding import GuardedEncoding

    encoding = GuardedEncoding(puzzle, deadline)
    encoding.forbid(solution)
    selectors = encoding.clue_selectors
    with Solver(encoding.formula) as solver:
        needed = solver.minimal_core(selectors.values(), fixed=encoding.rule_selectors)
    clues = tuple(
        tuple(
            clue if selectors.get((row, column)) in needed else 0
            for column, clue in enumerate(cells)
        )
        for row, cells in enumerate(puzzle.clues)
    )
    return replace(puzzle, clues=clues)
