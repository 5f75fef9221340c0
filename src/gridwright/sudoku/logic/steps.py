"""A deduction as data: what it changes, and all that justifies it."""

from __future__ import annotations

from collections.abc import Iterator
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
    once, that the cause is a peer, or that `step` applies once the causes are ruled out.
    """

    candidate: Candidate
    holds: bool
    reason: Literal["assumed", "cell", "unit", "step", "peer"]
    unit: Unit | None = None
    causes: tuple[int, ...] = ()
    step: Step | None = None


Chain = tuple[Inference, ...]


class Claim(NamedTuple):
    """That one of the cells holds the digit."""

    digit: int
    cells: tuple[Cell, ...]


class StrongLink(NamedTuple):
    """If `start` is false, `end` is true: because they are all of a digit's places in `unit`, or
    else because the cells `among` have only one digit to spare."""

    start: Claim
    end: Claim
    unit: Unit | None
    among: tuple[Cell, ...]


class Link(NamedTuple):
    """An arrow to draw. Strong: if `start` is false, `end` is true. Weak: the other way round."""

    start: Candidate
    end: Candidate
    strong: bool


@dataclass(frozen=True)
class Step:
    """One deduction.

    Attributes:
        technique, rating: its name, and its place on the scale.
        placements, eliminations: what it proves true and false.
        text: the argument in words. A chain takes several lines.
        groups: the cells of the pattern, by the part that they play.
        digits: the digits of the pattern.
        units: where the pattern lies. `covers` are the units that cross or join them.
        escapes: in a uniqueness step, the candidates of which one must be true.
        chains: one for each case, starting with its assumption.
        basis: in a direct step, the pattern that uncovers the single.
        grid, marks: the digits, and the candidates of the empty cells, before the step.
        argument: the shape of the reasoning, which several techniques may share.
        path: the strong links of an alternating chain, or the petals of a death blossom.
        consequences: in a contradiction, the supposition, what follows, and the dead end.
        weights: in a tight sum, how often each cage and then each of `units` is counted.
        clue: the variant rule that the step uses, in words.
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
    argument: str = field(default="", repr=False)
    path: tuple[StrongLink, ...] = field(default=(), repr=False)
    consequences: tuple[Step, ...] = field(default=(), repr=False)
    weights: tuple[int, ...] = field(default=(), repr=False)
    clue: str = field(default="", repr=False)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cells to look at."""
        cells = [cell for group in self.groups for cell in group]
        cells += [cell for step in self.consequences for cell in step.cells]
        cells += [cell for link in self.path for cell in link.among]
        cells += [candidate[:2] for candidate in (*self.candidates, *self.placements)]
        return tuple(dict.fromkeys(cells))

    @cached_property
    def candidates(self) -> tuple[Candidate, ...]:
        """The candidates that the argument is about."""
        if self.basis:
            return self.basis.candidates
        if self.chains:
            return tuple(dict.fromkeys(node.candidate for chain in self.chains for node in chain))
        if self.path:
            claims = (claim for link in self.path for claim in link[:2])
            return tuple(dict.fromkeys((*cell, digit) for digit, cells in claims for cell in cells))
        if self.consequences:
            return tuple(single for step in self.consequences for single in step.placements)
        # A wing is about all the candidates of its cells.
        digits = () if self.argument.endswith(" wing") else self.digits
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
        """The arrows of the chains, without those of nested steps."""
        if self.path:
            return tuple(self._path_links())
        links = (
            Link(chain[cause].candidate, node.candidate, node.holds)
            for chain in self.chains
            for node in chain
            for cause in node.causes
            if node.step is None
        )
        return tuple(dict.fromkeys(links))

    def _path_links(self) -> Iterator[Link]:
        """A claim on several cells is drawn at the first."""
        ends = [[(*cells[0], digit) for digit, cells in link[:2]] for link in self.path]
        for at, (start, end) in enumerate(ends):
            if self.argument == "death blossom":
                yield Link((*self.groups[0][0], start[2]), start, strong=False)
            elif at or self.argument == "alternating loop":
                yield Link(ends[at - 1][1], start, strong=False)
            yield Link(start, end, strong=True)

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
