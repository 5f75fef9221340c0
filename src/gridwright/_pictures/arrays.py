"""Names for the kinds of array that the reader passes along.

They say what an array holds to the reader alone: OpenCV's stubs do not keep track of dtypes.
"""

from typing import Any

from numpy.typing import NDArray

Pixels = NDArray[Any]
"""A picture: rows, columns and, if it has colour, red, green and blue."""
Floats = NDArray[Any]
Integers = NDArray[Any]
Flags = NDArray[Any]
