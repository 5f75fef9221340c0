"""Title, author, solution, and the rules in words: the setter's, and a sentence for each rule."""

import re
from typing import Any

from gridwright.errors import OnNote
from gridwright.sudoku.formats.json_fields import Fields, Json, is_unused
from gridwright.sudoku.formats.metadata import read_metadata
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants.base import Variant
from gridwright.sudoku.variants.descriptions import sentences

_KEYS = {"title": "title", "author": "author", "ruleset": "rules", "solution": "solution"}
_CANDIDATES = "A cell with small digits in it must hold one of them."


def read_words(data: Json, size: int, note: OnNote) -> tuple[dict[str, Any], list[Variant]]:
    """The fields of Puzzle, and any rules, from the keys and from SudokuPad's additions."""
    stated: Json = {}
    for cage in data["cage"] if isinstance(data.get("cage"), list) else ():
        label = str(cage.get("value")) if isinstance(cage, dict) else ""
        if found := re.fullmatch(r"(?is)(title|author|solution)\s*:(.*)", label):
            stated[found[1].lower()] = found[2]
    stated |= {name: data[key] for key, name in _KEYS.items() if not is_unused(data.get(key))}
    metadata = Fields(data.get("metadata") or {}).as_dict()
    if "rules" in stated and metadata.get("rules") not in (None, "", stated["rules"]):
        more = metadata["rules"] if isinstance(metadata["rules"], list) else [metadata["rules"]]
        metadata["rules"] = [stated["rules"], *more]
    return read_metadata(stated | metadata, size, note)


def write_words(puzzle: Puzzle) -> Json:
    solution = puzzle.stated_solution
    words = {
        "title": puzzle.title,
        "author": puzzle.author,
        "ruleset": "\n\n".join(filter(None, [puzzle.prose, "\n".join(_sentences(puzzle))])),
        "solution": solution and [digit for row in solution for digit in row],
    }
    return {key: value for key, value in words.items() if value}


def without_sentences(puzzle: Puzzle) -> str | None:
    """The prose, less the paragraph that `write_words` adds."""
    own, _, last = (puzzle.prose or "").rpartition("\n\n")
    return own or None if set(last.split("\n")) == set(_sentences(puzzle)) else puzzle.prose


def _sentences(puzzle: Puzzle) -> list[str]:
    """SudokuPad draws no rule of the whole grid, and explains none: players have only these."""
    size, boxes = puzzle.size, puzzle.geometry.boxes
    has_candidates = any(len(digits) < size for row in puzzle.candidates or () for digits in row)
    if not puzzle.rules and not has_candidates:
        return []
    units = f"row, column and {boxes[0].kind}" if boxes else "row and column"
    usual = f"Place the digits 1 to {size} once each in every {units}."
    return [usual, *sentences(puzzle), *[_CANDIDATES] * has_candidates]
