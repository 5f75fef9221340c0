"""Chains in Eureka notation: `=` is a strong link, and `-` a weak one."""

from collections.abc import Sequence

from gridwright.sudoku.logic.reasons.words import Words
from gridwright.sudoku.logic.steps import Chain, Step, StrongLink
from gridwright.sudoku.model.geometry import Cell, cell_name

_LOOPS = "cycle", "alternating loop"


def eureka(step: Step, say: Words) -> str | None:
    """None unless the step is made of chains in which each link follows from the one before."""
    if step.argument == "death blossom":
        stem = cell_name(step.groups[0][0])
        cases = [
            f"({say.digit(link.start.digit)}){stem}-{_link(link, step, say)}" for link in step.path
        ]
    elif step.path:
        cases = ["-".join(_link(link, step, say) for link in step.path)]
    elif step.chains and all(map(_is_linear, step.chains)):
        cases = [_linear(chain, say) for chain in step.chains]
    else:
        return None
    changes = [(each, "=") for each in step.placements] + [
        (each, "<>") for each in step.eliminations
    ]
    conclusion = ", ".join(
        f"{cell_name(each[:2])}{sign}{say.digit(each[2])}" for each, sign in changes
    )
    return f"{' || '.join(cases)}{' loop' if step.argument in _LOOPS else ''} => {conclusion}"


def _link(link: StrongLink, step: Step, say: Words) -> str:
    start, end = say.digit(link.start.digit), say.digit(link.end.digit)
    if link.unit:
        return f"({start}){_place(link.start.cells, say)}=({end}){_place(link.end.cells, say)}"
    held = {digit for row, column in link.among for digit in step.marks[row][column]}
    others = [say.digit(digit) for digit in sorted(held - {link.start.digit, link.end.digit})]
    return f"({start}={_parting(say).join([*others, end])}){_place(link.among, say)}"


def _place(cells: Sequence[Cell], say: Words) -> str:
    rows, columns = ({cell[axis] + 1 for cell in cells} for axis in (0, 1))
    if len(rows) * len(columns) > len(cells) or _parting(say):
        return ",".join(map(cell_name, cells))
    return f"r{''.join(map(str, sorted(rows)))}c{''.join(map(str, sorted(columns)))}"


def _parting(say: Words) -> str:
    return "," if say.geometry.size > 9 else ""


def _is_linear(chain: Chain) -> bool:
    return all(node.causes == (at,) and not node.step for at, node in enumerate(chain[1:]))


def _linear(chain: Chain, say: Words) -> str:
    nodes = (
        f"{'=' if holds else '-'}({say.digit(digit)}){cell_name((row, column))}"
        for (row, column, digit), holds, *_ in chain
    )
    return "".join(nodes)[1:]
