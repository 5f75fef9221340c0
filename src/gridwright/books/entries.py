"""What a book needs to know of a puzzle, and of the chapters of a game."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from gridwright._drawing.panels import Figure
from gridwright._drawing.shapes import Bitmap
from gridwright.books.labels import Labels
from gridwright.books.tables import Kind
from gridwright.errors import OnNote, located

Item = TypeVar("Item")

_ROUNDS = 7
"""Each asks for twice as many spare puzzles as the last, before a chapter is found too long."""


class Instructions(NamedTuple):
    """How to play. Puzzles with the same `heading` and `group` share one text."""

    heading: str
    sentences: tuple[str, ...]
    group: Hashable = None


class Entry(NamedTuple):
    """A puzzle, ready to print. Its solution is a figure, or else groups of `words`."""

    figure: Figure
    solution: Figure
    aside: str
    instructions: Sequence[Instructions]
    hardness: float
    record: dict[str, object]
    """For the book's JSON."""
    title: str | None = None
    words: Sequence[tuple[str, Sequence[str]]] | None = None
    code: Bitmap | None = None


@dataclass
class Workshop:
    """What the chapters of one book share while it is made."""

    labels: Labels
    language: str
    folder: str
    """Where the files that the book names are."""
    jobs: int
    on_note: OnNote
    site: str | None
    """The address of the web page, to which a QR code beside each puzzle leads."""
    advance: Callable[[], None] = lambda: None
    """Counts a puzzle as made."""
    seen: set[Hashable] = field(default_factory=set)

    def _is_new(self, form: Hashable) -> bool:
        """Equivalent puzzles have one form. It is new only once."""
        known = len(self.seen)
        self.seen.add(form)
        return len(self.seen) > known

    def admits(self, form: Hashable, path: str, line: int | None) -> bool:
        """Whether a puzzle from a file is new. If not, a note says so."""
        if is_new := self._is_new(form):
            self.advance()
        else:
            note = "this is left out, as it is equivalent to an earlier puzzle in the book"
            self.on_note(located(note, path, line))
        return is_new

    def distinct(
        self,
        count: int,
        seed: int,
        make: Callable[[int, int], Iterator[Item]],
        form: Callable[[Item], Hashable],
    ) -> list[Item]:
        """`count` items that are new to the book, from `make(how_many, seed)`."""
        items: list[Item] = []
        seeds = Random(seed)
        for attempt in range(_ROUNDS):
            for item in make((count - len(items)) << attempt, seed):
                if self._is_new(form(item)):
                    items.append(item)
                    self.advance()
                if len(items) == count:
                    return items
            seed = seeds.getrandbits(64)
        raise TimeoutError(
            f"only {len(items)} of {count} puzzles were found that differ from all others in the "
            "book; ask for fewer, or for a larger size"
        )


class Supply(Protocol):
    """The puzzles of a chapter. Making one checks its options, and does no long work."""

    keys: ClassVar[Mapping[str, Kind]]
    """Those that a chapter of this game takes."""
    generator_keys: ClassVar[Sequence[str]]
    """Those that make no sense for puzzles from a file."""

    def __init__(self, options: dict[str, Any], workshop: Workshop) -> None: ...

    def read(self, path: str, count: int) -> list[Entry]:
        """The first puzzles of the file that are new to the book, `count` at most."""

    def generate(self, count: int, seed: int) -> list[Entry]: ...


def turns_and_flips(rows: Sequence[Sequence[Item]]) -> Iterator[tuple[tuple[Item, ...], ...]]:
    """The eight ways in which a rectangle can lie."""
    turned = tuple(map(tuple, rows))
    for _ in range(4):
        turned = tuple(zip(*turned[::-1], strict=True))
        yield turned
        yield turned[::-1]
