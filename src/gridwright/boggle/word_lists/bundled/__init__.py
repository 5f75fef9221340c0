"""The lists that ship with the package: `en`, `en-common` and `en-rude`, and so for the others."""

import os
import sys
from importlib import import_module

from gridwright.boggle.model.languages import Language
from gridwright.errors import OptionError

_ENDING, MODULE = ("zlib", "zlib") if sys.platform == "emscripten" else ("xz", "lzma")
"""The module that unpacks a list. A browser has no lzma, so the site's build repacks them."""


def text(language: Language, kind: str = "") -> str:
    return str(import_module(MODULE).decompress(packed(language, kind)), "utf-8")


def packed(language: Language, kind: str = "") -> bytes:
    """A list as it is stored. Common words are in the order of their frequency."""
    name = f"{language.code}-{kind}" if kind else language.code
    try:
        with open(os.path.join(os.path.dirname(__file__), f"{name}.txt.{_ENDING}"), "rb") as file:
            return file.read()
    except FileNotFoundError:
        what, advice = ("rude words", "a file of them") if kind == "rude" else ("words", "--words")
        raise OptionError(f"no list of {language.name} {what} is bundled; give {advice}") from None
