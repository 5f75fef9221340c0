"""The layouts in which word lists are passed around, other than one word a line.

A layout is judged by the whole of a list's first lines, never by one line, so that a phrase such
as `7 up` in a plain list is not cut into a word.
"""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gridwright import _limits
from gridwright.errors import LimitError, WordListError, quote

_SAMPLE_BYTES, _SAMPLE_LINES = 1 << 14, 300
_LONGEST_SAMPLED_LINE = 500
_ROWS_ABOVE_A_HEADING = 5
_WORD_KEYS = [
    "word",
    "words",
    "wordlist",
    "word_list",
    "lemma",
    "headword",
    "term",
    "terms",
    "token",
    "entry",
    "spelling",
    "vocabulary",
    "mot",
    "wort",
    "palabra",
    "palavra",
    "parola",
    "woord",
    "ord",
    "sana",
    "slowo",
    "słowo",
    "slovo",
    "szó",
    "kelime",
    "λέξη",
    "слово",
]
_NO_WORD = "0"  # stands for an entry that has none, so that it is counted among the skipped
_COMMENT_MARKS = "#", "//", "%", ";", "```"
_MISSING_NUMBERS = "nan", "inf", "infinity", "na", "null", "none"
_NUMBER = r"[-+]?\d[\d., ]*(?:[eE][-+]?\d+)?%?"
_NUMBER_FIRST = re.compile(r"\d[\d.,]*[):]? +(\D.*?)(?: \d.*)?")
_NUMBER_SECOND = re.compile(rf"([^\W\d]+) +{_NUMBER} +[^\d\s].*")
_DEFINED = re.compile(r"([^\d,;\t]{1,80}?)(?: ?[:=] | [-–—]+ | ?[–—]| [(\[{<]).+")


class Entries(NamedTuple):
    """What stands where each word should be, and what the user should know of how it was read."""

    lines: list[str]
    note: str | None = None


def entries_of(content: bytes) -> Entries | None:
    """None for a plain list, which the native reader takes as it is."""
    head = content[:_SAMPLE_BYTES].decode(errors="ignore").split("\n")[:_SAMPLE_LINES]
    lines = (line.strip()[:_LONGEST_SAMPLED_LINE] for line in head)
    sample = [line for line in lines if line.strip(',;"\t') and not line.startswith(_COMMENT_MARKS)]
    if all(map(str.isalpha, sample)):
        return None
    for layout in _LAYOUTS:
        if reader := layout(sample):
            if len(content) > _limits.LAID_OUT_LIST_BYTES:
                raise LimitError(
                    f"this is past the limit of {_limits.LAID_OUT_LIST_BYTES // _limits.MEGABYTE} "
                    "MB for a word list with more than a word on each line"
                )
            return reader(content.decode())
    return None


Reader = Callable[[str], Entries]


def _json(sample: Sequence[str]) -> Reader | None:
    opening = " ".join(sample[:2])
    return _read_json if re.match(r"""\[\s*["'\[\]{\d]|\{\s*["'}]""", opening) else None


def _read_json(text: str) -> Entries:
    """One value, or one on each line. Comments, trailing commas and single quotes will do."""
    text = re.sub(r"(?m)^[ \t]*(?:#|//|```).*|,(?=\s*[\]}])", "", text)
    text = text.strip() if '"' in text else text.strip().replace("'", '"')
    if text.count("[") + text.count("{") > _limits.JSON_LIST_PARTS:
        raise LimitError(
            f"this JSON is past the limit of {_limits.JSON_LIST_PARTS:,} lists and objects"
        )
    try:
        if re.match(r"\{[^\n]*\}\n+\{", text):
            data = [json.loads(line) for line in text.split("\n") if line]
        else:
            data = json.loads(text)
    except RecursionError:
        raise WordListError("this JSON is nested too deeply to be a word list") from None
    except ValueError as error:
        raise WordListError(f"this looks like JSON, but is not valid: {error}") from None
    if isinstance(data, dict):
        lists = [key for key, value in data.items() if isinstance(value, list | dict)]
        named = [key for key in lists if key.lower() in _WORD_KEYS]
        # In a dictionary of definitions, "word" is just one of many keys.
        if len(named) == 1 and (len(lists) < len(data) or len(data) == 1):
            data = data[named[0]]
        elif lists and all(_holds_words(data[key]) for key in lists):
            keys = quote(", ".join(lists))
            words = [word for key in lists for word in data[key]]
            return Entries(list(map(_word_of, words)), f"read the lists under {keys}")
    return Entries(list(map(_word_of, data)))


def _holds_words(value: object) -> bool:
    return isinstance(value, list) and all(str(item).isalpha() for item in value)


def _word_of(item: object) -> str:
    if isinstance(item, dict):
        named = [value for key, value in item.items() if key.lower() in _WORD_KEYS]
        texts = named or [value for value in item.values() if isinstance(value, str)]
        if len(texts) > 1 and not named:
            raise WordListError(f'name the word\'s key "word"; here are {quote(", ".join(item))}')
        item = texts
    if isinstance(item, list):
        item = next((part for part in item if isinstance(part, str)), None)
    return " ".join(item.split()) if isinstance(item, str) else _NO_WORD


def _hunspell(sample: Sequence[str]) -> Reader | None:
    """The first line is a count, and flags for affixes follow a slash."""
    count = re.fullmatch(r"(\d{1,9})(\s+#.*)?[,;]*", sample[0])
    has_count = count and 2 * int(count[1]) >= len(sample) - 1  # a sorted list may start with 2
    flagged = sum(bool(re.match(r"[^\s/]+/\S*[A-Z\d]", line)) for line in sample)
    if (has_count and any("/" in line for line in sample)) or 2 * flagged > len(sample):
        return _read_hunspell
    return None


