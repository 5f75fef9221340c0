"""A machine's path along some cells, with a literal for each state and each edge."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple, TypeVar

from gridwright.sudoku.engines.sat.clauses.groups import choose_set
from gridwright.sudoku.engines.sat.clauses.literals import all_of, any_of, options, same
from gridwright.sudoku.engines.sat.clauses.numbers import (
    Number,
    add_up_to,
    digit_of,
    either,
    one_of,
)
from gridwright.sudoku.engines.sat.clauses.scope import Scope
from gridwright.sudoku.engines.sat.clauses.sums import few
from gridwright.sudoku.model.automata import ScoredLayers, adds_digits, scored_layers
from gridwright.sudoku.model.constraints import Cells, Walk, digit_sets
from gridwright.sudoku.model.geometry import Cell
from gridwright.sudoku.model.rule import Formula

_Key = TypeVar("_Key")
_Gains = dict[int | None, int]
"""For each gain that a cell may bring, its literal. None stands for the cell's own digit."""


class _Edge(NamedTuple):
    """Moves that are alike, but for their digit and the state that they leave."""

    digits: tuple[int, ...]
    gain: int | None
    after: int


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
        _add_up_counted(scope, walk, counted, layers)
    else:
        terms = [_gain(scope, *each) for each in zip(walk.cells, gains, strict=True)]
        add_up_to(scope.formula, terms, walk.machine.total)


def _add_path(scope: Scope, cells: Cells, layers: ScoredLayers) -> list[_Gains]:
    """Unit propagation on these clauses leaves just the digits that lie on some path."""
    formula = scope.formula
    starts = sorted({state for state, _, _ in layers[0]})
    literals = formula.new_variables(len(starts)) if len(starts) > 1 else [formula.true]
    formula.exactly_one(literals)
    states, gains = dict(zip(starts, literals, strict=True)), []
    for cell, layer in zip(cells, layers, strict=True):
        arrivals: defaultdict[int, list[int]] = defaultdict(list)
        by_gain: defaultdict[int | None, list[int]] = defaultdict(list)
        for edge, taken in _add_edges(scope, cell, states, _edges_of(layer)).items():
            arrivals[edge.after].append(taken)
            by_gain[edge.gain].append(taken)
        states = _one_of_each(formula, arrivals)
        gains.append(_one_of_each(formula, by_gain))
        formula.exactly_one(gains[-1].values())
    return gains


def _edges_of(layer: Iterable[tuple[int, tuple[int, int], int]]) -> dict[_Edge, list[int]]:
    """Each edge, with the states that it leaves."""
    bundles: defaultdict[tuple[int, int | None, int], list[int]] = defaultdict(list)
    for state, (digit, gain), after in layer:
        bundles[state, None if gain == digit else gain, after].append(digit)
    edges: defaultdict[_Edge, list[int]] = defaultdict(list)
    for (state, fixed_gain, after), digits in bundles.items():
        edges[_Edge(tuple(digits), fixed_gain, after)].append(state)
    return edges


def _add_edges(
    scope: Scope, cell: Cell, states: dict[int, int], edges: dict[_Edge, list[int]]
) -> dict[_Edge, int]:
    """A literal for each edge. A state or a digit needs an edge, and an edge needs both."""
    formula, digits = scope.formula, options(scope.encoder, cell)
    ways_out = Counter(chain.from_iterable(edges.values()))
    exits: defaultdict[int, list[int]] = defaultdict(list)
    supports: dict[int, list[int]] = {digit: [] for digit in digits}
    literals = {}
    for edge, sources in edges.items():
        if all(ways_out[state] == 1 for state in sources):
            taken = any_of(formula, (states[state] for state in sources))
        else:
            taken = formula.new_variable()
            formula.add((-taken, *(states[state] for state in sources)))
            for state in sources:
                exits[state].append(taken)
        if len(edge.digits) < len(digits):
            formula.add((-taken, *(digits[digit] for digit in edge.digits)))
        for digit in edge.digits:
            supports[digit].append(taken)
        literals[edge] = taken
    for state, some in exits.items():
        formula.add((-states[state], *some))
    for digit, some in supports.items():
        if len(some) < len(edges):
            formula.add((-digits[digit], *some))
    return literals


def _one_of_each(formula: Formula, edges: dict[_Key, list[int]]) -> dict[_Key, int]:
    """For each group, a literal that says that the one edge which is taken is among them."""
    if len(edges) == 1:
        return dict.fromkeys(edges, formula.true)
    return {key: any_of(formula, some) for key, some in edges.items()}


def _gain(scope: Scope, cell: Cell, gains: _Gains) -> Number:
    if gains.keys() == {None}:
        return digit_of(scope.encoder, cell)
    formula = scope.formula
    causes = defaultdict(list, {gain: [it] for gain, it in gains.items() if gain is not None})
    if None in gains:
        for digit, literal in options(scope.encoder, cell).items():
            causes[digit].append(all_of(formula, (gains[None], literal)))
    return one_of(formula, {gain: any_of(formula, causes[gain]) for gain in sorted(causes)})


def _add_up_counted(scope: Scope, walk: Walk, counted: Sequence[int], layers: ScoredLayers) -> None:
    """The counted cells, which all differ, have the total. It is their set of digits that adds."""
    formula, total = scope.formula, walk.machine.total
    gains = {gain for layer in layers for _, (_, gain), _ in layer if gain}
    digits = range(min(gains), max(gains) + 1)
    used = {digit: _is_counted(scope, walk.cells, counted, digit) for digit in digits}
    lengths = range(len(walk.cells) + 1)
    sets = few(some for length in lengths for some in digit_sets(digits, length, total))
    if sets is None:
        add_up_to(formula, [either(formula, used[digit], digit) for digit in digits], total)
        return
    by_digits = dict(zip(choose_set(formula, used, sets), sets, strict=True))
    if (patterns := _counted_places(layers, set(map(len, sets)))) is not None:
        # As many cells are counted as digits, which ties a sandwich's filling to its crusts.
        choices = choose_set(formula, dict(enumerate(counted)), patterns)
        by_places = dict(zip(choices, patterns, strict=True))
        for length in sorted(set(map(len, sets))):
            same(formula, *(_has_length(formula, by, length) for by in (by_digits, by_places)))


def _is_counted(scope: Scope, cells: Cells, counted: Sequence[int], digit: int) -> int:
    """A literal that says that a counted cell holds the digit."""
    formula, is_used = scope.formula, scope.formula.new_variable()
    places = [options(scope.encoder, cell).get(digit, formula.false) for cell in cells]
    formula.add((-is_used, *places))
    for place, is_counted in zip(places, counted, strict=True):
        formula.add((-place, -is_counted, is_used))
        formula.add((-place, is_counted, -is_used))
    return is_used


def _has_length(formula: Formula, choices: dict[int, tuple[int, ...]], length: int) -> int:
    return any_of(formula, (choice for choice, some in choices.items() if len(some) == length))


def _counted_places(layers: ScoredLayers, lengths: set[int]) -> list[tuple[int, ...]] | None:
    """The sets of places, of these sizes, at which a path gains; or None if they are too many."""
    patterns: dict[int, set[tuple[int, ...]]] = {state: {()} for state, _, _ in layers[0]}
    for place, layer in enumerate(layers):
        earlier, patterns = patterns, defaultdict(set)
        for state, gains, after in {(state, gain > 0, after) for state, (_, gain), after in layer}:
            patterns[after].update((*some, place) if gains else some for some in earlier[state])
        if max(map(len, patterns.values())) > len(layers) ** 2:
            return None
    return sorted(some for some in patterns[0] if len(some) in lengths)
