"""Straightens the cells of a grid that a picture shows askew or bent."""

import cv2
import numpy as np

from gridwright._pictures.arrays import Floats, Pixels


def flattened(picture: Pixels, corners: Floats, side: int) -> Pixels:
    """What lies between these crossings of lines, straightened into cells of `side` pixels."""
    # Sampling at the picture's own resolution, and then averaging, keeps thin lines and strokes.
    pitch = np.median(np.linalg.norm(np.diff(corners, axis=0), axis=2))
    fineness = int(np.clip(np.ceil(pitch / side - 0.2), 1, 6))

    steps = (np.arange(side * fineness, dtype=np.float32)[:, None] + 0.5) / (side * fineness)

    def filled(lines: Floats) -> Floats:
        between = lines[:-1, None] + steps * np.diff(lines, axis=0)[:, None]
        return np.asarray(between.reshape(-1, lines.shape[1]))

    x, y = (filled(filled(plane).T.copy()) for plane in corners.T.astype(np.float32))
    flat = cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(flat, None, fx=1 / fineness, fy=1 / fineness, interpolation=cv2.INTER_AREA)


def bounds_of(points: Floats, picture: Pixels) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of these points, as shares of the picture's width and height."""
    shares = (points.reshape(-1, 2) / picture.shape[1::-1]).clip(0, 1)
    left, top, right, bottom = np.r_[shares.min(axis=0), shares.max(axis=0)].round(4).tolist()
    return left, top, right, bottom
