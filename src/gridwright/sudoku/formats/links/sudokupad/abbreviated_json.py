"""SudokuPad's shorthand for JSON, as in `{ce:[[,{v:4}],[,]],t:'Title'}`."""

import json
import re
from contextlib import suppress
from typing import Any

from gridwright import _limits
from gridwright.errors import LimitError

_LONG_KEYS = {
    "ce": "cells",
    "re": "regions",
    "ca": "cages",
    "v": "value",
    "cs": "cellSize",
    "t": "title",
    "te": "text",
    "vd": "videos",
    "l": "lines",
    "a": "arrows",
    "o": "overlays",
    "u": "underlays",
    "wp": "wayPoints",
    "ct": "center",
    "w": "width",
    "h": "height",
    "d": "duration",
    "d2": "d",
    "r": "rounded",
    "c": "color",
    "c1": "borderColor",
    "c2": "backgroundColor",
    "th": "thickness",
    "hl": "headLength",
    "fs": "fontSize",
}
_WORDS = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"'}
_SHORTHAND = r"""(?sx)
    (?P<string> {quote} (?: [^{quote}\\] | \\. )*+ (?: {quote} | \\?\Z ) )
  | (?<=[,{{]) (?P<key> [A-Za-z0-9]++ ) (?=:)
  | (?<=:) (?P<word> [tf] | \#[0F] | [0-9A-Fa-f]{{6}} ) (?=[,}}\]])
  | (?P<gap> [\[,] ) (?=[,\]])
"""


def decode(text: str) -> Any:
    """Plain JSON too, whose keys are long already. Raises ValueError if the text is neither."""
    with suppress(ValueError):
        return json.loads(text)
    if len(text) > _limits.ABBREVIATED_JSON_CHARACTERS:
        most = _limits.ABBREVIATED_JSON_CHARACTERS
        raise LimitError(f"the link's drawing is past the limit of {most:,} characters")
    shorthand = _SHORTHAND.format(quote='"' if '"' in text else "'")
    return json.loads(re.sub(shorthand, _spelt_out, text), object_hook=_with_long_keys)


def _spelt_out(found: re.Match[str]) -> str:
    text = found[0]
    if found["gap"]:
        return text + "{}"
    if found["word"]:
        return _WORDS.get(text, f'"#{text}"')
    if found["key"]:
        return f'"{text}"'
    # An apostrophe and a double quote, escaped, both look like \' here.
    return text if text[0] == '"' else '"' + text[1:-1].replace("\\'", "'") + '"'


def _with_long_keys(data: dict[str, Any]) -> dict[str, Any]:
    return {_LONG_KEYS.get(key, key): value for key, value in data.items()}
