"""Fuzz targets for links and strings. A payload is fuzzed inside its compression too."""

from urllib.parse import quote, unquote

from gridwright import InputError, sudoku
from gridwright.sudoku.formats.links.lzstring import compress, decompress
from tests.fuzz.tables import read_safely
from tests.sudoku.formats.samples import rows
from tests.support import links


def holds(text, format):
    """Only InputError comes out, and what was read can be written and read again."""
    try:
        puzzle = sudoku.parse(text, from_format=format)
    except InputError:
        return
    assert sudoku.parse(sudoku.write(puzzle, format="json")) == puzzle
    for name in "iss", "killer", "fpuzzles":
        try:
            written = sudoku.write(puzzle, format=name)
        except InputError:
            continue
        assert sudoku.parse(written).size == puzzle.size


def string_target(format, *names):
    def target(data):
        holds(data.decode(errors="replace"), format)

    return target, lambda: [
        links.SAMPLES[name][0].encode() for name in links.SAMPLES if name.startswith(names)
    ]


def payload_target(start, seeds):
    def target(data):
        holds(start + compress(data.decode(errors="replace")), "link")

    def texts():
        payloads = (unquote(link[link.index("N4") :]).replace("-", "/") for link in seeds())
        return [decompress(payload, 10**6).encode() for payload in payloads]

    return target, texts


def drawings():
    cages = [{"cells": [[0, 0], [0, 1]], "sum": 3, "unique": True}, {"value": "rules: None."}]
    overlays, metadata = [{"center": [0.5, 1]}], {"solution": "1234341221434321", "antiking": 1}
    yield links.scl(links.ABBREVIATED)
    yield links.drawing(cages=cages, overlays=overlays, metadata=metadata, **{"global": ["antixv"]})


def maker_links():
    for kind in 16, 100, 102, 300, 302, 305, 400, 404, 406, 407, 600:
        fields = {16: "groups", 300: "thermometers", 302: "groups"}
        field = fields.get(kind, "lines" if kind // 100 == 4 else "cells")
        yield links.maker(
            {"type": kind, field: [0, 6] if field == "cells" or kind == 16 else [[0, 1, 2]]}
        )
    yield links.maker({"type": 200, "clues": [{"edge": 1, "value": 1}], "negative": [1]})
    yield links.maker({"type": 303, "clues": [{"corner": 6, "digits": [1]}]})
    yield links.maker({"type": 304, "cages": [{"cells": [0, 1], "value": "12"}]})
    yield links.maker({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1]]}]})
    yield links.maker({"type": 500, "clues": [{"outerCell": 3, "value": 4, "diagonal": 1}]})


def exported_links():
    for variant in "kropki", "killer", "thermo":
        yield sudoku.write(sudoku.generate(variant=variant, size=4, seed=1).puzzle, format="link")


def iss_strings():
    items = (
        "~R1C1_1_2 NoBoxes.Jigsaw~1112122233343444 Windoku StrictKropki.WhiteDot~R1C1~R1C2 "
        "Sum~3_=_2_-1~R1C1~R1C2 SameValues~2~R1C1~R2C3 ContainExact~1_2~R1C1~R1C2 Quad~R1C1~1 "
        "SumLine~5~R1C1~R1C2~R2C2~LOOP PillArrow~2~R1C1~R1C2~R2C1 LittleKiller~4~R1C2 XSum~R2~~5 "
        "Pair~CB~_a~R1C1~R1C2 RegionSumLine~R1C2~R1C3 EqualSum~R1C1~-~R2C3 Modular~2~R1C1~R1C2 "
        "LookAndSay~12~R1C1~R1C2 Lockout~2~R1C1~R1C2~R1C3 Whisper~2~R1C1~R1C2 Sandwich~2~C1"
    )
    yield from (f".Shape~4x4\n.{item}".encode() for item in items.split())
    yield f"# A\n{links.SHORT_KILLER}\n\n.AntiKing".encode()


def pasted_texts():
    for link, _ in links.SAMPLES.values():
        yield f"> - Try `{link}` (hard)".encode()
        yield "\n".join(rows(link, 64)).encode()
    yield f"https://example.com/url?q={quote(links.PUZZLINK, safe='')}&sa=D".encode()
    yield f"{links.CLUES}\n{links.CLUES}\nRegions: {links.MAP}\n{links.CLUES}{links.MAP}".encode()


TARGETS = {
    "pasted": (read_safely, pasted_texts),
    "iss": (string_target("iss")[0], iss_strings),
    "killer": string_target("killer", "long killer", "short killer"),
    "sudokuwiki": string_target("sudokuwiki", "wiki", "older wiki", "jigmap"),
    "solo": string_target("solo", "solo"),
    "short_links": string_target("link", "exchange", "scf", "classic", "first", "p"),
    "sudokupad": payload_target("https://sudokupad.app/scl", drawings),
    "sudoku_maker": payload_target("https://sudokumaker.app/?puzzle=", maker_links),
    "fpuzzles": payload_target("https://f-puzzles.com/?load=", exported_links),
}
