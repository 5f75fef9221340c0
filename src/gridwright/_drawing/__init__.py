"""Shapes and text, and their rendering as SVG and as PDF pages. It knows no puzzle."""

from gridwright._drawing.page_options import check_layout
from gridwright._drawing.pdf import render_pdf
from gridwright._drawing.shapes import (
    INK,
    PAPER,
    PAPER_SIZES,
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
    "PAPER_SIZES",
    "Circle",
    "Group",
    "Path",
    "Picture",
    "Point",
    "Shape",
    "Text",
    "check_layout",
    "fitted",
    "rectangle",
    "render_pdf",
    "render_svg",
    "text_width",
    "wrapped",
]
