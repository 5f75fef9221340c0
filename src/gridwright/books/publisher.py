"""The library's call for a book."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from gridwright import _limits
from gridwright._drawing import render_pdf
from gridwright._extras import require_extra
from gridwright._files import check_replaceable, replacing, writing_to
from gridwright._text import FilePath, Source
from gridwright._workers import Workers
from gridwright.books.entries import Entry
from gridwright.books.plan import Chapter, Plan, check_length, plan_of, read_table
from gridwright.books.press import objections
from gridwright.books.tables import within
from gridwright.books.typesetter import Part, Proof, typeset
from gridwright.errors import InputError, OnNote, OptionError, quote

OnProgress = Callable[[int, int], None]


@dataclass(frozen=True)
class Book:
    """A finished book. `puzzles` has a record for each puzzle, in the order of the pages."""

    title: str
    pages: int
    puzzles: tuple[dict[str, object], ...] = field(repr=False)
    pdf: bytes = field(repr=False)

    @property
    def text(self) -> str:
        return f"{self.title}: {_puzzles(len(self.puzzles))} on {self.pages:,} pages"

    def to_json(self) -> dict[str, object]:
        return {"title": self.title, "pages": self.pages, "puzzles": list(self.puzzles)}


def book(
    plan: FilePath | Source | Mapping[str, Any],
    output: FilePath | None = None,
    *,
    seed: int | None = None,
    jobs: int = 1,
    charset: str | None = None,
    on_note: OnNote | None = None,
    on_progress: OnProgress | None = None,
) -> Book:
    """Make a book from a TOML file, or from the keys of one.

    Args:
        output: where to write the PDF. An older file there is replaced only by a finished book.
        seed: takes the place of the file's. The same file and seed give the same bytes.
        on_note: hears of puzzles that were left out, and of anything that a press may refuse.
        on_progress: hears how many puzzles have been made, and how many are known to be needed.
    """
    require_extra("pdf", "Making a book")
    Workers(jobs)  # Refuses bad jobs now.
    if output is not None:
        check_replaceable(os.fspath(output))
    on_note = on_note or (lambda note: None)
    name, folder = None, ""
    try:
        if not isinstance(plan, Mapping):
            source = plan if isinstance(plan, Source) else Source.from_path(plan)
            name, folder = source.name, os.path.dirname(source.path or "")
            source.decoded_as(charset, on_note=on_note)
            plan = read_table(source)
        table = plan if seed is None else {**plan, "seed": seed}
        made = _publish(plan_of(table, folder, jobs, on_note), on_note, on_progress)
    except InputError as error:
        raise error.at(name) from None
    if output is not None:
        with replacing(output) as draft, writing_to(os.fspath(output)), open(draft, "wb") as file:
            file.write(made.pdf)
    return made


def _publish(plan: Plan, on_note: OnNote, on_progress: OnProgress | None) -> Book:
    design = plan.design
    if on_progress:
        done, known = count(1), sum(chapter.count or 0 for chapter in plan.chapters)
        plan.workshop.advance = lambda: on_progress(made := next(done), max(made, known))
    parts = _parts(plan.chapters, design.first_number)
    proof = typeset(design, parts)
    for note in dict.fromkeys([*proof.notes, *objections(proof.frame, len(proof.pages))]):
        on_note(note)
    if left := design.labels.left_in_english:
        keys = ", ".join(f'"{key}"' for key in left)
        on_note(f"these are printed in English; give your own words under [labels]: {keys}")
    pdf = render_pdf(
        proof.pictures(), title=design.title, typeface=design.typeface, on_note=on_note
    )
    return Book(design.title, len(proof.pages), _records(parts, proof), pdf)


def _parts(chapters: Sequence[Chapter], first_number: int) -> list[Part]:
    """The user's files come first, so that a fault in one is found before any long work."""
    entries: dict[str, list[Entry]] = {}
    for chapter in sorted(chapters, key=lambda chapter: chapter.file is None):
        with within(chapter.place):
            entries[chapter.place] = _entries(chapter)
        check_length(sum(map(len, entries.values())))
    numbers = count(first_number)
    return [Part(each, [(next(numbers), e) for e in entries[each.place]]) for each in chapters]


def _entries(chapter: Chapter) -> list[Entry]:
    most = chapter.count or _limits.BOOK_PUZZLES + 1
    if chapter.file is None:
        entries = chapter.supply.generate(most, chapter.seed)
    else:
        entries = chapter.supply.read(chapter.file, most)
    if len(entries) < (needed := chapter.count or 1):
        raise OptionError(
            f"{quote(chapter.file)} has {_puzzles(len(entries))} that can go in the book, "
            f"and the chapter needs {needed}"
        )
    return sorted(entries, key=lambda entry: entry.hardness) if chapter.sort else entries


def _puzzles(number: int) -> str:
    return f"{number:,} puzzle{'s' * (number != 1)}"


def _records(parts: Sequence[Part], proof: Proof) -> tuple[dict[str, object], ...]:
    return tuple(
        {
            "number": number,
            "chapter": place,
            "game": part.chapter.game,
            "page": proof.found.puzzles[number],
            "solution_page": proof.found.solutions.get(number),
            **entry.record,
        }
        for place, part in enumerate(parts, start=1)
        for number, entry in part.entries
    )
