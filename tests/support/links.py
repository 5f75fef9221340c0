"""One classic, one killer and one jigsaw, written by plain encoders in each link format."""

import json
import re
from string import ascii_lowercase, ascii_uppercase, digits

from gridwright import sudoku
from gridwright.sudoku import variants as v
from gridwright.sudoku.formats.links.lzstring import compress
from tests.support.sudoku import rows_of
from tests.support.variants import blank

CLUES = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
MAP = "111122333111222333112222333444555666444555666444555666777888999777888999777888999"
CELLS = [divmod(at, 9) for at in range(81)]
TOTALS = [sum(map(int, SOLUTION[at : at + 3])) for at in range(0, 81, 3)]
"""Each row is cut into three cages."""
CAGES = [v.Cage(CELLS[3 * n : 3 * n + 3], total) for n, total in enumerate(TOTALS)]
REGIONS = v.Regions([[CELLS[at] for at in range(81) if MAP[at] == n] for n in "123456789"])
WINDOWS = [
    v.ExtraRegion([(top + r, left + c) for r, c in CELLS if max(r, c) < 3])
    for top in (1, 5)
    for left in (1, 5)
]
DIAGONALS = [v.Diagonal("down"), v.Diagonal("up")]
KILLER = blank(9, *CAGES)
CODES = digits + ascii_uppercase + ascii_lowercase


def classic(*rules, **fields):
    return sudoku.Puzzle(rows_of(CLUES), rules=rules, **fields)


def read(text, **options):
    """The one puzzle in the text, and all its notes."""
    notes = []
    return sudoku.parse(text, on_note=notes.append, **options), " | ".join(notes)


