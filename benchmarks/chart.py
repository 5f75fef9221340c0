"""Times as bars on a logarithmic scale, in SVG."""

from collections.abc import Iterator, Mapping
from math import log10

from gridwright._drawing import Path, Picture, Text, rectangle, render_svg
from gridwright._drawing.shapes import Shape

WIDTH, LEFT, TOP, ROW, DECADE = 720, 190, 48, 20, 66
POWERS = range(-7, 1)
OURS, THEIRS, FAINT = "#2856b6", "#b4b9c2", "#e4e6ea"


def bar_chart(caption: str, groups: Mapping[str, Mapping[str, float]]) -> str:
    """The first contender of each group stands out."""
    bars: list[Shape] = []
    y = TOP
    for name, times in groups.items():
        bars += _group(name, times, y)
        y += ROW * (len(times) + 1)
    heading = Text(16, 22, f"{caption} (logarithmic scale)", 15, "start", bold=True)
    return render_svg(Picture(WIDTH, y + 8, [heading, *_axis(y - ROW), *bars]), title=caption)


def _group(name: str, times: Mapping[str, float], top: float) -> Iterator[Shape]:
    yield Text(16, top + ROW / 2, name, 13, "start", bold=True)
    for row, (who, seconds) in enumerate(times.items()):
        middle, end = top + ROW * (row + 0.5), _x(seconds)
        yield Text(LEFT - 8, middle, who, 12, "end")
        yield rectangle(LEFT, middle - 7, end - LEFT, 14, fill=THEIRS if row else OURS)
        yield Text(end + 6, middle, _duration(seconds), 12, "start")


def _axis(bottom: float) -> Iterator[Shape]:
    for seconds in (10.0**power for power in POWERS):
        yield Path([(_x(seconds), TOP - 4), (_x(seconds), bottom + 4)], FAINT)
        yield Text(_x(seconds), bottom + 15, _duration(seconds), 11)


def _x(seconds: float) -> float:
    return LEFT + DECADE * max(0, log10(seconds) - POWERS[0])


def _duration(seconds: float) -> str:
    rounded = float(f"{seconds:.2g}")
    for scale, unit in ((1, "s"), (1e-3, "ms")):
        if rounded >= scale:
            return f"{rounded / scale:g} {unit}"
    return f"{rounded / 1e-6:g} µs"
