"""Write docs/techniques.md: each technique, with a step of it in words and in a picture."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from gridwright import sudoku
from gridwright.sudoku import variants as v

ROOT = Path(__file__).parents[1]
PAGE, PICTURES = ROOT / "docs" / "techniques.md", ROOT / "docs" / "images" / "techniques"
EXAMPLES = ROOT / "tests" / "sudoku" / "logic" / "examples.txt"
# Direct claiming needs four boxes in a stack: with three, direct pointing comes first.
WIDE_GRID = "1.58...4..6......8..2...7.....31...452...7.......5....13.....62."
LONGEST_TEXT = 900
EASIER_BY = 0.5
OPENING = """# Techniques

This page shows one step of each technique, in the words and the picture that `hint` gives. The name
is the one for `--techniques`, and the rating is the least that a step of it gets.
[Hints, explanations and ratings](players.md) explains the terms, the sets and the chain notation.
`python tools/technique_gallery.py` writes this page.
"""

Example = tuple[sudoku.Puzzle, sudoku.Step]


def plain_puzzles() -> Iterator[sudoku.Puzzle]:
    for line in EXAMPLES.read_text(encoding="utf-8").splitlines()[1:]:
        yield sudoku.parse(line.split()[0])
    yield sudoku.parse(WIDE_GRID)


def variant_puzzles() -> Iterator[sudoku.Puzzle]:
    """Small ones. A draft with several solutions does as well as a finished puzzle."""
    for rule in (
        v.Cage("r1c1 r1c2 r2c2", 7),
        v.Thermometer("r3c1 r2c2 r2c3 r1c4"),
        v.Arrow("r2c2", "r2c3 r2c4 r2c5"),
        v.Ratio("r2c3 r2c4"),
        v.XV("r2c3 r2c4", 5),
        v.LittleKiller("r0c3", 5, "DR"),
        v.Sandwich("r3c0", 12),
        v.Renban("r1c2 r2c2 r3c3"),
        v.Whisper("r1c2 r2c2 r3c3"),
    ):
        rows = [[0] * 6 for _ in range(6)]
        rows[0][1] = 2
        yield sudoku.Puzzle(rows, rules=[rule])
    for seed in range(1, 9):
        for variant in "killer", "jigsaw":
            yield sudoku.generate(variant=variant, size=6, minimal=True, seed=seed).puzzle


def rare_variant_steps() -> dict[str, sudoku.Puzzle]:
    """Small puzzles seldom need these techniques, so each is asked for by name."""
    sides = v.Cage("r1c2 r1c3 r1c4 r1c5", 16), v.Cage("r6c2 r6c3 r6c4 r6c5", 16)
    corners = *sides, v.Diagonal("up"), v.Diagonal("down")
    innie = v.Cage("r1c1 r1c2 r2c1", 10), v.Cage("r2c2 r2c3", 7)
    return {
        "tight sum": sudoku.Puzzle([[0] * 6] * 6, rules=corners),
        "rule of 45": sudoku.Puzzle([[0] * 6] * 6, rules=innie),
        "law of leftovers": sudoku.generate(variant="jigsaw", size=6, seed=1).puzzle,
        "forced digit": sudoku.generate(variant="killer", size=6, seed=1).puzzle,
    }


def examples_in(puzzle: sudoku.Puzzle, wanted: list[sudoku.Technique]) -> Iterator[sudoku.Step]:
    """Its own steps, and others where nothing much easier applies, as those are true to type."""
    for step in sudoku.explain(puzzle, techniques="-forced-digit").steps:
        yield step
        names = [each.name for each in wanted if each.rating <= step.rating + EASIER_BY]
        if names and step.eliminations:
            stuck = replace(puzzle, entries=step.grid, candidates=step.marks)
            yield from sudoku.hint(stuck, all=True, techniques=names).steps


def nests(step: sudoku.Step) -> bool:
    return any(node.step for chain in step.chains for node in chain)


def is_typical(step: sudoku.Step) -> bool:
    """A chain that may call on other techniques is shown doing so."""
    return nests(step) or not re.search("nested|with patterns", step.technique)


def gather() -> dict[str, Example]:
    found: dict[str, Example] = {}
    names = {technique.title: technique.name for technique in sudoku.techniques()}
    deep = [title for title in names if re.search("nested|with patterns", title)]
    for puzzle in (*plain_puzzles(), *variant_puzzles()):
        done = {*found, *deep, "forced digit"}
        wanted = [each for each in sudoku.techniques() if each.title not in done]
        for step in examples_in(puzzle, wanted):
            known = found.get(step.technique)
            if not known or len(known[1].text) > max(LONGEST_TEXT, len(step.text)):
                found[step.technique] = puzzle, step
    puzzle, step = found["dynamic forcing chains"]
    stuck = replace(puzzle, entries=step.grid, candidates=step.marks)
    for title in deep:
        steps = sudoku.hint(stuck, all=True, techniques=names[title]).steps
        found[title] = puzzle, min(filter(is_typical, steps), key=lambda each: len(each.text))
    for title, puzzle in rare_variant_steps().items():
        found[title] = puzzle, sudoku.hint(puzzle, techniques=names[title]).steps[0]
    return found


def compact(svg: str) -> str:
    """The same picture, with the style that neighbouring shapes share written once."""

    def style(line: str) -> str:
        shared = re.fullmatch(r'<(?:text x="[^"]*" y="[^"]*"|path d="[^"]*")( [^>]*?)/?>.*', line)
        return shared[1] if shared else ""

    lines = []
    for shared, group in groupby(svg.splitlines(), style):
        shapes = list(group)
        if shared and len(shapes) > 1:
            shapes = [f"<g{shared}>{''.join(shape.replace(shared, '') for shape in shapes)}</g>"]
        lines += shapes
    return "\n".join(lines) + "\n"


def section(technique: sudoku.Technique, step: sudoku.Step) -> str:
    title = technique.title[0].upper() + technique.title[1:]
    sets = ", ".join(f"`{name}`" for name in technique.sets)
    return (
        f"\n## {title}\n\n`{technique.name}` is rated from {technique.rating}, and is in {sets}. "
        f"{technique.text}\n\n![{title}](images/techniques/{technique.name}.svg)\n\n"
        + (f"```text\n{step.text}\n```\n" if "\n" in step.text else f"> {step.text}\n")
    )


def main() -> None:
    found, page = gather(), OPENING
    PICTURES.mkdir(parents=True, exist_ok=True)
    for technique in sudoku.techniques():
        puzzle, step = found[technique.title]
        picture = compact(sudoku.to_svg(puzzle, step=step))
        (PICTURES / f"{technique.name}.svg").write_text(picture, encoding="utf-8")
        page += section(technique, step)
    PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
