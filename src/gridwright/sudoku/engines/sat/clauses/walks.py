"""A machine's path along some cells: a variable for each state, and for each edge between two."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridwright.sudoku.engines.sat.clauses.groups import choose_set
from gridwright.sudoku.engines.sat.clauses.literals import all_of, among, any_of, options, same
from gridwright.sudoku.engines.sat.clauses.numbers import (
    Number,
    add_up_to,
    digit_of,
    either,
    one_of,
    sum_of,
)
from gridwright.sudoku.engines.sat.clauses.scope import Scope
from gridwright.sudoku.engines.sat.clauses.sums import few
from gridwright.sudoku.model.automata import ScoredLayers, adds_digits, scored_layers
from gridwright.sudoku.model.constraints import Cells, Walk, digit_sets
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.rule import Formula

_Gains = dict[int | None, int]
"""For each gain that a cell may bring, its literal. None stands for the cell's own digit."""


class _Edge(NamedTuple):
    """The moves between two states that differ only in their digit."""

    state: int
    after: int
    gain: int | None


def add_walk(scope: Scope, walk: Walk) -> None:
    def open_digits(place: int) -> Iterable[int]:
        scope.deadline.check()
        return options(scope.encoder, walk.cells[place])

    layers = scored_layers(walk.machine, len(walk.cells), open_digits)
    if not layers[0]:
        scope.formula.add([])
        return
    gains = _add_path(scope, walk.cells, layers)
    if any(None in some for some in gains) and adds_digits(layers) and scope.all_differ(walk.cells):
        counted = [some.get(None, scope.formula.false) for some in gains]
        _add_up_counted(scope, walk.cells, counted, walk.machine.total)
    else:
        terms = [_gain(scope, *each) for each in zip(walk.cells, gains, strict=True)]
        add_up_to(scope.formula, terms, walk.machine.total)


def _add_path(scope: Scope, cells: Cells, layers: ScoredLayers) -> list[_Gains]:
    """Unit propagation on these clauses leaves just the digits that lie on some path."""
    encoder, formula = scope.encoder, scope.formula
    states = [_one_state(formula, {move[0] for move in layer}) for layer in layers]
    states.append({0: formula.true})
    gains = []
    for cell, layer, here, there in zip(cells, layers, states, states[1:], strict=False):
        digits: defaultdict[_Edge, list[int]] = defaultdict(list)
        for state, (digit, gain), after in layer:
            digits[_Edge(state, after, None if gain == digit else gain)].append(digit)
        supports: dict[int, list[int]] = {
            literal: [] for literal in (*here.values(), *options(encoder, cell).values())
        }
        arrivals: defaultdict[int, list[int]] = defaultdict(list)
        by_gain: defaultdict[int | None, list[int]] = defaultdict(list)
        for edge, taken in zip(digits, formula.new_variables(len(digits)), strict=True):
            literals = among(encoder, cell, digits[edge])
            formula.add((-taken, here[edge.state]))
            formula.add((-taken, there[edge.after]))
            formula.add((-taken, *literals))
            for literal in here[edge.state], *literals:
                supports[literal].append(taken)
            arrivals[there[edge.after]].append(taken)
            by_gain[edge.gain].append(taken)
        for literal, edges in *supports.items(), *arrivals.items():
            formula.add((-literal, *edges))
        gains.append(_one_gain(formula, by_gain))
    return gains


def _one_state(formula: Formula, states: set[int]) -> dict[int, int]:
    literals = formula.new_variables(len(states))
    formula.exactly_one(literals)
    return dict(zip(sorted(states), literals, strict=True))


def _one_gain(formula: Formula, edges: dict[int | None, list[int]]) -> _Gains:
    if len(edges) == 1:
        return dict.fromkeys(edges, formula.true)
    gains = {gain: any_of(formula, some) for gain, some in edges.items()}
    formula.exactly_one(gains.values())
    return gains


def _gain(scope: Scope, cell: Cell, gains: _Gains) -> Number:
    if gains.keys() == {None}:
        return digit_of(scope.encoder, cell)
    formula = scope.formula
    causes = defaultdict(list, {gain: [it] for gain, it in gains.items() if gain is not None})
    if None in gains:
        for digit, literal in options(scope.encoder, cell).items():
            causes[digit].append(all_of(formula, (gains[None], literal)))
    return one_of(formula, {gain: any_of(formula, causes[gain]) for gain in sorted(causes)})


def _add_up_counted(scope: Scope, cells: Cells, counted: Sequence[int], total: int) -> None:
    """The counted cells, which all differ, have this total. It is their set of digits that adds."""
    formula, digits = scope.formula, scope.geometry.digits
    used = dict(zip(digits, formula.new_variables(len(digits)), strict=True))
    for digit, is_used in used.items():
        places = [options(scope.encoder, cell).get(digit, formula.false) for cell in cells]
        formula.add((-is_used, *places))
        for place, is_counted in zip(places, counted, strict=True):
            formula.add((-place, -is_counted, is_used))
            formula.add((-place, is_counted, -is_used))
    lengths = range(len(cells) + 1)
    sets = few(some for length in lengths for some in digit_sets(digits, length, total))
    if sets is None:
        add_up_to(formula, [either(formula, used[digit], digit) for digit in digits], total)
        return
    chosen = dict(zip(choose_set(formula, used, sets), sets, strict=True))
    length = sum_of(formula, [either(formula, literal, 1) for literal in counted], 0, len(cells))
    for least in lengths[1:]:
        long_enough = [choice for choice, some in chosen.items() if len(some) >= least]
        same(formula, any_of(formula, long_enough), length.at_least(least))
