"""The languages, and how each folds written words into the letters on tiles."""

from collections.abc import Mapping

from gridwright.errors import OptionError, quote

# Latin letters that Unicode does not take apart into a plain letter and an accent.
_LIGATURES_AND_STROKES = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"}
_FIRST_ACCENT, _LAST_ACCENT = "\u0300", "\u036f"


class Language:
    """`special` overrides the stripping of accents; `q` is what a lone Q tile means."""

    def __init__(self, code: str, name: str, q: str, special: Mapping[str, str]) -> None:
        self.code = code
        self.name = name
        self.q = q
        self._special = {**_LIGATURES_AND_STROKES, **special}

    def fold(self, text: str) -> str | None:
        """The letters that the text spells, or None if it holds anything but letters."""
        if text.isascii():
            return text.lower() if text.isalpha() else None
        if not all(map(is_letter, text)):
            return None
        return "".join(map(self._fold_character, text))

    def _fold_character(self, character: str) -> str:
        from unicodedata import normalize

        letters = ""
        # Case folding can take a Greek letter apart, so it is composed again.
        for letter in normalize("NFC", character.casefold()):
            base = normalize("NFD", letter)[0]
            if letter in self._special:
                letters += self._special[letter]
            elif base.isascii() or base in self._special:
                letters += self._special.get(base, base)
            elif not is_accent(letter):
                letters += letter
        return letters


LANGUAGES = {
    language.code: language
    for language in (
        Language("en", "English", "qu", {}),
        Language("fr", "French", "either", {}),
        Language("pt", "Portuguese", "either", {"ç": "ç"}),
        Language("de", "German", "either", {"ä": "ae", "ö": "oe", "ü": "ue"}),
        Language("es", "Spanish", "either", {"ñ": "ñ"}),
    )
}


def language_named(code: str) -> Language:
    if not isinstance(code, str) or code not in LANGUAGES:
        raise OptionError(f"there is no language {quote(code)}; choose from {', '.join(LANGUAGES)}")
    return LANGUAGES[code]


def is_accent(character: str) -> bool:
    return _FIRST_ACCENT <= character <= _LAST_ACCENT


def is_letter(character: str) -> bool:
    """Vowel signs and other marks count. The ordinal signs of nº and 1ª do not."""
    if character.isalpha() or character.isascii():
        return character.isalpha() and character not in "ªº"
    from unicodedata import category

    return category(character) in ("Mn", "Mc")


def alphabetical(letter: str) -> str:
    """A sort key that puts ñ after n."""
    from unicodedata import normalize

    return normalize("NFD", letter)
