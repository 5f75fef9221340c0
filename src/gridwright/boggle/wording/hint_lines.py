"""A hint in words, for a screen that marks the tiles itself."""

from collections.abc import Iterator

from gridwright.boggle.hints import Hint
from gridwright.boggle.model.results import counted


def hint_lines(hint: Hint) -> Iterator[str]:
    """What the highest level adds comes first."""
    if not hint.remaining:
        yield "There are no words left to find."
        return
    if hint.clues:
        clues = (f"{clue.start.upper()}… ({clue.length})" for clue in hint.clues)
        yield f"Look for {', '.join(clues)}."
    if hint.starts:
        spent = " No word needs a hollow tile." if hint.used_up else ""
        yield f"A tile's number is how many of the words start on it.{spent}"
    lengths = (f"{count:,} of {length} letters" for length, count in hint.by_length.items())
    yield f"{counted(hint.remaining, 'word')} left: {', '.join(lengths)}."
