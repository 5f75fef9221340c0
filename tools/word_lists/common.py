"""Picks the common and the rude words out of the bundled lists.

Run it as `derive` is run:  python -m tools.word_lists.common [en fr ...]
"""

import json
import re
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import cache, partial
from importlib.metadata import metadata
from math import log10
from pathlib import Path

from wordfreq import get_frequency_dict

from gridwright.boggle.model.languages import LANGUAGES
from tools.word_lists.files import (
    NOTICES,
    debian_package,
    labelled,
    load,
    npm_package,
    save,
    save_notice,
    scowl_words,
)

# A Zipf frequency of 3 is once in a million words. Short words need more, since abbreviations,
# names and slips of the pen are spelled like so many of them.
LEAST_ZIPF = {2: 4.5, 3: 3.6, 4: 3.0}
LEAST_ZIPF_OF_LONGER_WORDS = 2.6
# SCOWL's level 40 ends the small dictionaries, and 60 the ones for spelling checkers.
SURELY_COMMON_LEVEL, POSSIBLY_COMMON_LEVEL = 40, 60
UMLAUTS = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}


@cache
def frequencies(code: str) -> dict[str, float]:
    return get_frequency_dict(code, "large")


def zipf(word: str, code: str) -> float:
    return 9 + log10(frequencies(code).get(word.casefold(), 1e-9))


def is_frequent(word: str, code: str) -> bool:
    return zipf(word, code) >= LEAST_ZIPF.get(len(word), LEAST_ZIPF_OF_LONGER_WORDS)


def english_test(scowl: Path, names: set[str]) -> Callable[[str], bool]:
    """The words of small dictionaries, and frequent ones from larger, with their plurals."""
    sure = scowl_words(scowl, "words", SURELY_COMMON_LEVEL).union(labelled("en", "added"))
    possible = scowl_words(scowl, "words", POSSIBLY_COMMON_LEVEL) - names
    frequent = {word for word in possible if is_frequent(word, "en")}
    frequent -= set(labelled("en", "uncommon"))
    plurals = {f"{word}s" for word in frequent if zipf(f"{word}s", "en")} & possible
    return (sure | frequent | plurals).__contains__


def foreign_test(code: str, names: set[str]) -> Callable[[str], bool]:
    """Frequent words, but for those that owe it to English text or to an international name."""

    def is_common(word: str) -> bool:
        if not is_frequent(word, code):
            return False
        own, english = zipf(word, code), zipf(word, "en")
        has_a_plural = any(zipf(word + ending, code) > own - 1 for ending in ("s", "n", "en"))
        is_a_name = word.lower() in names and english > own - 0.8 and not has_a_plural
        return not is_a_name and english < own + 0.8

    return is_common


def is_german_word(word: str, listed: set[str]) -> bool:
    """Nouns have capitals as names do, but a name takes no ending other than the genitive's."""
    if word.islower() or not word.istitle():
        return word.islower()
    mutated = re.sub("(au|a|o|u)(?=[^aou]*$)", lambda vowel: UMLAUTS[vowel[0]], word)
    forms = {
        stem + ending
        for stem in (word, mutated)
        for ending in ("", "e", "en", "n", "es", "nen", "se")
    }
    forms |= {word.removesuffix(ending) for ending in ("e", "en", "n", "es", "er", "ern")}
    plural_in_s = zipf(f"{word}s", "de") > zipf(word, "de") - 1
    is_inflected = word.endswith("s") and word[:-1] in listed and is_german_word(word[:-1], listed)
    return bool(forms - {word} & listed) or plural_in_s or is_inflected


def by_frequency(words: Iterable[str], code: str) -> list[str]:
    """Of the spellings that are played alike, only the commonest is kept."""
    kept: dict[str | None, str] = {}
    for word in sorted(words, key=lambda word: (-zipf(word, code), word.lower(), word.istitle())):
        kept.setdefault(LANGUAGES[code].fold(word), word)
    return list(kept.values())


def rude_words(code: str, naughty: Path, listed: Iterable[str]) -> set[str]:
    given = json.loads((naughty / f"{code}.json").read_bytes())
    rude = {word.lower() for word in given if word.isalpha()}
    if listed:
        rude.update(
            filter(re.compile("|".join(labelled(code, "rude"))).fullmatch, map(str.lower, listed))
        )
    return rude


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        naughty = npm_package("naughty-words", "1.2.0", Path(folder))
        scowl = debian_package("scowl", "2020.12.07-2", Path(folder))
        capitals = scowl_words(scowl, "upper", 70) | scowl_words(scowl, "proper-names", 70)
        names = {name.lower() for name in capitals}
        for code in sys.argv[1:] or LANGUAGES:
            if not (naughty / f"{code}.json").exists():
                continue
            listed = load(code) if LANGUAGES[code].is_bundled else []
            rude = rude_words(code, naughty, listed)
            save(f"{code}-rude", sorted(rude))
            if listed:
                test = english_test(scowl, names) if code == "en" else foreign_test(code, names)
                unfit = (rude - set(labelled(code, "innocent"))) | set(labelled(code, "uncommon"))
                common = (word for word in listed if test(word) and word.lower() not in unfit)
                if code == "de":
                    common = filter(partial(is_german_word, listed=set(listed)), common)
                save(f"{code}-common", by_frequency(common, code))
        save_notice("rude", naughty / "LICENSE")
    terms = re.search(r"(?s)## License\n(.*?)\n## ", metadata("wordfreq").json["description"])
    (NOTICES / "common.txt").write_text(f"From wordfreq 3.1.1, by Robyn Speer:\n{terms[1]}")


if __name__ == "__main__":
    main()
