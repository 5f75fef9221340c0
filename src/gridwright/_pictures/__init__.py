"""What both games need to read a picture. Most of it needs the extra `photo`.

`pages` is the way in: `file_types` tells what a file is, and `images` decodes it. `tiles` and
`lattice` find rows and columns, `warp` straightens them, and `network` runs the model of a cell.
"""
