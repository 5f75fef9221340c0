"""Lines whose digits take turns among some bands, such as low, middle and high."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from gridwright.sudoku.model.constraints import Digits, Pair, Stated
from gridwright.sudoku.model.geometry import Geometry
from gridwright.sudoku.model.sheet import Sheet
from gridwright.sudoku.variants.base import all_differ, entropic_bands
from gridwright.sudoku.variants.legend import every_name, in_words, tag
from gridwright.sudoku.variants.lines import Line
from gridwright.sudoku.variants.statements import among_all, count_of, table

_LARGEST_MODULUS = 256


class BandedLine(Line):
    """Of k bands, any k successive digits come from a different one each."""

    def bands(self, size: int) -> Sequence[Collection[int]]:
        raise NotImplementedError

    def fits(self, digits: Sequence[int], size: int) -> bool:
        bands = self.bands(size)
        band_of = {digit: number for number, band in enumerate(bands) for digit in band}
        return band_of.keys() >= set(digits) and all(
            all_differ([band_of[digit] for digit in digits[start : start + len(bands)]])
            for start in range(len(digits))
        )

    def constraints(self, geometry: Geometry, /) -> Iterator[Stated]:
        size, bands = geometry.size, tuple(map(frozenset, self.bands(geometry.size)))
        first_round = self.cells[: len(bands)]
        if sum(map(len, bands)) < size:
            yield count_of(first_round, frozenset().union(*bands), [len(first_round)])
        yield from among_all(first_round, table(size, _share_no_band, bands))
        if len(first_round) == len(bands):
            yield from (count_of(first_round, band, [1]) for band in bands)
        for cell, next_round in zip(self.cells, self.cells[len(bands) :], strict=False):
            yield Pair(cell, next_round, table(size, _share_a_band, bands))


class EntropicLine(BandedLine):
    """Any three successive digits are a low, a middle and a high one."""

    name, colour, looks = "entropic line", "#ffd3b0", "Peach line"
    says = "Any three successive digits on a peach line are a low, a middle and a high one."

    def bands(self, size: int) -> Sequence[Collection[int]]:
        return entropic_bands(size)

    def sentence(self, size: int, /) -> str:
        return f"{self.says[:-1]} ({in_words(self.bands(size))})."


@dataclass(frozen=True)
class ModularLine(BandedLine):
    """Any `modulus` successive digits leave different remainders on division by it."""

    name, colour, looks = "modular line", "#7fd1c7", "Teal line"
    says = "Any three successive digits on a teal line leave different remainders on division by 3."
    modulus: int = field(default=3, kw_only=True)

    @property
    def label(self) -> str:
        return self.name if self.modulus == 3 else f"{self.name} of {self.modulus}"

    def bands(self, size: int) -> Sequence[Collection[int]]:
        return [range(first, size + 1, self.modulus) for first in range(1, self.modulus + 1)]

    def sentence(self, size: int, /) -> str:
        if self.modulus == 3:
            return self.says
        return (
            f"Any {self.modulus} successive digits on a teal line marked {self.modulus} "
            f"leave different remainders on division by {self.modulus}."
        )

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        self._require_within("the modulus", self.modulus, 1, _LARGEST_MODULUS)

    def draw(self, sheet: Sheet, /) -> None:
        super().draw(sheet)
        if self.modulus != 3:
            self._draw_tag(sheet, str(self.modulus))
            sheet.caption("A number by a teal line: its modulus, in place of 3")


@dataclass(frozen=True)
class CycleLine(BandedLine):
    """Successive digits take turns among the sets, in any one order."""

    name, colour = "cycle line", "#f09a9a"
    says = "Successive digits on a coral line take turns among the given sets, in any one order."
    sets: tuple[tuple[int, ...], ...]

    @property
    def label(self) -> str:
        return f"{self.name} of {in_words(self.sets)}"

    def bands(self, size: int) -> Sequence[Collection[int]]:
        return self.sets

    def sentence(self, size: int, /) -> str:
        return (
            f"Successive digits along {every_name(self.cells)} take turns among these sets, "
            f"in any one order: {in_words(self.sets)}."
        )

    def validate(self, geometry: Geometry, /) -> None:
        super().validate(geometry)
        digits = [digit for digits in self.sets for digit in digits]
        self._require(self.sets and all(self.sets), "it needs sets, each with some digits")
        self._require_digits(digits, geometry)
        self._require(all_differ(digits), "no digit may be in two of its sets")

    def draw(self, sheet: Sheet, /) -> None:
        super().draw(sheet)
        self._draw_tag(sheet, letter := tag(sheet, (self.name, self.sets)))
        sheet.caption(f"Coral line {letter}: digits take turns among {in_words(self.sets)}")


def _share_a_band(a: int, b: int, bands: tuple[Digits, ...]) -> bool:
    return any(a in band and b in band for band in bands)


def _share_no_band(a: int, b: int, bands: tuple[Digits, ...]) -> bool:
    return not _share_a_band(a, b, bands)
