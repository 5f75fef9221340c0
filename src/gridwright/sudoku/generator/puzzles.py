"""The numbered puzzles of a request. Each depends on the seed and on its number alone."""

from dataclasses import dataclass
from random import Random

from gridwright._deadline import Deadline
from gridwright._native import sudoku as kernel
from gridwright.sudoku.formats import Writer, puzzle_to_json
from gridwright.sudoku.generator.drafts import drafts_9x9, puzzle_of
from gridwright.sudoku.generator.grades import Search
from gridwright.sudoku.generator.request import Request
from gridwright.sudoku.logic.scale import difficulty_of
from gridwright.sudoku.model.geometry import Grid, rows_of
from gridwright.sudoku.model.puzzle import Puzzle

_BLOCK_OF_DRAFTS = 256


@dataclass(frozen=True)
class Generated:
    """A new puzzle. It has a `rating` and a `difficulty` only where making it established them."""

    puzzle: Puzzle
    solution: Grid
    rating: float | None = None
    difficulty: str | None = None

    @property
    def text(self) -> str:
        """The puzzle as a grid, or as JSON if it has rules."""
        return Writer("grid", or_json=True).add(self.puzzle).rstrip("\n")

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
    return [
        Generated(puzzle_of(clues), kernel.rows_at(solution, 0))
        for clues, solution in drafts_9x9(request, seed, numbers, deadline)
    ]


def _takes_any_9x9_draft(request: Request) -> bool:
    is_choosy = request.ratings or request.clues or request.pattern or request.variant
    return request.size == 9 and not (is_choosy or (request.minimal and request.symmetry != "none"))


def _make(request: Request, random: Random) -> Generated | None:
    deadline = Deadline(request.timeout)
    if request.variant:
        from gridwright.sudoku.generator.variant_search import VariantSearch

        made = VariantSearch(request, random, deadline).run()
    elif found := Search(request, random, deadline).run():
        made = puzzle_of(found.draft.clues), rows_of(found.draft.solution), found.rating
    else:
        made = None
    if made is None:
        return None
    return Generated(*made, request.ratings and difficulty_of(made[2] or request.ratings[0]))
