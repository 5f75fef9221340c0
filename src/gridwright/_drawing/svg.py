"""Pictures as SVG. It has presentation attributes only, so a strict security policy admits it."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from gridwright._drawing.shapes import (
    INK,
    PAPER,
    PRINTED,
    Bitmap,
    Circle,
    Group,
    Path,
    Picture,
    Shape,
    Text,
    rectangle,
)
from gridwright._drawing.text_widths import one_line

_THEMED = {INK: "currentColor", PAPER: "Canvas"}
_FONTS = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"
_NOT_IN_A_NAME = r"[^\w .-]"


def render_svg(
    picture: Picture, *, title: str | None = None, themed: bool = False, family: str | None = None
) -> str:
    """The picture on white paper or, if `themed`, in the colours of the web page that holds it.

    A viewer that has the font `family` uses it.
    """
    fonts = f"'{re.sub(_NOT_IN_A_NAME, '', family)}', {_FONTS}" if family else _FONTS
    width, height = _number(picture.width), _number(picture.height)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="{fonts}" role="img">'
    ]
    if title:
        lines.append(f"<title>{escape(one_line(title))}</title>")
    paper = [] if themed else [rectangle(0, 0, picture.width, picture.height, fill=PAPER)]
    lines.extend(_elements([*paper, *picture.shapes], _THEMED if themed else PRINTED))
    return "\n".join([*lines, "</svg>\n"])


def _elements(shapes: Iterable[Shape], colours: dict[str, str]) -> Iterator[str]:
    for shape in shapes:
        match shape:
            case Group(members, x, y, scale, name):
                move = f"translate({_number(x)} {_number(y)}) scale({scale:.5g})"
                moved = (x, y, scale) != (0, 0, 1)
                yield f"<g{_attributes(transform=move if moved else None, class_=name)}>"
                yield from _elements(members, colours)
                yield "</g>"
            case Path():
                yield f"<path{_outline(shape)}{_paint(shape, colours)}/>"
            case Circle(x, y, radius):
                yield f"<circle{_attributes(cx=x, cy=y, r=radius)}{_paint(shape, colours)}/>"
            case Text():
                yield _text(shape, colours)
            case Bitmap():
                runs = "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in shape.runs())
                yield f"<path{_attributes(d=runs, fill=colours[INK])}/>"


def _outline(path: Path) -> str:
    points = "L".join(f"{_number(x)} {_number(y)}" for x, y in path.points)
    return _attributes(
        d=f"M{points}{'Z' * path.closed}",
        stroke_dasharray=path.dash and " ".join(map(_number, path.dash)),
        stroke_linecap="round" if path.rounded else None,
        stroke_linejoin="round" if path.rounded else None,
    )


def _paint(shape: Path | Circle, colours: dict[str, str]) -> str:
    fill, stroke = shape.fill or "none", shape.stroke
    return _attributes(
        fill=colours.get(fill, fill),
        stroke=stroke and colours.get(stroke, stroke),
        stroke_width=stroke and shape.width,
    )


def _text(text: Text, colours: dict[str, str]) -> str:
    attributes = _attributes(
        x=text.x,
        y=text.baseline,
        font_size=text.size,
        font_weight="bold" if text.bold else None,
        text_anchor=text.anchor,
        fill=colours.get(text.fill, text.fill),
    )
    return f"<text{attributes}>{escape(one_line(text.text))}</text>"


def _attributes(**values: str | float | None) -> str:
    return "".join(
        f" {name.rstrip('_').replace('_', '-')}="
        f'"{escape(value) if isinstance(value, str) else _number(value)}"'
        for name, value in values.items()
        if value is not None
    )


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
