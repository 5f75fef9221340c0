"""Chains, a line for each link. A nested step is indented under the link that rests on it."""

from collections.abc import Iterator
from textwrap import indent

from gridwright.sudoku.logic.reasons.words import Words, cells, marks, series
from gridwright.sudoku.logic.steps import Chain, Inference, Step
from gridwright.sudoku.model.geometry import cell_name


def contradiction(step: Step, say: Words) -> str:
    (chain,) = step.chains
    last = chain[-1].candidate
    digit = say.digit(last[2])
    return "\n".join(
        [
            *_lines(chain, say),
            f"{cell_name(last[:2])} cannot both be {digit} and not be {digit}, "
            f"so what we supposed is false. {_conclusion(step, say)}",
        ]
    )


def cycle(step: Step, say: Words) -> str:
    (chain,) = step.chains
    ahead, back = (
        series(say.fact(node.candidate) for node in chain[:-1] if node.holds == holds)
        for holds in (True, False)
    )
    return "\n".join(
        [
            *_lines(chain, say),
            f"The chain is a loop, and works backwards too. Either {ahead}; or else {back}.",
            say.removal_seeing(step, "the same digit in both cases"),
        ]
    )


def either_way(step: Step, say: Words) -> str:
    return _cases(f"Either {say.fact(step.chains[0][0].candidate)} or it is not.", step, say)


def cell_cases(step: Step, say: Words) -> str:
    cell = step.groups[0][0]
    return _cases(f"{cell_name(cell)} is {say.digits(marks(step, cell), 'or')}.", step, say)


def unit_cases(step: Step, say: Words) -> str:
    digit, places = say.digit(step.digits[0]), cells(step.groups[0], "or")
    return _cases(f"In {step.units[0].name}, the {digit} can go only in {places}.", step, say)


def _cases(opening: str, step: Step, say: Words) -> str:
    lines = [line for chain in step.chains for line in _lines(chain, say)]
    return "\n".join([opening, *lines, f"Every case ends alike. {_conclusion(step, say)}"])


def _conclusion(step: Step, say: Words) -> str:
    return f"So {say.fact(step.placements[0])}." if step.placements else say.removal(step)


def _lines(chain: Chain, say: Words) -> Iterator[str]:
    yield f"Suppose that {say.fact(chain[0].candidate, chain[0].holds)}."
    for node in chain[1:]:
        causes = [chain[cause] for cause in node.causes]
        yield indent(f"{say.fact(node.candidate, node.holds)}{_why(node, causes, say)}", "  ")


def _why(node: Inference, causes: list[Inference], say: Words) -> str:
    gone = [cause.candidate for cause in causes]
    if node.step:
        given = f", now without {say.candidates(gone, 'in')}" if gone else ""
        return f", by {node.step.technique}{given}:\n{indent(node.step.text, '  ')}"
    if node.reason == "peer":
        peer = gone[0][:2]
        return f", as it sees {cell_name(peer)}.{say.sightlines([(node.candidate[:2], peer)])}"
    if node.unit and node.holds:
        places = cells((candidate[:2] for candidate in gone), "or")
        return f", as {node.unit.name} needs one and it is not in {places}."
    if node.unit:
        return f", as {node.unit.name} has it in {cell_name(gone[0][:2])}."
    digits = say.digits((candidate[2] for candidate in gone), "or")
    return (
        f", as it is not {digits} and has no other candidate."
        if node.holds
        else f", as it is {digits}."
    )
