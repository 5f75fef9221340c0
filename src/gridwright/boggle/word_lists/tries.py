"""From the text of a word list to its trie.

The trie's label has the alphabet on its first line, and then a note on each line, so that a trie
from the cache says all that a new one does.
"""

from gridwright import _limits
from gridwright._native import boggle as native
from gridwright.boggle.model.languages import Language

_ASCII_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_SKIPPED = (
    ("comment", "comments"),
    ("phrase", "phrases"),
    ("line with digits or punctuation", "lines with digits or punctuation"),
    tuple(f"{noun} of over {_limits.WORD_LETTERS} letters" for noun in ("word", "words")),
    ("repeat", "repeats"),
)


def trie_of_file(content: bytes, language: Language) -> native.Trie:
    """For a list in any layout and any case."""
    from gridwright.boggle.formats.list_layouts import entries_of

    note = None
    if entries := entries_of(content):
        content, note = "\n".join(entries.lines).encode(errors="replace"), entries.note
    return trie_of_spellings(_shown(content, language), language, note)


def trie_of_spellings(text: bytes, language: Language, note: str | None = None) -> native.Trie:
    """For words as they are to be shown, one a line."""
    characters = _ASCII_LETTERS if text.isascii() else map(chr, native.word_codes(text))
    folded = {character: language.fold(character) for character in characters}
    alphabet = sorted(set("".join(filter(None, folded.values()))), key=language.alphabetical)
    ranks = {letter: rank for rank, letter in enumerate(alphabet)}
    words = native.WordList(
        text,
        {
            ord(character): [ranks[letter] for letter in letters]
            for character, letters in folded.items()
            if letters is not None
        },
    )
    notes = filter(None, [note, _skipped(words), _merged(words, language)])
    return native.Trie(words, "\n".join(["".join(alphabet), *notes]))


def _shown(text: bytes, language: Language) -> bytes:
    """Words are shown in lower case, but a German noun's capital is part of its spelling."""
    if language.code == "de":
        lines = text.decode().split("\n")
        return "\n".join(
            line if line[1:] == line[1:].lower() else line.lower() for line in lines
        ).encode()
    if text.isascii() and not language.has_dotless_i:
        return text.lower()
    return language.lower(text.decode()).encode()


def _skipped(words: native.WordList) -> str | None:
    counts = zip(words.skipped, _SKIPPED, strict=True)
    parts = [f"{count:,} {names[count > 1]}" for count, names in counts if count]
    return f"skipped {', '.join(parts)}" if parts else None


def _merged(words: native.WordList, language: Language) -> str | None:
    pairs = (line.split() for line in words.merged().decode().splitlines())
    merged = [pair for pair in pairs if len({w.lower().replace("ς", "σ") for w in pair}) > 1]
    if not merged:
        return None
    kept, lost = merged[0]
    others = f", as do {len(merged) - 1:,} more pairs" if len(merged) > 2 else ""
    others = others or ", as does one more pair" * (len(merged) == 2)
    return (
        f"{kept} and {lost} count as one word in {language.name}{others}; to keep their letters "
        "apart, give the list's --language, or --keep-letters"
    )
