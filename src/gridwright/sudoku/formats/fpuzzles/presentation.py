"""What a setter wrote and drew beside the rules. It binds nothing, and is written back."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from gridwright.errors import PuzzleError
from gridwright.sudoku.formats.fpuzzles.drawings import free_drawings
from gridwright.sudoku.formats.fpuzzles.entries import is_text
from gridwright.sudoku.formats.json_fields import Json, is_unused
from gridwright.sudoku.variants.base import Variant

_MESSAGES = ("successMessage",)
_FOG = "fogofwar", "foglight", "triggereffect"
_COLOURS = "c", "cArray"
# Fog lifts where the player's digits match the solution, so it is written only beside one.
_FOG_CAGE = r"(?i)(FOW|FOGLIGHT)$"
_WORDS_CAGE = r"(?i)(title|author|solution)\s*:"


def presentation_of(data: Json, rules: Sequence[Variant]) -> str | None:
    """As JSON text, so that the puzzle stays immutable. The file has been validated."""
    kept = {
        "words": _used(data, _MESSAGES),
        "fog": _used(data, _FOG),
        "drawings": list(_drawings(data, rules)),
        "colours": [
            (row, column, colour)
            for row, cells in enumerate(data["grid"])
            for column, fields in enumerate(cells)
            if (colour := _used(fields, _COLOURS))
        ],
    }
    try:
        return json.dumps(kept) if any(kept.values()) else None
    except RecursionError:
        raise PuzzleError("its drawings or words are nested too deeply") from None


def restore(presentation: str, data: Json) -> None:
    kept = json.loads(presentation)
    data.update(kept["words"])
    if "solution" in data:
        data.update(kept["fog"])
    for kind, drawing in kept["drawings"]:
        if "solution" in data or not re.match(_FOG_CAGE, _label(kind, drawing)):
            data.setdefault(kind, []).append(drawing)
    for row, column, colour in kept["colours"]:
        # A caller may have put a smaller grid in place of the file's.
        if max(row, column) < data["size"]:
            data["grid"][row][column].update(colour)


def _used(fields: Json, keys: Sequence[str]) -> Json:
    return {key: fields[key] for key in keys if not is_unused(fields.get(key))}


def _drawings(data: Json, rules: Sequence[Variant]) -> Iterator[tuple[str, Any]]:
    # A cage rule has no place for a label such as "<9", so a drawn cage carries it.
    labelled = [("cage", c) for c in data.get("killercage") or () if is_text(c.get("value"))]
    for kind, drawing in *free_drawings(data, rules), *labelled:
        if not re.match(_WORDS_CAGE, _label(kind, drawing)):
            yield kind, drawing


def _label(kind: str, drawing: Any) -> str:
    return str(drawing.get("value")) if kind == "cage" and isinstance(drawing, dict) else ""
