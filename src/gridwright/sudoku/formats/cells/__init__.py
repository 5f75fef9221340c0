"""The formats that are only cells, with nothing to announce them."""
