"""The pages of a book that hold words and no puzzles."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from gridwright._drawing import INK, Path, Text
from gridwright._drawing.bands import Area, Band, Leaf, followed, height_of, paginated
from gridwright._drawing.panels import LEADING, ruling
from gridwright.books.entries import Entry
from gridwright.books.labels import Labels

_BODY = 10
_HEADING, _SUBHEADING = 20, 12
_RULE_WIDTH = 0.8


class Listed(NamedTuple):
    """A line of the contents."""

    title: str
    detail: str
    page: int


def title_page(area: Area, title: str, subtitle: str, author: str) -> Iterator[Leaf]:
    size = _size_for_whole_words(area, title, area.width / 10)
    head = [
        *area.paragraph(title, size, anchor="middle", bold=True),
        _ornament(area),
        *area.paragraph(subtitle, 14, anchor="middle"),
    ]
    foot = area.paragraph(author, 14, anchor="middle")
    spare = max(0, area.height - height_of(head + foot))
    return paginated([Band(spare * 0.3), *head, Band(spare * 0.55), *foot], area.height)


def copyright_page(area: Area, text: str) -> Iterator[Leaf]:
    lines = area.paragraph(text, 8.5)
    return paginated([Band(max(0, area.height - height_of(lines) - 1)), *lines], area.height)


def opening_page(area: Area, label: str, title: str, detail: str, text: str) -> Iterator[Leaf]:
    """The first page of a chapter, or of the solutions."""
    size = _size_for_whole_words(area, title, area.width / 13)
    bands = [
        *area.paragraph(label, 12, anchor="middle"),
        Band(8),
        *area.paragraph(title, size, anchor="middle", bold=True),
        _ornament(area),
        *area.paragraph(detail, 11, anchor="middle"),
        Band(24),
        *area.paragraph(text, _BODY, anchor="middle"),
    ]
    return paginated([Band(max(0, area.height - height_of(bands)) * 0.36), *bands], area.height)


def contents(area: Area, heading: str, lines: Sequence[Listed]) -> Iterator[Leaf]:
    bands = _heading(area, heading)
    for line in lines:
        bands += [*followed(_contents_line(area, line), 0), Band(11)]
    return paginated(bands, area.height)


def how_to_play(area: Area, labels: Labels, entries: Iterable[tuple[int, Entry]]) -> Iterator[Leaf]:
    """Each kind of puzzle once, with the numbers of the puzzles of that kind."""
    kinds: dict[tuple[str, Hashable], tuple[list[int], dict[str, None]]] = {}
    for number, entry in entries:
        for heading, sentences, group in entry.instructions:
            numbers, said = kinds.setdefault((heading, group), ([], {}))
            numbers.append(number)
            said.update(dict.fromkeys(sentences))
    bands = _heading(area, labels("how_to_play"))
    line = area.style.size(_BODY) * LEADING
    for (heading, _), (numbers, said) in kinds.items():
        head = area.paragraph(heading, _SUBHEADING, bold=True)
        bands += followed([*head, *area.paragraph(labels.puzzles(numbers), 8)], 3 * line)
        for sentence in filter(str.strip, said):
            bands += [Band(line / 3), *followed(area.paragraph(sentence, _BODY), 0)]
        bands.append(Band(1.2 * line))
    return paginated(bands, area.height)


def notes_page(area: Area, heading: str) -> Leaf:
    head = area.paragraph(heading, _SUBHEADING, bold=True)
    height = area.below(head).height
    return [*head, Band(height, ruling(area.width, 0, height))]


def _heading(area: Area, text: str) -> list[Band]:
    rule = Path([(0, 6), (area.width, 6)], width=_RULE_WIDTH)
    return [*area.paragraph(text, _HEADING, bold=True), Band(26, [rule])]


def _ornament(area: Area) -> Band:
    middle, y = area.width / 2, 18
    diamond = [(middle - 4, y), (middle, y - 4), (middle + 4, y), (middle, y + 4)]
    arms = [
        Path([(middle + side * 10, y), (middle + side * area.width / 6, y)], width=_RULE_WIDTH)
        for side in (-1, 1)
    ]
    return Band(2 * y, [*arms, Path(diamond, None, fill=INK, closed=True)])


def _size_for_whole_words(area: Area, title: str, usual: float) -> float:
    widest = max((area.style.width(word, 1, bold=True) for word in title.split()), default=1)
    return max(_SUBHEADING, min(usual, 0.99 * area.width / max(widest, 1)))


def _contents_line(area: Area, line: Listed) -> list[Band]:
    style, size = area.style, area.style.size(11)
    column = area._replace(width=area.width - style.width("00000", size))
    *first, last = column.paragraph(line.title, size) or [Band(size * LEADING)]
    ends = (style.width(text.text, size) for text in last.shapes if isinstance(text, Text))
    y, start = last.height / 2, sum(ends) + size / 2
    dots = int(max(0, column.width - start) // style.width(". ", size))
    leader = Text(column.width, y, ". " * dots, size, "end", "#666666")
    folio = Text(area.width, y, str(line.page), size, "end")
    last = last._replace(shapes=[*last.shapes, leader, folio])
    return [*first, last, *column.paragraph(line.detail, 8)]
