"""The table of techniques."""

from typing import NamedTuple


class Search(NamedTuple):
    """A finder of native/sudoku/logic/techniques.h, and the size or level that it looks for.

    `rating` is the least that it gives, where that is not the technique's own.
    """

    finder: str
    order: int = 0
    rating: float | None = None


class Technique(NamedTuple):
    """A kind of step. `title` is how a step names it, and `rating` the least that a step gets."""

    title: str
    rating: float
    sets: tuple[str, ...]
    sought: str
    searches: tuple[Search, ...] = ()
    needs_rules: bool = False

    @property
    def name(self) -> str:
        return self.title.lower().replace(" ", "-")

    @property
    def text(self) -> str:
        return f"Find {self.sought}."

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, "rating": self.rating, "sets": [*self.sets], "text": self.text}


SETS = ("explainer", "modern", "all")


def _common(title: str, rating: float, sought: str, *searches: Search) -> Technique:
    return Technique(title, rating, SETS, sought, searches)


def _explainer(title: str, rating: float, sought: str, *searches: Search) -> Technique:
    return Technique(title, rating, ("explainer", "all"), sought, searches)


def _modern(title: str, rating: float, sought: str, *searches: Search) -> Technique:
    return Technique(title, rating, ("modern", "all"), sought, searches)


def _variant(title: str, rating: float, sought: str, *searches: Search) -> Technique:
    return Technique(title, rating, ("modern", "all"), sought, searches, needs_rules=True)


_POINTING = "a digit whose places in a box all lie in one line"
_CLAIMING = "a digit whose places in a line all lie in one box"
_HIDDEN_PAIR = "two digits that fit in only the same two cells"
_HIDDEN_TRIPLE = "three digits that have only three cells between them"
_UNCOVERED = "{}, and then the single that it uncovers".format
_FISH = "a digit that {0} lines confine to the same {0} crossing lines".format
_LINKED = "a digit that has just two places in each of {}".format
_GROUPED = "a digit that has two places, or two groups of places, in each of {} units".format
_SET_WING = "a cell with two candidates, and {} cells of a unit with those and {} more".format
_RECTANGLE = "four cells that could swap two digits, {}".format
_LOOP = "six or more cells that could swap two digits, {}".format
_BUG = "a grid with two candidates in every cell, {}".format
_ONE_CELL = "but for one cell that has more"
_ONE_DIGIT = "but for one more digit in some cells"
_WITH_A_SET = "but for more digits that make a set with other cells"
_LOCKED = "but for two cells that are a digit's only places in a unit"
_EXCLUSION = "a candidate that, with any digits in {}, would empty another cell".format
_CYCLE = "a loop of candidates that are true and false by turns{}".format
_OPPOSITE = "a supposition that leads, link by link, to its own opposite{}".format
_DYNAMIC = "a supposition that contradicts itself, or a result that follows in every case{}".format

_TWO_LINKS, _THREE_LINKS = Search("strong link fish", 2), Search("strong link fish", 3)
_LOOPS, _BUGS, _PLAIN_CHAINS = Search("unique loops"), Search("BUGs"), Search("plain chains")
_CLUES = Search("narrowings")

FORCED_DIGIT = _variant("forced digit", 10.0, "a digit that the rules force, with no short reason")

