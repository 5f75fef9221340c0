"""Variant rules, to pass as `Puzzle(clues, rules=[...])`.

The imports are the table of rules: files, the editor and the tests all take their list from it.
"""

from gridwright.sudoku.variants.banded_lines import (
    CycleLine as CycleLine,
    EntropicLine as EntropicLine,
    ModularLine as ModularLine,
)
from gridwright.sudoku.variants.base import Variant as _Variant
from gridwright.sudoku.variants.cages import (
    Contains as Contains,
    EqualityCage as EqualityCage,
    LookAndSay as LookAndSay,
    RellikCage as RellikCage,
    SumCage as SumCage,
)
from gridwright.sudoku.variants.counting import (
    CountDistinct as CountDistinct,
    CountingCircles as CountingCircles,
    ValueIndexer as ValueIndexer,
)
from gridwright.sudoku.variants.descriptions import describe as describe, sentences as sentences
from gridwright.sudoku.variants.groups import (
    Cage as Cage,
    Clone as Clone,
    ExtraRegion as ExtraRegion,
    Quadruple as Quadruple,
)
from gridwright.sudoku.variants.lines import (
    BetweenLine as BetweenLine,
    Lockout as Lockout,
    Nabner as Nabner,
    Palindrome as Palindrome,
    Renban as Renban,
    SequenceLine as SequenceLine,
    SlowThermometer as SlowThermometer,
    Thermometer as Thermometer,
    Whisper as Whisper,
)
from gridwright.sudoku.variants.marks import (
    BoxIndexer as BoxIndexer,
    ColumnIndexer as ColumnIndexer,
    Even as Even,
    Maximum as Maximum,
    Minimum as Minimum,
    Odd as Odd,
    RowIndexer as RowIndexer,
)
from gridwright.sudoku.variants.matching_groups import (
    EqualSums as EqualSums,
    SameDigits as SameDigits,
)
from gridwright.sudoku.variants.negative import (
    AntiDifference as AntiDifference,
    AntiRatio as AntiRatio,
    AntiSum as AntiSum,
    AntiXV as AntiXV,
    NonConsecutive as NonConsecutive,
)
from gridwright.sudoku.variants.outside import (
    HiddenSkyscraper as HiddenSkyscraper,
    LittleKiller as LittleKiller,
    NumberedRoom as NumberedRoom,
    Sandwich as Sandwich,
    Skyscraper as Skyscraper,
    XSum as XSum,
)
from gridwright.sudoku.variants.pair_tables import PairGroup as PairGroup, PairLine as PairLine
from gridwright.sudoku.variants.pairs import (
    XV as XV,
    Difference as Difference,
    PairSum as PairSum,
    Ratio as Ratio,
)
from gridwright.sudoku.variants.sum_lines import (
    Arrow as Arrow,
    DoubleArrow as DoubleArrow,
    Lunchbox as Lunchbox,
    RegionSumLine as RegionSumLine,
    SegmentSumLine as SegmentSumLine,
    ZipperLine as ZipperLine,
)
from gridwright.sudoku.variants.whole_grid import (
    AntiKing as AntiKing,
    AntiKnight as AntiKnight,
    AntiTaxicab as AntiTaxicab,
    Diagonal as Diagonal,
    DisjointGroups as DisjointGroups,
    DutchFlatmates as DutchFlatmates,
    GlobalEntropy as GlobalEntropy,
    Regions as Regions,
)

RULES: dict[str, type[_Variant]] = {
    name: kind
    for name, kind in sorted(globals().items())
    if isinstance(kind, type) and kind is not _Variant
}

__all__ = list(RULES)
