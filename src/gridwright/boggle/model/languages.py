"""The languages, and how each folds written words into the letters on tiles."""

from __future__ import annotations

from typing import NamedTuple

from gridwright.errors import OptionError, quote

# Latin letters that Unicode does not take apart into a plain letter and an accent.
_LIGATURES = {"ß": "ss", "œ": "oe", "æ": "ae", "ĳ": "ij"}
_STROKES = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"}
_FIRST_ACCENT, _LAST_ACCENT = "\u0300", "\u036f"
_ALL = "all"


class Language(NamedTuple):
    """Latin letters lose their accents, except for the language's own letters.

    Args:
        own: the letters that stay as they are, or `all`.
        spelled: letters that are played as others, as in `ä=ae`.
        code_page: for files that are not in Unicode.
        q: what a lone Q tile means.
        is_bundled: whether a word list ships for it.
    """

    code: str
    name: str
    own: str = ""
    spelled: str = ""
    code_page: str = "Windows-1252"
    q: str = "either"
    is_bundled: bool = False

    @property
    def has_dotless_i(self) -> bool:
        """Then the capitals of ı and i are I and İ."""
        return "ı" in self.own

    def keeping(self, letters: str | None) -> Language:
        """The same language, with more letters of its own."""
        from unicodedata import normalize

        if not letters:
            return self
        typed = normalize("NFC", letters).replace(",", "").replace(" ", "")
        if not typed.isalpha():
            raise OptionError(f"give the letters to keep, as in åäö, or all; not {quote(letters)}")
        kept = _ALL if typed.lower() == _ALL else "".join(sorted(set(self.lower(typed))))
        return self._replace(own=f"{self.own} {kept}")

    def lower(self, text: str) -> str:
        return (text.replace("I", "ı") if self.has_dotless_i else text).replace("İ", "i").lower()

    def fold(self, text: str) -> str | None:
        """The letters that the text spells, or None if it holds anything but letters."""
        if text.isascii():
            return self.lower(text) if text.isalpha() else None
        if not all(map(is_letter, text)):
            return None
        return "".join(map(self._fold_letter, self.lower(text)))

    def alphabetical(self, letter: str) -> str:
        """A sort key that puts ñ after n, and the Nordic letters after z."""
        from unicodedata import normalize

        if "å" in self.own and not letter.isascii() and letter in self.own:
            return f"z{self.own.index(letter)}"
        return _STROKES[letter] + letter if letter in _STROKES else normalize("NFD", letter)

    def _fold_letter(self, small: str) -> str:
        from unicodedata import normalize

        if small.isascii() or small in self.own or (self.own.endswith(_ALL) and small != "ς"):
            return "" if is_accent(small) else small
        others = _LIGATURES | _STROKES | dict(pair.split("=") for pair in self.spelled.split())
        letters = ""
        # Case folding can take a Greek letter apart, so it is composed again.
        for letter in normalize("NFC", small.casefold()):
            base = normalize("NFD", letter)[0]
            if letter in others:
                letters += others[letter]
            elif base.isascii() or base in others:
                letters += others.get(base, base)
            elif not is_accent(letter):
                letters += letter
        return letters


_GREEK_VOWELS = "α=α ε=ε η=η ι=ι ο=ο υ=υ ω=ω"  # so that they lose their accents too

LANGUAGES = {
    language.code: language
    for language in (
        Language("en", "English", q="qu", is_bundled=True),
        Language("fr", "French", is_bundled=True),
        Language("pt", "Portuguese", "ç", is_bundled=True),
        Language("de", "German", "", "ä=ae ö=oe ü=ue", is_bundled=True),
        Language("es", "Spanish", "ñ", is_bundled=True),
        Language("it", "Italian", is_bundled=True),
        Language("nl", "Dutch", is_bundled=True),
        Language("sv", "Swedish", "åäö", "æ=ä ø=ö", is_bundled=True),
        Language("ru", "Russian", "", "ё=е", "Windows-1251", is_bundled=True),
        Language("da", "Danish", "æøå", "ä=æ ö=ø"),
        Language("no", "Norwegian", "æøå", "ä=æ ö=ø"),
        Language("fi", "Finnish", "åäö"),
        Language("pl", "Polish", "ąćęłńóśźż", "", "Windows-1250"),
        Language("cs", "Czech", "áčďéěíňóřšťúůýž", "", "Windows-1250"),
        Language("hu", "Hungarian", "áéíóöőúüű", "", "Windows-1250"),
        Language("tr", "Turkish", "çğıöşü", "", "Windows-1254"),
        Language("el", "Greek", "", _GREEK_VOWELS, "Windows-1253"),
        Language("uk", "Ukrainian", "", "", "Windows-1251"),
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
