"""What both games need to read a picture. Its modules need the extra `photo`.

`images` decodes a file. `tiles` and `lattice` find rows and columns in it, `warp` straightens them,
and `network` runs the model that reads a cell.
"""
