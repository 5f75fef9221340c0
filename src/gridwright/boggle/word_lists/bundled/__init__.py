"""The lists that ship with the package: `en`, `en-common` and `en-rude`, and so for the others."""

import os

from gridwright.boggle.model.languages import Language
from gridwright.errors import OptionError


def packed(language: Language, kind: str = "") -> bytes:
    """A list as it is stored, in xz. Common words are in the order of their frequency."""
    name = f"{language.code}-{kind}" if kind else language.code
    try:
        with open(os.path.join(os.path.dirname(__file__), f"{name}.txt.xz"), "rb") as file:
            return file.read()
    except FileNotFoundError:
        what, advice = ("rude words", "a file of them") if kind == "rude" else ("words", "--words")
        raise OptionError(f"no list of {language.name} {what} is bundled; give {advice}") from None
