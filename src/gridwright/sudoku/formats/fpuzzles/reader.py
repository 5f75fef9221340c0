"""From f-puzzles JSON to a Puzzle. A key that is not understood is refused, never dropped."""

from collections.abc import Iterator
from dataclasses import replace

from gridwright.errors import OnNote, PuzzleError, quote
from gridwright.sudoku.formats.fpuzzles.drawings import DRAWINGS, warnings
from gridwright.sudoku.formats.fpuzzles.entries import KEYS, Entry
from gridwright.sudoku.formats.fpuzzles.grid import read_grid
from gridwright.sudoku.formats.fpuzzles.presentation import presentation_of
from gridwright.sudoku.formats.fpuzzles.switches import SWITCHES, negative_rules
from gridwright.sudoku.formats.fpuzzles.words import read_words, without_sentences
from gridwright.sudoku.formats.json_fields import Json, is_unused, switched_on
from gridwright.sudoku.formats.metadata import prose_notes
from gridwright.sudoku.model.geometry import Geometry
from gridwright.sudoku.model.puzzle import Puzzle
from gridwright.sudoku.variants import Maximum, Minimum
from gridwright.sudoku.variants.base import Variant, connected_parts

_ABOUT = ("size", "grid", "title", "author", "ruleset", "solution", "metadata")
_SETTINGS = ("disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage")
_FOG = ("fogofwar", "foglight", "triggereffect")
RULE_KEYS = frozenset({*SWITCHES, *KEYS, "nonconsecutive", "negative"})
_KNOWN = {*_ABOUT, *_SETTINGS, *_FOG, *DRAWINGS, *RULE_KEYS}


def from_fpuzzles(data: Json, on_note: OnNote | None = None) -> Puzzle:
    note = on_note or (lambda _: None)
    if unknown := [key for key in data if key not in _KNOWN and not is_unused(data[key])]:
        listed = ", ".join(map(quote, unknown[:5]))
        raise PuzzleError(f"unknown rule {listed}: an answer that left it out could be wrong")
    draft = read_grid(data, note)
    words, metadata_rules = read_words(data, draft.size, note)
    rules = [rule for key, rule in SWITCHES.items() if switched_on(data, key)] + metadata_rules
    for key in KEYS:
        rules += _rules_under(key, data, draft.geometry, note)
    rules += list(negative_rules(data, rules, note))
    draft.add(rules)
    draft.fields = words | {"_presentation": presentation_of(data, rules)}
    puzzle = draft.puzzle()
    if puzzle.prose:
        puzzle = replace(puzzle, prose=without_sentences(puzzle))
    for warning in *warnings(data, rules), *prose_notes(puzzle.prose, puzzle.rules):
        note(warning)
    return puzzle


def _rules_under(key: str, data: Json, geometry: Geometry, note: OnNote) -> list[Variant]:
    entries = [] if is_unused(data.get(key)) else data[key]
    if not isinstance(entries, list):
        raise PuzzleError(f"{quote(key)} must be a list, not {quote(entries)}")
    rules: dict[Variant, None] = {}
    for number, entry in enumerate(entries, start=1):
        try:
            rules.update(dict.fromkeys(_read(key, entry, geometry, note)))
        except PuzzleError as error:
            raise PuzzleError(f"{quote(key)}, entry {number}{_at(entry)}: {error.reason}") from None
    for fortress in Maximum, Minimum:
        if KEYS[key].rule is fortress:
            marked = (cell for rule in rules for cell in rule.place)
            return list(map(fortress, connected_parts(marked, geometry.size)))
    return list(rules)


def _read(key: str, data: object, geometry: Geometry, note: OnNote) -> Iterator[Variant]:
    entry = Entry(data, geometry.size, note)
    for rule in KEYS[key].read(KEYS[key].rule, entry):
        rule.validate(geometry)
        yield rule
    entry.refuse_unread()


def _at(entry: object) -> str:
    """Where an entry stands, by the first cell that it names."""
    first = (
        entry.get("cell") or entry.get("cells") or entry.get("lines")
        if isinstance(entry, dict)
        else None
    )
    while isinstance(first, list) and first:
        first = first[0]
    return f" at {quote(first)[1:-1]}" if isinstance(first, str) else ""
