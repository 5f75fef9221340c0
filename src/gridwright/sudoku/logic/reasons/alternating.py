"""Alternating chains and their kin, a line for each strong link."""

from collections.abc import Iterator
from itertools import pairwise

from gridwright.sudoku.logic.reasons.words import Words, cells, marks, series
from gridwright.sudoku.logic.steps import Claim, Step, StrongLink


def chain(step: Step, say: Words) -> str:
    start, end = step.path[0].start, step.path[-1].end
    if start == end:
        ending = f"That denies what we supposed, so {_claim(start, say)}. {say.removal(step)}"
    else:
        ending = (
            f"So {_claim(start, say)}, or {_claim(end, say)}. "
            f"Either way, remove {say.candidates(step.eliminations, 'from')}."
        )
    return "\n".join([*_lines(step, say), ending])


def loop(step: Step, say: Words) -> str:
    starts = series(_claim(link.start, say) for link in step.path)
    ends = series(_claim(link.end, say) for link in step.path)
    has_sets = any(len(link.among) > 1 for link in step.path)
    return "\n".join(
        [
            *_lines(step, say),
            "That agrees with what we supposed, so the chain is a loop. "
            f"Either {ends}; or else {starts}."
            + (" In both cases each set holds all its other digits." if has_sets else ""),
            f"Either way, remove {say.candidates(step.eliminations, 'from')}.",
        ]
    )


def death_blossom(step: Step, say: Words) -> str:
    (stem,) = step.groups[0]
    lines = [f"{cells([stem])} is {say.digits(marks(step, stem), 'or')}."]
    lines += [
        f"  If it is {say.digit(link.start.digit)}, then {_denial(link.start, say)}, so "
        f"{_claim(link.end, say)}, {_because(link, step, say)}."
        for link in step.path
    ]
    ends = sorted({cell for link in step.path for cell in link.end.cells})
    digit = say.digit(step.path[0].end.digit)
    return "\n".join(
        [*lines, f"So {cells(ends, 'or')} is {digit}. {say.removal_seeing(step, ends)}"]
    )


def _lines(step: Step, say: Words) -> Iterator[str]:
    first = step.path[0]
    yield f"Suppose that {_denial(first.start, say)}."
    yield f"  Then {_claim(first.end, say)}, {_because(first, step, say)}."
    for before, link in pairwise(step.path):
        yield (
            f"  Then {_denial(link.start, say)}, so {_claim(link.end, say)}, "
            f"{_because(link, step, say)}."
            + say.sightlines(
                (cell, other) for cell in link.start.cells for other in before.end.cells
            )
        )


def _claim(claim: Claim, say: Words) -> str:
    subject = cells(claim.cells) if len(claim.cells) == 1 else f"one of {cells(claim.cells)}"
    return f"{subject} is {say.digit(claim.digit)}"


def _denial(claim: Claim, say: Words) -> str:
    verb = "is" if len(claim.cells) == 1 else "are"
    return f"{cells(claim.cells)} {verb} not {say.digit(claim.digit)}"


def _because(link: StrongLink, step: Step, say: Words) -> str:
    if link.unit:
        return f"as {link.unit.name} has no other place for it"
    if len(link.among) == 1:
        return "its only other candidate"
    left = {digit for cell in link.among for digit in marks(step, cell)} - {link.start.digit}
    return f"as {cells(link.among)} have only {say.digits(left)} left, and need them all"
