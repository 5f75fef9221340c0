"""JSON, and nested lists as Python, NumPy and C print them: where a value ends, and what it is."""

import json
import re
from typing import Any

from gridwright import _limits
from gridwright.errors import LimitError, PuzzleError, quote
from gridwright.sudoku.formats.cursor import Cursor
from gridwright.sudoku.formats.remarks import doubt
from gridwright.sudoku.formats.runs import is_plain
from gridwright.sudoku.formats.text import Text

_DEEPEST = 32
_TOO_DEEP = f"these brackets nest past the limit of {_DEEPEST}"
_FAR_TOO_DEEP = 100_000
"""Past this, the end of the value is not looked for."""
# What may lead up to the first bracket: `board = np.array(`, or the `ipuz(` of JSONP.
_OPENING = re.compile(
    r"""\s*+(?:[\w.\[\]: ]{1,60}=\s*+(?:new \w++[\[\]]*+ ?)?)?(?:[\w.]{1,30}\()?"""
    r"""(?=[\[{(][\[{(\s]*+(?:$|[-\d"'\]}]|null|None))"""
)
_BRACKET_OR_STRING = re.compile(r""""(?:[^"\\]|\\.)*+"?|'[^']*+'|#.*|[\[\]{}()]""")
_SQUARE = str.maketrans("({})'", '[[]]"')


def take_value(text: Text) -> list[Any]:
    """The value that starts on the next line, in a list that is empty if none does."""
    start, first = text.lines.number, text.lines.peek() or ""
    opening = _OPENING.match(first)
    if opening is None or _is_flat(first[opening.end() :], has_name=bool(opening[0].strip())):
        return []
    value, rest = _take_text(text.lines, opening.end())
    doubt(rest.partition("#")[0], text.warn)
    return [_decode(value, start)]


def _is_flat(text: str, has_name: bool) -> bool:
    """`[5, 3, 0]` may be a row, and `(1) Easy` a title: the readers of cells can tell."""
    flat = re.match(r"[\[{(]([^\[\]{}():]++)[\]})]", text)
    if flat is None or (has_name and len(flat[1]) > 30):
        return False
    return max(map(len, re.split(r"[\s,]", flat[1]))) < 16 and len(flat[1].split('"')) < 2


def _take_text(lines: Cursor, column: int) -> tuple[str, str]:
    """Up to the closing bracket, and the rest of that line. Faulty lines are passed too."""
    parts: list[str] = []
    depth = deepest = size = 0
    head = (lines.peek() or "")[column : column + 3]
    while (line := lines.peek()) is not None and not (parts and _starts_another(head, line)):
        lines.skip()
        line, column = line[column:], 0
        size += len(line) + 1
        for token in _BRACKET_OR_STRING.finditer(line):
            depth += (token[0] in "[{(") - (token[0] in "]})")
            deepest = max(deepest, depth)
            if deepest > _FAR_TOO_DEEP:
                raise lines.stop(LimitError(_TOO_DEEP))
            if depth == 0:
                _check_limits(size, deepest)
                if any(bracket in line[token.end() :] for bracket in "[{"):
                    raise PuzzleError("this line holds several JSON values; give each its own line")
                return "\n".join([*parts, line[: token.end()]]), line[token.end() :]
        if size <= _limits.RECORD_BYTES:
            parts.append(line)
    _check_limits(size, deepest)
    raise PuzzleError(f"a bracket that opens here is never closed: {quote(parts[0].strip())}")


def _starts_another(head: str, line: str) -> bool:
    """In a file of one record a line, a record that is cut short must not swallow the rest."""
    if head[:2] in ('{"', "[[") and head != "[[[" and len(head) == 3:
        is_whole = line.startswith(head[:2]) and not line.endswith((":", "[", "{"))
        return is_whole or is_plain(line.encode())
    return is_plain(line.encode())


def _check_limits(size: int, depth: int) -> None:
    if depth > _DEEPEST:
        raise LimitError(_TOO_DEEP)
    if size > _limits.RECORD_BYTES:
        raise LimitError(
            f"this is past the limit of {_limits.RECORD_BYTES // _limits.MEGABYTE} MB "
            f"for one JSON value; put many puzzles one a line"
        )


def _decode(text: str, start: int) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except PuzzleError:
        raise
    except json.JSONDecodeError as error:
        reason = f"this is not valid JSON: {error.msg.lower()} (column {error.colno})"
        fault = PuzzleError(reason, line=start + error.lineno - 1)
    except ValueError:
        raise PuzzleError("this holds a number that is far too large") from None
    try:
        return json.loads(_list_as_json(text), object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        raise fault from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """`json` keeps the last of a repeated key, which would drop a rule or a puzzle."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value:
            raise PuzzleError(f"the key {quote(key)} stands twice in one object")
    return found


def _list_as_json(text: str) -> str:
    text = re.sub(r"(?:#|//).*", "", text).translate(_SQUARE)
    text = text.replace("None", "null").replace("nan", "null")
    if '"' not in text:
        text = re.sub(r"(?<=\d)\.(?!\d)", "", text)
    if "," not in text:
        text = re.sub(r'(?<=[\w\]])\s++(?=[-\w\[])|(?<=\S")\s++(?=")', ",", text)
    return re.sub(r",\s*+\]", "]", text)
