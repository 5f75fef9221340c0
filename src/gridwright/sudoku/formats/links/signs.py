"""Quick tests of whether a line holds a link or a string. They load none of the readers.

Each looks for a telltale character first, so that a plain grid compiles none of the patterns.
"""

import re
from math import isqrt

SUDOKUPAD_SITE = (
    r"(?i:(?:https?://)?(?:[\w-]+\.)*"
    r"(?:f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com|tinyurl\.com)(?=[/?]|$)"
    r"|sudokupad://puzzle)"
)
_PACKED_ID = r"(?:(?:fpuzzles|fpuz|scl|ctc)N4|N4Ig)[\w+/%]{20}"
_ID_OF_RUNS = r"(?:scf|classic)(?=[a-z]*[A-Z0-9])[0-9A-Za-z]{14}"
_LINK_AMONG_WORDS = r"(?:[?&]load=|[/=](?:fpuz|fpuzzles|scl|ctc))N4|\.app/scf\w{14}"
_PUZZLINK = r"(?:puzz\.link|pzv\.jp)/p(?:\.html)?\?|(?:^|\?)sudoku/(?:[\w:]+/)?(\d+)/\1/"
_PACKED_WIKI = r"(?i:[SXWJLMKDTBUV][4-9a-g]B[0-9a-z]{32})"
_WIKI_KILLER = r"(?:[0-9]{81}|[0-9a-v]{162}),[0-9a-v]{162}(?!\w)"
_SOLO_SIZE = r"[0-9]{1,2}(?:x[0-9]{1,2}|j)"
_SOLO_ID = rf"({_SOLO_SIZE}|[2-5])(?:[a-z][a-z0-9]{{0,9}})?:([a-z0-9_]+)(,[a-z_]+(?:,[a-z0-9_]*)*)?"
_ISS_ITEM = r"\.\.?(?:~[Rr]\w[Cc]\w|[A-Za-z]+~[\w-]|(?:[A-Z][a-z]+)+(?:XV)?(?:\.|$))"
_ISS_LINK = r"(?i:Interactive-Sudoku-Solver)\S*[?&]q=|[?&]q=\.(?:[A-Z]\w*)?~"
_SHORT_KILLER = r"[0-9A-Za-jv>,.][0-9A-Za-jv<>^`',.]+"
_TELLTALES = ":", "~", "<", "^", "?", "d=", "9B", "9b", "N4", "scf", "scl", "classic"
_LOOKED_AT = 400
SHORTEST_STRING = 16
WRAPPED_WIDTHS = range(60, 101)


def is_sudokupad(line: str) -> bool:
    if not ("/" in line or "N4" in line or "?" in line[:80] or "c" in line[:5]):
        return False
    start = f"{SUDOKUPAD_SITE}|{_PACKED_ID}|{_ID_OF_RUNS}"
    return _starts(start, line) or _holds(_LINK_AMONG_WORDS, line)


def is_exchange(line: str) -> bool:
    return "s=" in line and _holds(r"[?&;]s=", line)


def is_sudoku_maker(line: str) -> bool:
    site = "sudokumaker.app/"
    return site in line and (site in _first_word(line) or f"{site}?puzzle=" in line[:_LOOKED_AT])


def is_puzzlink(line: str) -> bool:
    return "/" in line and _holds(_PUZZLINK, line)


def is_page_address(line: str) -> bool:
    return "#sudoku?" in line[:_LOOKED_AT]


def is_sudokuwiki_link(line: str) -> bool:
    return "bd=" in line and _holds(r"(?:^|[?&;,\t\"'`< ])bd=", line)


