"""How often a word list uses each letter, and dice that show the letters as often."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from gridwright.boggle.model.rules import Die
from gridwright.boggle.word_lists.dictionary import Dictionary

_FACES = 6
_FEWEST_DICE, _MOST_DICE = 16, 100
_SAMPLED_WORDS = 40_000
_LONGEST_LIKELY_WORD = 8
_VOWELS = frozenset("aeiouåäöæøąęáéěíóőúůüűıαεηιουωаеиоуыэюяіїє")


@lru_cache(maxsize=8)
def letter_counts(dictionary: Dictionary) -> Mapping[str, int]:
    """Counted in a sample of the words that are short enough to turn up on boards."""
    words = dictionary._trie.spellings().splitlines()
    sample = [word.decode() for word in words[:: len(words) // _SAMPLED_WORDS + 1]]
    likely = [word for word in sample if len(word) <= _LONGEST_LIKELY_WORD] or sample
    counts: Counter[str] = Counter()
    for character, count in Counter("".join(likely)).items():
        for letter in dictionary._language.fold(character) or "":
            counts[letter] += count
    return counts


def derived_dice(dictionary: Dictionary, cells: int) -> tuple[Die, ...]:
    """Vowels get dice of their own, so that no roll is short of them."""
    dice = min(max(cells, _FEWEST_DICE), _MOST_DICE)
    faces = _apportioned(letter_counts(dictionary), _FACES * dice)
    faces.sort(key=lambda letter: (letter not in _VOWELS, letter))
    cut = sum(letter in _VOWELS for letter in faces) // _FACES * _FACES
    return (*_dealt(faces[:cut]), *_dealt(faces[cut:]))


def _apportioned(counts: Mapping[str, int], seats: int) -> list[str]:
    """By Sainte-Laguë's divisors, which are fair to rare letters."""
    claims = sorted(
        (-count / (2 * held + 1), letter)
        for letter, count in counts.items()
        for held in range(seats)
    )
    return [letter for _, letter in claims[:seats]]


def _dealt(faces: Sequence[str]) -> list[Die]:
    dice = len(faces) // _FACES
    return [tuple(faces[first::dice]) for first in range(dice)]
