"""Finds the shapes that may be letters: those whose outline stays put as a threshold moves."""

from collections.abc import Iterator

import cv2
import numpy as np

from gridwright._pictures.arrays import Floats, Pixels

_LEVELS_APART = 14
_SMALLEST = 9
_MOST_AT_A_LEVEL = 700
_MOST_BLOBS = 450
# Steadier than this makes a blob no likelier to be a letter.
_STEADY = 5
# In heights of a letter: more than in a word, and less than on any board.
_LETTER_SPACING = 0.27


def find_blobs(picture: Pixels, side: int) -> Floats:
    """Left, top, right and bottom of each, sought with the picture's longer side at `side`."""
    scale = side / max(picture.shape)
    if min(picture.shape[:2]) * scale < 3 * _SMALLEST:
        return np.empty((0, 4))
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    view = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=method)
    planes = cv2.split(cv2.GaussianBlur(cv2.cvtColor(view, cv2.COLOR_RGB2YCrCb), (3, 3), 0.6))
    boxes = np.concatenate([boxes for plane in planes for boxes in _boxes_by_level(plane)])
    boxes = _steadiest(boxes)[: 4 * _MOST_BLOBS]
    return np.asarray(_without_text(boxes)[:_MOST_BLOBS] / scale - 0.5)


def _boxes_by_level(plane: Pixels) -> Iterator[Floats]:
    """A dark letter is a hole in what is lighter, so one pass finds both kinds."""
    yield np.empty((0, 4))
    largest = min(plane.shape) / 3
    for level in range(int(plane.min()) + _LEVELS_APART // 2, int(plane.max()), _LEVELS_APART):
        lighter = (plane > level).view(np.uint8)
        outlines = cv2.findContours(lighter, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
        long = [outline for outline in outlines if len(outline) >= 2 * _SMALLEST]
        boxes = np.array(list(map(cv2.boundingRect, long)), float).reshape(-1, 4)
        width, height = boxes[:, 2:].T
        size = np.maximum(width, height)
        is_shaped = (size >= _SMALLEST) & (size < largest)
        is_shaped &= (height < 20 * width) & (width < 2.6 * height)
        boxes = boxes[is_shaped][np.argsort(-size[is_shaped], kind="stable")[:_MOST_AT_A_LEVEL]]
        yield np.hstack([boxes[:, :2], boxes[:, :2] + boxes[:, 2:]])


def _steadiest(boxes: Floats) -> Floats:
    """One box for each that several levels agree on. The large and steady come first."""
    boxes = boxes[np.argsort(boxes[:, 0], kind="stable")]
    sizes = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
    slack = 1 + sizes / 9
    starts, stops = np.searchsorted(boxes[:, 0], [boxes[:, 0] - slack, boxes[:, 0] + slack + 0.01])
    left = np.ones(len(boxes), bool)
    found = []
    for at in np.argsort(-sizes, kind="stable").tolist():
        if left[at]:
            near = slice(starts[at], stops[at])
            same = left[near] & (abs(boxes[near] - boxes[at]).max(axis=1) <= slack[at])
            left[near] &= ~same
            if (levels := np.count_nonzero(same)) > 1:
                found.append((sizes[at] * min(levels, _STEADY), boxes[near][same].mean(axis=0)))
    found.sort(key=lambda blob: -blob[0])
    return np.array([box for _, box in found]).reshape(-1, 4)


def _without_text(boxes: Floats) -> Floats:
    """Three in a close row are a word, or else tiles. Two may be a Qu, and get a joint box too."""
    left, top, right, bottom = boxes.T.astype(np.float32)
    heights = bottom - top
    gaps = (left - right[:, None]) / heights[:, None]
    first, second = np.nonzero((gaps > -0.6) & (gaps < _LETTER_SPACING))
    shared = np.minimum(bottom[first], bottom[second]) - np.maximum(top[first], top[second])
    shared /= np.maximum(heights[first], heights[second])
    # The tail of a Q may reach far under its u.
    is_next = (shared > 0.4) & (left[second] > (left[first] + right[first]) / 2)
    is_next &= right[second] - right[first] > 0.15 * heights[first]
    first, second, is_level = first[is_next], second[is_next], shared[is_next] > 0.6
    inner = np.intersect1d(first[is_level], second[is_level])
    is_in_a_run = is_level & (np.isin(first, inner) | np.isin(second, inner))
    is_text = np.isin(np.arange(len(boxes)), [first[is_in_a_run], second[is_in_a_run]])
    is_pair = ~is_text[first] & ~is_text[second]
    first, second = first[is_pair], second[is_pair]
    pairs = np.stack([boxes[first], boxes[second]])
    around = np.hstack([pairs[..., :2].min(axis=0), pairs[..., 2:].max(axis=0)])
    ranks = np.r_[np.flatnonzero(~is_text), first]
    return np.vstack([boxes[~is_text], around])[np.argsort(ranks, kind="stable")]
