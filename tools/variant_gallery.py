"""Draw docs/images/variants.svg: each rule that has a picture, on a small grid of its own."""

from pathlib import Path

from gridwright._drawing import PAPER, Group, Picture, Text, rectangle, render_svg
from gridwright.sudoku import Puzzle, variants as v
from gridwright.sudoku.pages.grid import draw_grid

TARGET = Path(__file__).parents[1] / "docs" / "images" / "variants.svg"
ACROSS, TILE_WIDTH, TILE_HEIGHT, INSET = 6, 256, 280, 52
PATH = "r4c1 r3c1 r2c2 r2c3 r1c4"
LINES = (
    *(v.Thermometer, v.SlowThermometer, v.Palindrome, v.BetweenLine, v.Lockout, v.Renban),
    *(v.Nabner, v.EntropicLine, v.ModularLine, v.RegionSumLine, v.DoubleArrow, v.ZipperLine),
    *(v.SequenceLine, v.ValueIndexer),
)
JIGSAW = "r1c1 r1c2 r1c3 r2c1", "r1c4 r2c4 r2c3 r3c4", "r2c2 r3c2 r3c1 r4c1", "r3c3 r4c2 r4c3 r4c4"
TILES = [
    [v.Regions(JIGSAW)],
    [v.Diagonal("up"), v.Diagonal("down")],
    [v.Cage("r1c1 r1c2 r2c2", 7), v.Cage("r3c3 r3c4", 5), v.Cage("r4c1 r4c2")],
    [v.SumCage("r1c1 r1c2 r2c2 r2c3", 8), v.SumCage("r4c1 r4c2", 1, [2, -1])],
    [v.RellikCage("r1c1 r1c2 r2c2", 5), v.EqualityCage("r3c3 r3c4")],
    [v.Contains("r1c1 r1c2 r2c2 r2c3", [1, 1, 4])],
    [v.LookAndSay("r2c1 r2c2 r3c2 r3c3", [(2, 3), (0, 1)])],
    [v.EqualSums(["r1c1 r1c2", "r3c3 r3c4 r4c3"])],
    [v.SameDigits(["r1c1 r1c2", "r3c3 r4c3"])],
    [v.CountDistinct("r2c1", "r2c2 r2c3 r3c3")],
    [v.CountingCircles("r1c1 r2c3 r3c2")],
    [v.ExtraRegion("r2c2 r2c3 r3c2 r3c3")],
    [v.Clone("r1c1 r1c2 r2c1", "r3c3 r3c4 r4c3")],
    [v.Quadruple("r1c1 r1c2 r2c1 r2c2", [1, 4]), v.Quadruple("r3c2 r3c3 r4c2 r4c3", [1, 2, 2])],
    [v.Difference("r1c1 r1c2"), v.Difference("r3c1 r4c1", 2), v.Ratio("r2c3 r3c3")],
    [v.XV("r1c1 r1c2", 5), v.XV("r2c2 r3c2", 10), v.PairSum("r3c3 r3c4", 7)],
    [v.Odd("r2c2"), v.Even("r3c3")],
    [v.Maximum("r2c1 r2c2"), v.Minimum("r3c4")],
    [v.RowIndexer("r1c2"), v.ColumnIndexer("r2c1"), v.BoxIndexer("r3c3")],
    [v.Arrow("r1c1", "r2c2 r2c3"), v.Arrow("r4c1 r4c2", "r3c3 r4c4 r3c4 r2c4")],
    [v.LittleKiller("r0c1", 7, "DR"), v.LittleKiller("r4c0", 6, "UR")],
    [v.Sandwich("r0c2", 5), v.Sandwich("r3c0", 0)],
    [v.XSum("r0c2", 6), v.XSum("r3c0", 10)],
    [v.Skyscraper("r0c2", 3), v.Skyscraper("r3c0", 2)],
    [v.HiddenSkyscraper("r0c2", 3), v.HiddenSkyscraper("r3c0", 1)],
    [v.NumberedRoom("r0c2", 3), v.NumberedRoom("r3c0", 2, direction="UR")],
    [v.Whisper(PATH), v.Whisper("r4c2 r4c3 r3c4", 1)],
    *([line(PATH)] for line in LINES),
    [v.CycleLine(PATH, [[1, 3], [2, 4]])],
    [v.SegmentSumLine(PATH, 5)],
    [v.Lunchbox("r4c1 r3c1 r3c2 r2c2", 5)],
    [v.PairLine(PATH, [(1, 2), (2, 1)]), v.PairGroup("r4c3 r4c4 r3c4", [(1, 2), (1, 3), (2, 3)])],
]


def tile(number: int, rules: list) -> Group:
    figure = draw_grid(Puzzle([[0] * 4] * 4, rules=rules), ())
    names = ", ".join(dict.fromkeys(type(rule).__name__ for rule in rules))
    names = names.replace("Indexer,", ",")
    grid = Group(figure.picture.shapes, INSET - figure.left, INSET - figure.top)
    label = Text(INSET + figure.side / 2, INSET + figure.side + 18, names, 16)
    row, column = divmod(number, ACROSS)
    return Group([grid, label], column * TILE_WIDTH, row * TILE_HEIGHT)


def main() -> None:
    width, height = ACROSS * TILE_WIDTH + 20, -(-len(TILES) // ACROSS) * TILE_HEIGHT + 10
    tiles = [tile(number, rules) for number, rules in enumerate(TILES)]
    picture = Picture(width, height, [rectangle(0, 0, width, height, fill=PAPER), *tiles])
    TARGET.parent.mkdir(parents=True, exist_ok=True)
    TARGET.write_text(render_svg(picture), encoding="utf-8")


if __name__ == "__main__":
    main()
