"""Simple Sudoku's clipboard: up to three framed views, of the givens, state and candidates."""

from dataclasses import replace

from gridwright.sudoku.formats.arrays import with_entries
from gridwright.sudoku.formats.cells import blocks, pencil_marks
from gridwright.sudoku.formats.text import Found, Text


def read(text: Text) -> Found:
    found = blocks.find(text)
    if found is None:
        return None
    puzzle, end = found
    state = puzzle
    for find in (blocks.find, pencil_marks.find):
        view = find(text, end)
        if view and blocks.extends(view[0], state):
            state, end = view
    text.lines.skip(end)
    if state.candidates:
        # A lone candidate is not yet an entry, and an entry must not bind the solver.
        return [replace(puzzle, candidates=state.candidates)]
    return [with_entries(puzzle, state)]