# fmt: off
TECHNIQUES = (
    _common("last empty cell", 1.0, "a row, column or box with one digit missing",
            Search("last cells")),
    _common("hidden single", 1.2, "a digit that fits in only one cell", Search("hidden singles")),
    _explainer("direct pointing", 1.7, _UNCOVERED(_POINTING), Search("direct intersections")),
    _explainer("direct claiming", 1.9, _UNCOVERED(_CLAIMING), Search("direct intersections")),
    _explainer("direct hidden pair", 2.0, _UNCOVERED(_HIDDEN_PAIR),
               Search("direct hidden sets", 2)),
    _common("naked single", 2.3, "a cell in which only one digit fits",
            Search("naked singles"), Search("pencilled singles", rating=1.5)),
    _explainer("direct hidden triple", 2.5, _UNCOVERED(_HIDDEN_TRIPLE),
               Search("direct hidden sets", 3)),
    _common("pointing", 2.6, _POINTING, Search("intersections")),
    _common("claiming", 2.8, _CLAIMING, Search("intersections")),
    _common("naked pair", 3.0, "two cells that can hold only the same two digits",
            Search("naked sets", 2)),
    _common("X-wing", 3.2, _FISH("two"), Search("fish", 2)),
    _common("hidden pair", 3.4, _HIDDEN_PAIR, Search("hidden sets", 2)),
    _modern("finned fish", 3.4, "an X-wing, swordfish or jellyfish with extra places in one box",
            Search("finned fish", 2), Search("finned fish", 3, 4.0), Search("finned fish", 4, 5.4)),
    _common("naked triple", 3.6, "three cells that have only three digits between them",
            Search("naked sets", 3)),
    _common("swordfish", 3.8, _FISH("three"), Search("fish", 3)),
    _common("hidden triple", 4.0, _HIDDEN_TRIPLE, Search("hidden sets", 3)),
    _common("skyscraper", 4.0, _LINKED("some parallel lines"), _TWO_LINKS),
    _common("two-string kite", 4.1, _LINKED("some rows and columns"), _TWO_LINKS),
    _modern("remote pair", 4.1, "a chain of four or more cells with the same two candidates",
            Search("remote pairs")),
    _common("turbot fish", 4.2, _GROUPED("two"), _TWO_LINKS),
    _common("XY-wing", 4.2, "a cell with two candidates that sees two more, with three digits "
            "among them all", Search("pivot wings", 2)),
    _modern("empty rectangle", 4.2, "a digit that lies in one row and one column of a box, and "
            "has two places in a line", Search("empty rectangles")),
    _common("grouped turbot fish", 4.3, _GROUPED("two"), _TWO_LINKS),
    _common("XYZ-wing", 4.4, "a cell with three candidates that sees two cells with two of those",
            Search("pivot wings", 3)),
    _modern("W-wing", 4.4, "two cells with the same two candidates, which see the only two places "
            "of one of those digits in a unit", Search("W-wings")),
    _common("unique rectangle type 1", 4.5, _RECTANGLE(_ONE_CELL), _LOOPS),
    _common("unique rectangle type 2", 4.5, _RECTANGLE(_ONE_DIGIT), _LOOPS),
    _common("unique rectangle type 3", 4.5, _RECTANGLE(_WITH_A_SET), _LOOPS),
    _common("unique rectangle type 4", 4.5, _RECTANGLE(_LOCKED), _LOOPS),
    _modern("colouring", 4.5, "a digit whose pairs of places join up, and give them two colours",
            Search("colourings", 1), Search("colourings", 2, 5.0)),
    _common("unique loop type 1", 4.6, _LOOP(_ONE_CELL), _LOOPS),
    _common("unique loop type 2", 4.6, _LOOP(_ONE_DIGIT), _LOOPS),
    _common("unique loop type 3", 4.6, _LOOP(_WITH_A_SET), _LOOPS),
    _common("unique loop type 4", 4.6, _LOOP(_LOCKED), _LOOPS),
    _modern("avoidable rectangle", 4.6, _RECTANGLE("some of them filled in, and none given"),
            Search("avoidable rectangles")),
    _modern("hidden rectangle", 4.7, _RECTANGLE("with one digit nowhere else in a corner's row "
            "and column"), Search("hidden rectangles")),
    _modern("unique rectangle type 6", 4.7, _RECTANGLE("with one digit nowhere else in two of "
            "their lines"), Search("diagonal rectangles")),
    _common("naked quad", 5.0, "four cells that have only four digits between them",
            Search("naked sets", 4)),
    _modern("Sue de Coq", 5.0, "cells where two units cross, which share out their digits with "
            "other cells of each", Search("Sue de Coqs")),
    _common("jellyfish", 5.2, _FISH("four"), Search("fish", 4)),
    _common("hidden quad", 5.4, "four digits that have only four cells between them",
            Search("hidden sets", 4)),
    _explainer("three-link skyscraper", 5.4, _LINKED("some parallel lines"), _THREE_LINKS),
    _explainer("three-string kite", 5.5, _LINKED("some rows and columns"), _THREE_LINKS),
    _common("WXYZ-wing", 5.5, _SET_WING("three", "two"), Search("set wings", 4)),
    _explainer("three-link fish", 5.6, _GROUPED("three"), _THREE_LINKS),
    _common("BUG type 1", 5.6, _BUG(_ONE_CELL), _BUGS),
    _explainer("grouped three-link fish", 5.7, _GROUPED("three"), _THREE_LINKS),
    _common("BUG type 2", 5.7, _BUG(_ONE_DIGIT), _BUGS),
    _common("BUG type 4", 5.7, _BUG(_LOCKED), _BUGS),
    _common("BUG type 3", 5.8, _BUG(_WITH_A_SET), _BUGS),
    _modern("X-chain", 5.8, "a chain of units in each of which one digit has two places",
            Search("X-chains")),
    _modern("XY-chain", 6.0, "a chain of cells with two candidates, which starts and ends in the "
            "same digit", Search("XY-chains")),
    _common("VWXYZ-wing", 6.2, _SET_WING("four", "three"), Search("set wings", 5)),
    _explainer("aligned pair exclusion", 6.2, _EXCLUSION("a nearby cell"),
               Search("aligned exclusions", 2)),
    _explainer("X-cycle", 6.5, _CYCLE(", all of one digit"), _PLAIN_CHAINS),
    _explainer("Y-cycle", 6.5, _CYCLE(", in cells with two candidates"), _PLAIN_CHAINS),
    _modern("AIC", 6.5, "a chain of strong and weak links by turns, one of whose ends is true",
            Search("AICs", 0), Search("AICs", 1, 6.8), Search("AICs", 2, 7.3)),
    _explainer("forcing X-chain", 6.6, _OPPOSITE(", all in one digit"), _PLAIN_CHAINS),
    _modern("ALS-XZ", 6.6, "two almost locked sets that cannot both hold one digit, and share "
            "another", Search("ALS pairs")),
    _explainer("cycle", 7.0, _CYCLE(""), _PLAIN_CHAINS),
    _explainer("forcing chain", 7.0, _OPPOSITE(""), _PLAIN_CHAINS),
    _modern("ALS-XY-wing", 7.2, "an almost locked set that is linked to two others, which share a "
            "digit", Search("ALS wings")),
    _modern("ALS chain", 7.3, "a chain of four or more almost locked sets, which starts and ends "
            "in the same digit", Search("ALS chains")),
    _modern("death blossom", 7.5, "a cell whose every candidate locks a set that then holds the "
            "same digit", Search("death blossoms")),
    _explainer("aligned triple exclusion", 7.5, _EXCLUSION("two nearby cells"),
               Search("aligned exclusions", 3)),
    _common("Nishio", 7.5, "a place for a digit that leaves no way to place the rest of that digit",
            Search("Nishio")),
    _common("cell forcing chains", 8.0, "a cell whose candidates all lead to the same result",
            Search("multiple chains")),
    _common("region forcing chains", 8.0, "a digit whose places all lead to the same result",
            Search("multiple chains")),
    _common("dynamic forcing chains", 8.5, _DYNAMIC(""), Search("dynamic chains", 0)),
    _common("dynamic forcing chains with patterns", 9.0, _DYNAMIC(", with patterns on the way"),
            Search("dynamic chains", 1)),
    _common("nested forcing chains", 9.5, _DYNAMIC(", with chains on the way"),
            Search("dynamic chains", 2)),
    _common("nested multiple forcing chains", 10.0, _DYNAMIC(", with cases on the way"),
            Search("dynamic chains", 3)),
    _common("nested dynamic forcing chains", 10.5, _DYNAMIC(", with suppositions on the way"),
            Search("dynamic chains", 4)),
    _common("twice-nested forcing chains", 11.0, _DYNAMIC(", with suppositions inside others"),
            Search("dynamic chains", 5)),
    _variant("cage combinations", 1.5, "the sets of digits that can make a cage's total", _CLUES),
    _variant("thermometer", 1.5, "how low and how high each cell of a thermometer can be", _CLUES),
    _variant("arrow", 1.5, "how small and how large the sum along an arrow can be", _CLUES),
    _variant("high and low", 1.5, "which cells of a whisper must be high, and which low", _CLUES),
    _variant("dot", 1.5, "the pairs of digits that fit a dot", _CLUES),
    _variant("XV", 1.5, "the pairs of digits that make an X, a V or another sum of two", _CLUES),
    _variant("outside sum", 1.5, "the digits that can make the total outside the grid", _CLUES),
    _variant("ways to fill", 1.5, "a candidate that is in no way to obey a rule", _CLUES),
    _variant("required digit", 1.5, "a digit that a cage or another clue must hold, and the cells "
             "that see all its places", Search("required digits")),
    _variant("rule of 45", 1.5, "the innies or outies: the cells that are left when cages are "
             "taken from whole units", Search("innies", 1), Search("innies", 5, 2.4)),
    _variant("sandwich", 1.5, "where a sandwich's ends can stand, and what lies between", _CLUES),
    _variant("law of leftovers", 2.7, "the cells by which some lines differ from as many regions",
             Search("leftovers")),
    _variant("contradiction", 5.0, "a candidate that leads, by easy steps, to a dead end",
             Search("contradictions", 8), Search("contradictions", 32, 8.0),
             Search("contradictions", 128, 9.3)),
    _variant("tight sum", 5.5, "cages and units whose sum leaves some cells almost as low or as "
             "high as they can be", Search("tight sums")),
    FORCED_DIGIT,
)
"""Among searches with one rating, the earlier is tried first, as Sukaku Explainer does."""
# fmt: on

BY_TITLE = {technique.title: technique for technique in TECHNIQUES}


def techniques() -> tuple[Technique, ...]:
    """All that `hint`, `explain` and `rate` can use: easiest first, and those of variants last."""
    return TECHNIQUES
