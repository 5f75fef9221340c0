"""Variant rules, to pass as `Puzzle(clues, rules=[...])`."""

from gridwright.sudoku.variants.groups import Cage, Clone, ExtraRegion, Quadruple
from gridwright.sudoku.variants.lines import (
    BetweenLine,
    EntropicLine,
    Lockout,
    ModularLine,
    Nabner,
    Palindrome,
    Renban,
    SlowThermometer,
    Thermometer,
    Whisper,
)
from gridwright.sudoku.variants.marks import (
    BoxIndexer,
    ColumnIndexer,
    Even,
    Maximum,
    Minimum,
    Odd,
    RowIndexer,
)
from gridwright.sudoku.variants.negative import (
    AntiDifference,
    AntiRatio,
    AntiSum,
    AntiXV,
    NonConsecutive,
)
from gridwright.sudoku.variants.outside import LittleKiller, Sandwich, Skyscraper, XSum
from gridwright.sudoku.variants.pairs import XV, Difference, PairSum, Ratio
from gridwright.sudoku.variants.sum_lines import Arrow, DoubleArrow, RegionSumLine, ZipperLine
from gridwright.sudoku.variants.whole_grid import (
    AntiKing,
    AntiKnight,
    Diagonal,
    DisjointGroups,
    Regions,
)

__all__ = [
    "XV",
    "AntiDifference",
    "AntiKing",
    "AntiKnight",
    "AntiRatio",
    "AntiSum",
    "AntiXV",
    "Arrow",
    "BetweenLine",
    "BoxIndexer",
    "Cage",
    "Clone",
    "ColumnIndexer",
    "Diagonal",
    "Difference",
    "DisjointGroups",
    "DoubleArrow",
    "EntropicLine",
    "Even",
    "ExtraRegion",
    "LittleKiller",
    "Lockout",
    "Maximum",
    "Minimum",
    "ModularLine",
    "Nabner",
    "NonConsecutive",
    "Odd",
    "PairSum",
    "Palindrome",
    "Quadruple",
    "Ratio",
    "RegionSumLine",
    "Regions",
    "Renban",
    "RowIndexer",
    "Sandwich",
    "Skyscraper",
    "SlowThermometer",
    "Thermometer",
    "Whisper",
    "XSum",
    "ZipperLine",
]