def in_base(number, base, width):
    return "".join(CODES[number // base**power % base] for power in range(width))[::-1].lower()


RUNS = re.sub(r"(.)(0{0,5})", lambda run: CODES[int(run[1]) + 10 * len(run[2])], CLUES)
LONG_KILLER = "3x3::k:" + "".join(f"{256 * total + n}:" * 3 for n, total in enumerate(TOTALS))
SHORT_KILLER = "".join(f"{CODES[total]}<<" for total in TOTALS)
COLOURS = [(row + column // 3) % 2 for row, column in CELLS]
SHOWN_TOTALS = [0 if at % 3 else TOTALS[at // 3] for at in range(81)]
WIKI_KILLER = "".join(str(c + 1) for c in COLOURS) + "," + "".join(f"{t:02}" for t in SHOWN_TOTALS)
PUZZLINK = "https://puzz.link/p?sudoku/9/9/" + re.sub("0+", lambda z: chr(102 + len(z[0])), CLUES)


def wiki(kind, contents=CLUES):
    width, is_killer = {"J": 3, "L": 4, "M": 5}.get(kind, 2), kind in "LM"
    numbers = []
    for at, content in enumerate(contents):
        cage = (SHOWN_TOTALS[at] + 64 * COLOURS[at]) * is_killer
        region = (int(MAP[at]) - 1) * (kind in "JM") * (512 if is_killer else 1)
        numbers.append(int(content) + 1024 * (cage + region))
    return f"{kind}9B" + "".join(in_base(number, 36, width) for number in numbers)


def solo_cells(numbers):
    text = "_".join(str(number or ".") for number in numbers).replace("_.", ".").replace("._", ".")
    return re.sub(r"\.{1,26}", lambda run: chr(96 + len(run[0])), text)


def solo_walls(labels):
    edges = [labels[9 * r + c] == labels[9 * r + c + 1] for r in range(9) for c in range(8)]
    edges += [labels[9 * r + c] == labels[9 * r + c + 9] for c in range(9) for r in range(8)]
    runs = "".join("o" if is_open else "|" for is_open in edges).split("|")
    return "".join("_abcdefghijklmnopqrstuvwxy"[len(run)] for run in runs)


SOLO_CLUES = solo_cells(map(int, CLUES))
SOLO_CAGES = f"{solo_walls([at // 3 for at in range(81)])},{solo_cells(SHOWN_TOTALS)}"
BOXES_4X4 = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]


def maker(*constraints, side=4, boxes=True, **parts):
    usual = [{"type": 0}] + [{"type": 1, "regions": BOXES_4X4}] * (boxes and side == 4)
    puzzle = {"cells": [{}] * side**2, "constraints": [*usual, *constraints]} | parts
    payload = compress(json.dumps({"formatVersion": "1.5.0", "puzzle": puzzle}))
    return "https://sudokumaker.app/?puzzle=" + payload.replace("/", "-").rstrip("=")


def drawing(**parts):
    regions = [[divmod(at, 4) for at in range(16) if BOXES_4X4[at] == n] for n in range(4)]
    return scl(json.dumps({"cells": [[{}] * 4] * 4, "regions": regions} | parts))


def scl(text):
    return "https://sudokupad.app/scl" + compress(text)


ABBREVIATED = (
    "{id:'x',cs:50,ce:[[{v:1},,,],[,,{v:'2'},],[,,,],[,,,]],"
    "re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],"
    "[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],"
    "ca:[{ce:[[3,0],[3,1]],v:7,sum:7,unique:t,hidden:f,c:#0,c1:CFCFCF},"
    "{v:'title: Ann\\'s [,,] {a:t}'},{v:'author: Bo'}]}"
)
ISS = "." + "".join(
    f"~R{r + 1}C{c + 1}_{d}" for (r, c), d in zip(CELLS, CLUES, strict=True) if int(d)
)

SAMPLES = {
    "long killer": (LONG_KILLER, KILLER),
    "long killer with diagonals": (LONG_KILLER.replace("::", ":d:"), blank(9, *CAGES, *DIAGONALS)),
    "short killer": (SHORT_KILLER, KILLER),
    "iss": (ISS + ".AntiKing", classic(v.AntiKing())),
    "iss link": (f"https://sigh.github.io/Interactive-Sudoku-Solver/?q={ISS}", classic()),
    "exchange": (f"https://sudokuexchange.com/play/?s={RUNS}&d=2", classic()),
    "scf": (f"https://sudokupad.app/scf{RUNS}*wx", classic(*WINDOWS, *DIAGONALS)),
    "scf id": (f"scf{RUNS}x", classic(*DIAGONALS)),
    "classic": (f"https://app.crackingthecryptic.com/sudoku/classic{RUNS}", classic()),
    "first classic": (
        "sudokupad.app/classic" + re.sub("0+", lambda z: chr(65 + len(z[0])), CLUES),
        classic(),
    ),
    "scl": (
        scl(ABBREVIATED),
        sudoku.Puzzle(rows_of("1000002000000000"), rules=[v.Cage("r4c1 r4c2", 7)]),
    ),
    "ctc": (drawing().replace("/scl", "/scf?puzzleid=ctc"), blank(4)),
    "maker": (maker({"type": 13}), blank(4, v.AntiKnight())),
    "wiki": (wiki("S"), classic()),
    "wiki x": ("https://www.sudokuwiki.org/sudokux.aspx?bd=" + wiki("X"), classic(*DIAGONALS)),
    "wiki windoku": (wiki("W").lower(), classic(*WINDOWS)),
    "wiki jigsaw": (wiki("J"), classic(REGIONS)),
    "wiki killer": (wiki("L", [529] * 81), KILLER),
    "wiki killer jigsaw": (wiki("M"), classic(REGIONS, *CAGES)),
    "older wiki x": (f"https://www.sudokuwiki.org/SudokuX.aspx?bd={CLUES}", classic(*DIAGONALS)),
    "older wiki killer": (WIKI_KILLER, KILLER),
    "older wiki jigsaw": (f"shape=33&bd={CLUES}&jigmap={MAP}", classic(REGIONS)),
    "jigmap alone": (f"bd={CLUES}&jigmap={MAP}", classic(REGIONS)),
    "solo": (f"3x3:{SOLO_CLUES}", classic()),
    "solo link": (f"https://example.org/js/solo.html#3x3xr2db%3A{SOLO_CLUES}", classic(*DIAGONALS)),
    "solo killer": (f"3x3k:zzzc,{SOLO_CAGES}", KILLER),
    "solo jigsaw": (f"9j:{SOLO_CLUES},{solo_walls(MAP)}", classic(REGIONS)),
    "puzz.link": (PUZZLINK, classic()),
    "pzv": (PUZZLINK.replace("https://puzz.link/p", "http://pzv.jp/p.html"), classic()),
    "page": (f"http://localhost:8000/#sudoku?puzzle={CLUES}", classic()),
}
