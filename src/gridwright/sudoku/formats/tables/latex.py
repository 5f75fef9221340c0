"""A LaTeX `tabular`, or a matrix or another environment whose cells `&` separates."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from gridwright import _limits
from gridwright.errors import LimitError, PuzzleError, quote
from gridwright.sudoku.formats.tables.contents import Rows, Table, records_of
from gridwright.sudoku.formats.text import Found, Heading, Text

# The arguments of each environment or command, as pylatexenc spells them.
_ENVIRONMENTS = {
    **dict.fromkeys(("tabular", "array", "longtable"), "[{"),
    **dict.fromkeys(("tabular*", "tabularx"), "{[{"),
    **dict.fromkeys(("NiceTabular", "NiceArray"), "[{["),
    **dict.fromkeys(("matrix", "pmatrix", "bmatrix", "vmatrix", "smallmatrix"), ""),
    "tblr": "[{",
}
_SHOW_LAST_ARGUMENT = {"multicolumn": "{{{", "textcolor": "[{{", "makebox": "[[{"}
_SHOW_NOTHING = {
    **dict.fromkeys(("cline", "hhline", "Xhline", "noalign", "phantom", "hphantom"), "{"),
    **dict.fromkeys(("vphantom", "hspace", "vspace", "label", "caption"), "{"),
    **dict.fromkeys(("color", "cellcolor", "rowcolor", "cmidrule"), "[{"),
    **dict.fromkeys(("\\", "tabularnewline", "toprule", "midrule", "bottomrule"), "["),
    "rule": "[{{",
    "specialrule": "{{{",
}
_BLANKS = "cdot", "textperiodcentered", "_", "textunderscore", "square", "ast"
_TYPOGRAPHY = (
    r"(?i)(text|math)(bf|it|rm|sf|tt)?|\w*(series|shape|family)|bf|it|emph|large|huge|mbox|strut"
    r"|centering|q?quad|\w*hline|\W"
)


def read(text: Text) -> Found:
    start, first = text.lines.number, (text.lines.peek() or "").strip()
    openings = re.finditer(r"\\begin *\{([\w*]+)\}", first)
    if opening := next((match for match in openings if match[1] in _ENVIRONMENTS), None):
        source = _take_environments(text, opening.start(), f"\\end{{{opening[1]}}}")
        return records_of(text, [Table(_rows(text, body), line=start) for body in _bodies(source)])
    if opening := re.match(r"\\begin *\{(sudoku|sudoku-block)\}", first):
        source = _take_environments(text, opening.end(), f"\\end{{{opening[1]}}}")
        return records_of(text, [Table(_barred_rows(source), line=start)])
    is_a_command = re.match(r"\\([A-Za-z]{2}|[][])|\$\$", first)
    if not is_a_command or re.search(r"[.\d]{9}|(\d\W*+){16}", first[:2000]):
        return None
    text.lines.skip()
    text.note_prose(first, start)
    return [Heading(prose=first)]


def _take_environments(text: Text, column: int, closing: str) -> str:
    source = text.lines.take().strip()[column:]
    line = source
    while closing not in line and len(source) <= _limits.TABLE_CHARACTERS:
        if text.lines.peek() is None:
            raise PuzzleError(f"this table never ends: {closing} is missing")
        line = text.lines.take()
        source += "\n" + line
    if len(source) > _limits.TABLE_CHARACTERS:
        most = f"{_limits.TABLE_CHARACTERS:,} characters"
        raise text.lines.stop(LimitError(f"this table is past the limit of {most}"))
    return source[: source.rindex(closing)] + closing


def _barred_rows(source: str) -> Rows:
    """As the package `sudoku` takes them: `|5|3| | |7| | | | |.`"""
    rows = re.sub(r"%.*", "", source).split("|.")[:-1]
    return [[cell.strip() for cell in row.split("|")[1:]] for row in rows]


def _bodies(source: str) -> list[Any]:
    from pylatexenc.latexwalker import LatexEnvironmentNode, LatexWalker, LatexWalkerError

    try:
        nodes = LatexWalker(source, _context(), tolerant_parsing=False).get_latex_nodes()[0]
    except LatexWalkerError as error:
        raise PuzzleError(f"this is not valid LaTeX: {quote(getattr(error, 'msg', ''))}") from None
    except RecursionError:
        raise LimitError("these braces nest too deeply") from None
    return [node.nodelist for node in nodes if isinstance(node, LatexEnvironmentNode)]


@cache
def _context() -> Any:
    from pylatexenc.macrospec import EnvironmentSpec, LatexContextDb, MacroSpec, SpecialsSpec

    context = LatexContextDb()
    context.add_context_category(
        "tables",
        macros=[MacroSpec(*pair) for pair in (_SHOW_LAST_ARGUMENT | _SHOW_NOTHING).items()],
        environments=[EnvironmentSpec(*pair) for pair in _ENVIRONMENTS.items()],
        specials=[SpecialsSpec("&")],
    )
    return context


def _rows(text: Text, nodes: list[Any]) -> Rows:
    rows = [[""]]
    partial_rules = set()
    for node in nodes:
        name = getattr(node, "macroname", None)
        if name in ("\\", "tabularnewline"):
            rows.append([""])
        elif name == "cline":
            partial_rules.add(node.latex_verbatim())
        elif hasattr(node, "specials_chars"):
            rows[-1].append("")
        else:
            rows[-1][-1] += "".join(_shown(text, [node]))
    if len(partial_rules) > 1:
        text.warn("the lines drawn by \\cline are not read, and may outline regions or cages")
    cells = ([cell.replace("~", " ").strip() for cell in row] for row in rows)
    return [row for row in cells if row != [""]]


def _shown(text: Text, nodes: Iterable[Any]) -> Iterator[str]:
    """What the nodes print."""
    for node in nodes:
        name = getattr(node, "macroname", None)
        if name is None:
            yield getattr(node, "chars", "")
            yield from _shown(text, getattr(node, "nodelist", ()))
        elif name in _SHOW_LAST_ARGUMENT:
            yield from _shown(text, node.nodeargd.argnlist[-1:] if node.nodeargd else ())
        elif name in _BLANKS:
            yield "."
        elif name == "cellcolor" or not (name in _SHOW_NOTHING or re.fullmatch(_TYPOGRAPHY, name)):
            command = quote("\\" + name)
            text.note(f"took {command} for styling, which states no rule")
