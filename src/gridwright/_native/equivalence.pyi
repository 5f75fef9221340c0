def canonical_form(cells: bytes, /) -> bytes:
    """Both grids are 81 numbers in reading order, with 0 for a blank."""
