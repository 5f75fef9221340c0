"""Shapes and text, their layout on pages, and their rendering as SVG, PDF and PNG.

It knows no puzzle. This module gives what a picture needs; pages start from `booklet` or `layout`.
"""

from gridwright._drawing.pdf import render_pdf
from gridwright._drawing.shapes import (
    INK,
    PAPER,
    Circle,
    Group,
    Path,
    Picture,
    Point,
    Shape,
    Text,
    rectangle,
)
from gridwright._drawing.svg import render_svg
from gridwright._drawing.text_widths import fitted, text_width, wrapped

__all__ = [
    "INK",
    "PAPER",
    "Circle",
    "Group",
    "Path",
    "Picture",
    "Point",
    "Shape",
    "Text",
    "fitted",
    "rectangle",
    "render_pdf",
    "render_svg",
    "text_width",
    "wrapped",
]
