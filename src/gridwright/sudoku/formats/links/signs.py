"""Quick tests of whether a line holds a link or a string. They load none of the readers."""

import re
from collections.abc import Callable
from math import isqrt

SUDOKUPAD_SITE = (
    r"(?i:(?:https?://)?(?:[\w-]+\.)*"
    r"(?:f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com|tinyurl\.com)(?=[/?]|$)"
    r"|sudokupad://puzzle)"
)
_OPENING = r"(?:>+ )*[\"'<`]?"
"""Mail's mark for a quoted line, and a quotation mark."""
_LOOKED_AT = 400


def _starts(pattern: str) -> Callable[[str], bool]:
    return lambda line: bool(re.match(f"{_OPENING}(?:{pattern})", line[:_LOOKED_AT]))


def _holds(pattern: str) -> Callable[[str], bool]:
    return lambda line: bool(re.search(pattern, line[:_LOOKED_AT]))


def _where(marks: str, test: Callable[[str], bool]) -> Callable[[str], bool]:
    """Spares most lines the pattern, and so the time that it takes to compile."""
    return lambda line: any(map(line[:_LOOKED_AT].__contains__, marks)) and test(line)


_is_sudokupad_id = _starts(
    rf"{SUDOKUPAD_SITE}|(?:(?:fpuzzles|fpuz|scl|ctc)N4|N4Ig)[\w+/%]{{20}}"
    r"|(?:scf|classic)(?=[a-z]*[A-Z0-9])[0-9A-Za-z]{14}"
)
_holds_sudokupad_link = _holds(r"(?:[?&]load=|[/=](?:fpuz|fpuzzles|scl|ctc))N4|\.app/scf\w{14}")
_is_packed_wiki = _starts(r"(?i:[SXWJLMKDTBUV](?:9B[0-9a-z]{40}|[4-8a-g]B[0-9a-z]{32}))")
_is_older_wiki = _starts(r"[0-9]{81},[0-9]{162}(?!\w)|[0-9a-v]{162},[0-9a-v]{162}(?!\w)")
_holds_wiki_query = _holds(r"(?:^|[?&;\"'< ])bd=")
_is_solo_id = _starts(
    r"(?:\S*solo\.html#)|[0-9]{1,2}(?:x[0-9]{1,2}|j)[a-z0-9]{0,9}#\w+$"
    r"|(?:[0-9]{1,2}(?:x[0-9]{1,2}|j)|[2-5])(?:[a-z][a-z0-9]{0,9})?:"
    r"(?![^,]*[0-9]{4}|.*xx|[0-9_]*$)[a-z0-9_]+(?:,[a-z_]+(?:,[a-z0-9_]*)*)?[\"'>`]?(?: |$)"
)

is_exchange = _where("=", _holds(r"[?&;]s="))
is_sudoku_maker = _where("/", _holds(r"^\S*sudokumaker\.app/|sudokumaker\.app/\?puzzle="))
is_puzzlink = _where(
    "/", _holds(r"(?:puzz\.link|pzv\.jp)/p(?:\.html)?\?|(?:^|\?)sudoku/[\w:/]*\d/")
)
is_page_address = _where("#", _holds(r"#sudoku\?"))
_holds_iss_link = _holds(r"(?i:Interactive-Sudoku-Solver)\S*[?&]q=|[?&]q=\.(?:[A-Z]\w*)?~")
_is_long_killer = _starts(r"[0-9]x[0-9] ?: ?\w? ?: ?[a-z] ?:")
_is_iss_item = _starts(r"\.+(?:~[Rr]\w[Cc]\w|[A-Za-z]+~[\w-]|(?:[A-Z][a-z]+)+(?:XV)?(?:\.|$))")


def is_sudokupad(line: str) -> bool:
    may_be = "/" in line or "N4" in line or "?" in line[:80] or "c" in line[:5]
    return may_be and (_is_sudokupad_id(line) or _holds_sudokupad_link(line))


def is_sudokuwiki(line: str) -> bool:
    if "=" in line:
        killer = r"(?<=\w{81}),(?=\w{162})"
        return (
            "bd=" in line
            and _holds_wiki_query(line)
            and not _has_fields(re.sub(killer, "", line[:999]))
        )
    # A grid of letters on one line may begin as a packed string does.
    is_grid = isqrt(len(line)) ** 2 == len(line)
    if "b" in line[2:8].lower() and not is_grid and _is_packed_wiki(line):
        return not _has_fields(line)
    return len(line) > 240 and _is_older_wiki(line)


def is_solo(line: str) -> bool:
    return (":" in line[:20] or "#" in line[:_LOOKED_AT]) and _is_solo_id(line)


def is_iss(line: str) -> bool:
    if "." not in line[:4]:
        return False
    return _is_iss_item(_unquoted(line)[:80].replace(" ", "")) and not _has_fields(line)


def is_iss_link(line: str) -> bool:
    return "q=" in line and _holds_iss_link(line) and not _has_fields(line)


def is_long_killer(line: str) -> bool:
    return ":" in line[:12] and _is_long_killer(line) and not _has_fields(line)


def may_start_iss(line: str) -> bool:
    """A killer string may be the first section of one."""
    return is_iss(line) or is_iss_link(line) or is_long_killer(line) or is_short_killer(line)


def _unquoted(line: str) -> str:
    return line.removeprefix("> ")


def _has_fields(line: str) -> bool:
    """Whether it is a row of a table, in which the link or string is only one field."""
    return bool(re.search(r"\t|,\S|(?<!&amp);\S", line))


def is_short_killer(line: str) -> bool:
    """One of the wrong length passes too, if it has many arrows, to be told what is wrong."""
    line = _unquoted(line[:_LOOKED_AT]).partition(" ")[0]
    if not 9 <= len(line) <= 100 or not (arrows := sum(map(line.count, "<>^v"))):
        return False
    if not re.fullmatch(r"[\"`]?[0-9A-Za-jv>,.][0-9A-Za-jv<>^`',.]+\"?", line):
        return False
    # Among the digits and dots of a plain puzzle, an arrow is a slip, or the mark for a blank.
    kinds = set(line) - set("0123456789.")
    if (
        len(kinds) == 1
        and (arrows < 3 or arrows == sum(map(line.count, kinds)))
        and "<" not in kinds
    ):
        return False
    if len(line) == 9:
        return "<" in line or ">" in line
    return arrows >= 15 or (len(line) == 81 and (arrows > 2 or "." not in line))
