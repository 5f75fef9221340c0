"""A deduction as data: what it changes, and all that justifies it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from gridwright.sudoku.model.geometry import Cell, Grid, Unit
from gridwright.sudoku.model.puzzle import Candidates

Candidate = tuple[int, int, int]
"""Row and column from 0, and a digit from 1."""


class Inference(NamedTuple):
    """A node of a chain: a candidate is true or false because of earlier nodes, its `causes`.

    The `reason` is that it is assumed, that a cell holds one digit, that `unit` holds a digit
    once, or that `step` applies once the causes are ruled out.
    """

    candidate: Candidate
    holds: bool
    reason: Literal["assumed", "cell", "unit", "step"]
    unit: Unit | None = None
    causes: tuple[int, ...] = ()
    step: Step | None = None


Chain = tuple[Inference, ...]


class Link(NamedTuple):
    """An arrow to draw. Strong: if `start` is false, `end` is true. Weak: the other way round."""

    start: Candidate
    end: Candidate
    strong: bool


@dataclass(frozen=True)
class Step:
    """One deduction.

    Attributes:
        technique, rating: its name, and its place on the scale. Variants have no rating.
        placements, eliminations: what it proves true and false.
        text: the argument in words. A chain takes several lines.
        groups: the cells of the pattern, by the part that they play.
        digits: the digits of the pattern.
        units: where the pattern lies. `covers` are the units that cross or join them.
        escapes: in a uniqueness step, the candidates of which one must be true.
        chains: one for each case, starting with its assumption.
        basis: in a direct step, the pattern that uncovers the single.
        grid, marks: the digits, and the candidates of the empty cells, before the step.
    """

    technique: str
    rating: float | None
    placements: tuple[Candidate, ...] = ()
    eliminations: tuple[Candidate, ...] = ()
    text: str = ""
    groups: tuple[tuple[Cell, ...], ...] = field(default=(), repr=False)
    digits: tuple[int, ...] = field(default=(), repr=False)
    units: tuple[Unit, ...] = field(default=(), repr=False)
    covers: tuple[Unit, ...] = field(default=(), repr=False)
    escapes: tuple[Candidate, ...] = field(default=(), repr=False)
    chains: tuple[Chain, ...] = field(default=(), repr=False)
    basis: Step | None = field(default=None, repr=False)
    grid: Grid = field(default=(), repr=False)
    marks: Candidates = field(default=(), repr=False)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cells to look at."""
        cells = [cell for group in self.groups for cell in group]
        cells += [candidate[:2] for candidate in (*self.candidates, *self.placements)]
        return tuple(dict.fromkeys(cells))

    @cached_property
    def candidates(self) -> tuple[Candidate, ...]:
        """The candidates that the argument is about."""
        if self.basis:
            return self.basis.candidates
        if self.chains:
            return tuple(dict.fromkeys(node.candidate for chain in self.chains for node in chain))
        # A wing is about all the candidates of its cells.
        digits = () if self.technique.endswith(("Y-wing", "Z-wing")) else self.digits
        pattern = [
            (row, column, digit)
            for group in self.groups
            for row, column in group
            for digit in (self.marks[row][column] if self.marks else ())
            if not digits or digit in digits
        ]
        return tuple(dict.fromkeys([*pattern, *self.escapes]))

    @cached_property
    def links(self) -> tuple[Link, ...]:
        """The arrows of the chains, without those of nested steps, or of a fish of strong links."""
        if self.covers and len(self.groups) == 2 * len(self.units):
            ends = [(*group[0], self.digits[0]) for group in self.groups]
            return tuple(Link(ends[at], end, at % 2 == 0) for at, end in enumerate(ends[1:]))
        links = (
            Link(chain[cause].candidate, node.candidate, node.holds)
            for chain in self.chains
            for node in chain
            for cause in node.causes
            if node.step is None
        )
        return tuple(dict.fromkeys(links))

    def to_json(self) -> dict[str, object]:
        return {
            "technique": self.technique or None,
            "rating": self.rating,
            "placements": list(map(list, self.placements)),
            "eliminations": list(map(list, self.eliminations)),
            "text": self.text,
            "cells": list(map(list, self.cells)),
            "units": [unit.name for unit in (*self.units, *self.covers)],
        }