def is_sudokuwiki(line: str) -> bool:
    if "bd=" in line:
        return is_sudokuwiki_link(line) and not _has_fields(
            re.sub(_WIKI_KILLER, "", line[: 2 * _LOOKED_AT])
        )
    # A grid of letters on one line may begin as a packed string does.
    if "b" in line[2:4].lower() and _starts(_PACKED_WIKI, line):
        is_square = isqrt(len(line)) ** 2 == len(line)
        is_grid = is_square and (len(line) > 100 or not _holds("[1-9]", line))
        return not is_grid and not _has_fields(line)
    return len(line) > 3 * 81 and _starts(_WIKI_KILLER, line)


def is_solo(line: str) -> bool:
    if "#" in line:
        word = _first_word(line)
        if "solo.html#" in word or re.fullmatch(rf"{_SOLO_SIZE}[a-z0-9]*#\w+", word):
            return True
    if ":" not in line[:20] or not (found := re.fullmatch(_SOLO_ID, _first_word(line))):
        return False
    # Not a time of day, a heading such as "9x9:hard", or a number before plain cells.
    size, cells, walls = found.groups()
    is_other = re.search(r"[0-9]{4}|xx|^[0-9_]+$|^[a-y][a-z]{2,}$", cells)
    return bool(walls) or not (is_other or (size.isdigit() and len(cells) < 8))


def is_long_killer(line: str) -> bool:
    start = r"[0-9]x[0-9] ?: ?\w? ?: ?[a-z] ?:"
    return ":" in line[:12] and _starts(start, line) and not _has_fields(line)


def is_short_killer(line: str) -> bool:
    """A row of one passes too, and so does one of the wrong length, to be told what is wrong."""
    if not any(arrow in line[:_LOOKED_AT] for arrow in "<>^v"):
        return False
    word = _first_word(line)
    if not 9 <= len(word) <= 100 or not re.fullmatch(_SHORT_KILLER, word):
        return False
    arrows = sum(map(word.count, "<>^v"))
    if set(word) <= set("0123456789.v"):  # a plain puzzle, with a slip or "v" for a blank
        return False
    if len(word) == 9:
        return "<" in word or ">" in word
    return arrows >= 15 or (len(word) == 81 and arrows > (2 if "." in word else 0))


def is_iss(line: str) -> bool:
    if "." not in line[:4]:
        return False
    start = line[:80]
    start = start.replace(" ", "") if "~" in start else start.replace(" .", ".")
    return _starts(_ISS_ITEM, start) and not _has_fields(line)


def is_iss_link(line: str) -> bool:
    return "q=" in line and _holds(_ISS_LINK, line) and not _has_fields(line)


def is_iss_or_its_link(line: str) -> bool:
    return is_iss(line) or is_iss_link(line)


def is_killer(line: str) -> bool:
    return is_long_killer(line) or is_short_killer(line)


def may_hide_a_link(line: str) -> bool:
    """Whether it has a long word that may be one, or is a wrapped piece of digits."""
    if len(line) < SHORTEST_STRING:
        return False
    if line.replace(",", "", 1).isdecimal():
        return len(line) in WRAPPED_WIDTHS and len(line) != 81
    words = (word for word in line[:_LOOKED_AT].split() if len(word) >= SHORTEST_STRING)
    return any(len(word) > 3 * 81 or any(map(word.__contains__, _TELLTALES)) for word in words)


def is_wiki_killer(text: str) -> bool:
    return bool(re.fullmatch(_WIKI_KILLER, text))


def _starts(pattern: str, line: str) -> bool:
    """After any quotation mark."""
    return bool(re.match(rf"[\"'<`]?(?:{pattern})", line[:_LOOKED_AT]))


def _holds(pattern: str, line: str) -> bool:
    return bool(re.search(pattern, line[:_LOOKED_AT]))


def _first_word(line: str) -> str:
    word = line[:_LOOKED_AT].partition(" ")[0]
    return word[1:].removesuffix(word[0]) if word.startswith(('"', "'", "`")) else word


def _has_fields(line: str) -> bool:
    """Whether it is a row of a table, in which the link or string is only one field."""
    return bool(re.search(r"\t|,\S|(?<!&amp);\S", line))
