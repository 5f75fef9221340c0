"""A grid with words to the right of some of its rows."""

import re
from functools import lru_cache
from itertools import islice

from gridwright.errors import quote
from gridwright.sudoku.formats.cells import blocks, labels, rows
from gridwright.sudoku.formats.remarks import doubt
from gridwright.sudoku.formats.text import Found, Text

_MOST_LINES = 60
_LONGEST_LINE = 2000
_NO_REMARK = r"(?:nan|NaN|None|null)\b|[xX]{2}|[Rr]ow ?\d+ *[:|]"
_REMARK = rf"(?<=[\s|])(?:<-+|←|//|--? |[\"(])? *(?!{_NO_REMARK})[^\W\d_]{{2}}.*"

Split = list[tuple[str, str]]
"""For each line, its cells and its remark."""


def read(text: Text) -> Found:
    first = (text.lines.peek() or "")[:_LONGEST_LINE]
    if not rows.looks_like_cells(re.split(r"[^\W\d_]{2}", first)[0][:18] + "0"):
        return None
    ahead = islice(text.lines.ahead(wait=False), _MOST_LINES)
    lines = [line[:_LONGEST_LINE] for _, line in ahead]
    separator = max(",;\t", key=first.count)
    has_fields = first.count(separator) >= 4
    split = _split_fields(lines, separator) if has_fields else list(map(_split_words, lines))
    if not any(remark for _, remark in split):
        return None
    trial = text.inner("\n".join(cells for cells, _ in split) + "\n#")
    trial.above = text.above
    found = list(blocks.take(trial, blocks.find(trial)) or labels.read(trial) or ())
    count = trial.lines.number - 1
    remarks = [remark for _, remark in split[:count] if remark]
    if not (found and remarks):
        return None
    vars(found[0]).update(line=text.lines.number)
    text.note(
        f"skipped the remarks beside the grid, such as {quote(remarks[0])}", text.lines.number
    )
    doubt(" ".join(remarks), text.warn)
    text.lines.skip(count)
    return found


@lru_cache(maxsize=2 * _MOST_LINES)
def _split_words(line: str) -> tuple[str, str]:
    match = re.search(_REMARK, line)
    return (line[: match.start()], match[0]) if match else (line, "")


def _split_fields(lines: list[str], separator: str) -> Split:
    """The remarks start in one column. A word among the cells is a slip, and is left there."""
    if not any(char.isalpha() for char in set("".join(lines))):
        return []
    import csv

    table = [next(csv.reader([line], delimiter=separator), []) for line in lines]
    starts = (at for row in table for at, field in enumerate(row) if at > 3 and _is_remark(field))
    width = min(starts, default=_LONGEST_LINE)
    split = []
    for line, row in zip(lines, table, strict=True):
        beside = [field.strip() for field in row[width:] if field.strip()]
        is_cut = not beside or _is_remark(beside[0])
        split.append((separator.join(row[:width]), " ".join(beside)) if is_cut else (line, ""))
    return split


def _is_remark(field: str) -> bool:
    field = field.strip()
    return len(field) > 1 and not re.fullmatch(rf"{_NO_REMARK}|[-+.\dE]+", field)