def _read_hunspell(text: str) -> Entries:
    text = re.sub(r"\A\s*\d+\b.*", "", text)
    lines = re.sub(r"(?m)(?:^[ \t]*\t|(?<!\\)/| \w\w:).*", "", text).split("\n")
    note = "read the stems of a Hunspell dictionary; plurals and other inflections are not made"
    return Entries(lines, note)


def _table(sample: Sequence[str]) -> Reader | None:
    """CSV and its kin. The words are in the column so named, or else in the first with words."""
    for delimiter in filter("".join(sample).__contains__, "\t;,|"):
        rows = [_cells(next(csv.reader([line], delimiter=delimiter))) for line in sample]
        width, alike = Counter(map(len, rows)).most_common(1)[0]
        wide = [row for row in rows if len(row) > 1]
        numeric = sum(any(map(_is_number, row)) for row in wide)
        column, above = _word_column(rows)
        is_regular = width > 1 and alike >= 0.8 * len(rows)
        if column is None or not (above or is_regular or 2 * numeric >= len(rows)):
            continue
        only_numbers_follow = all(_is_number(cell) for row in wide for cell in row[1:] if cell)
        if column == above == 0 and delimiter != "|" and (delimiter == "\t" or only_numbers_follow):
            return None
        return partial(_read_table, delimiter, column, above)
    return None


def _word_column(rows: Sequence[list[str]]) -> tuple[int | None, int]:
    """The column, and the number of rows down to that of the headings."""
    for number, row in enumerate(rows[:_ROWS_ABOVE_A_HEADING], start=1):
        named = [at for at, cell in enumerate(row) if cell.lower() in _WORD_KEYS]
        if sum(map(bool, row)) > 1:  # any row above this one is a title
            if named and not any(map(_is_number, row)):
                return named[0], number
            break
    is_worded = all(_is_a_heading(cell) for cell in rows[0]) and len(rows[0]) > 1 < len(rows)
    above = int(is_worded and all(any(map(_is_number, row)) for row in rows[1:]))
    body = rows[above:]
    for column in range(max(map(len, body))):
        cells = [row[column] for row in body if len(row) > column]
        if 2 * sum(any(map(str.isalpha, cell)) for cell in cells) >= len(body):
            return (column if any(map(str.isalpha, cells)) else None), above
    return None, above


def _is_a_heading(cell: str) -> bool:
    return (
        bool(re.fullmatch(r"[^\W\d]+( [^\W\d]+)*", cell)) and cell.lower() not in _MISSING_NUMBERS
    )


def _read_table(delimiter: str, column: int, above: int, text: str) -> Entries:
    lines, note = [], f"read the words of column {column + 1}"
    for row in _rows(text, delimiter):
        if row[0].startswith(_COMMENT_MARKS):
            lines.append(row[0])
        elif above:
            above -= 1
            note += f", below the headings {quote(', '.join(row))}" * (not above)
        else:
            lines.append(row[column] if column < len(row) else _NO_WORD)
    return Entries(lines, note)


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)
    if delimiter == "\t" and '"\t' not in text and '\t"' not in text:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, quoting=csv.QUOTE_NONE)
    try:
        yield from filter(any, map(_cells, reader))
    except csv.Error as error:
        raise WordListError(f"this table is damaged: {error}", line=reader.line_num) from None


def _cells(row: Sequence[str]) -> list[str]:
    return [" ".join(cell.split()) for cell in row]


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(_NUMBER, cell))


def _run_on(sample: Sequence[str]) -> Reader | None:
    """`cat, act, sat`: words with commas between them, in lines of no fixed length."""
    rows = [_cells(re.split("[,;]", line.rstrip(",;"))) for line in sample]
    cells = [cell.strip('"') for row in rows for cell in row]
    is_ragged = len(rows) == 1 or len(set(map(len, rows))) > 1
    is_words = sum(map(str.isalpha, cells)) > 0.7 * len(cells) and not any(map(_is_number, cells))
    has_heading = len(rows) > 1 and _word_column(rows)[1] > 0
    if is_ragged and is_words and not has_heading and 2 * sum(len(r) > 1 for r in rows) > len(rows):
        return lambda text: Entries(re.split("[,;\n]", text), "read the words between the commas")
    return None


def _by_line(word_of: Callable[[str], str | None]) -> Callable[[Sequence[str]], Reader | None]:
    """The layout of a list in which `word_of` finds the word of most lines."""

    def read(text: str) -> Entries:
        lines = (line.strip()[:_LONGEST_SAMPLED_LINE] for line in text.split("\n"))
        return Entries([word_of(line) or line for line in lines])

    return lambda sample: read if 2 * sum(map(bool, map(word_of, sample))) >= len(sample) else None


def _beside_a_number(line: str) -> str | None:
    """`120 cat`, `1. cat`, `cat 120 noun`."""
    match = _NUMBER_FIRST.fullmatch(line) or _NUMBER_SECOND.fullmatch(line)
    return match[1] if match else None


def _before_a_definition(line: str) -> str | None:
    """`CAT a small animal`, where capitals mark the word, or `cat: a small animal`."""
    tokens = line.split()
    capitals = next((at for at, token in enumerate(tokens) if not token.isupper()), 0)
    if capitals > 1 and tokens[capitals - 1] == "A":
        capitals -= 1
    rest = tokens[capitals:]
    if capitals and len(tokens[0]) > 1 and (len(rest) > 1 or not rest[0].isalpha()):
        return " ".join(tokens[:capitals]).rstrip(":")
    match = _DEFINED.fullmatch(line)
    return match[1] if match else None


_LAYOUTS = (
    _json,
    _hunspell,
    _run_on,
    _table,
    _by_line(_beside_a_number),
    _by_line(_before_a_definition),
)
