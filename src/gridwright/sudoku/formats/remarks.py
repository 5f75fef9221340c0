"""Free text beside a puzzle. It binds nothing, unless it speaks of a variant's rule."""

import re

from gridwright.errors import OnNote, quote

_RULE_WORDS = (
    *("arrow", "cage", "consecutive", "diagonal", "disjoint", "hyper", "irregular", "jigsaw"),
    *("killer", "knight", "kropki", "palindrome", "renban", "sandwich", "thermo", "whisper"),
    *("windoku", "antiking", "kingsmove", "extraregion", "sudokux", "xsudoku"),
    *("entropic", "fortress", "greaterthan", "oddeven", "evenodd", "shaded", "zipper"),
    *("asterisk", "diag", "girandola", "nonconsec", "nonomino", "skyscraper", "squiggly"),
)
_TWO_CELLS = r"r\dc\d ?[-+<>, ]? ?r\dc\d"
"""As in a cage or an inequality that is written out."""
_SHORTEST, _LONGEST = min(map(len, _RULE_WORDS)), 2000
_NO_LETTERS = bytes(byte for byte in range(256) if not bytes([byte]).isalpha())


def may_mention_a_rule(data: bytes) -> bool:
    """A test that is quick enough for a whole block of lines, and never misses."""
    letters = data.translate(None, _NO_LETTERS).lower()
    return b"rcrc" in letters or any(word.encode() in letters for word in _RULE_WORDS)


def rule_mentioned(remark: str) -> str | None:
    """The word that names a rule, as `Killer` does in `Killer no. 7`."""
    if len(remark) < _SHORTEST or not may_mention_a_rule(remark[:_LONGEST].encode(errors="ignore")):
        return None
    words = "|".join("[ '/-]?".join(word) for word in _RULE_WORDS)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", remark[:_LONGEST])
    pattern = rf"(?i)\b(?:anti|non)?-?(?:{words})(?:s|meters?)?\b(?!.{{0,3}}symmetr)|{_TWO_CELLS}"
    return match[0] if (match := re.search(pattern, spaced)) else None


def doubt(remark: str, warn: OnNote, place: str = "the remark") -> bool:
    """Warns if the remark names a rule."""
    if rule := rule_mentioned(remark):
        warn(f"{place} says {quote(rule)}, but no rule is read from it")
    return rule is not None
