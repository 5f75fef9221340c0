"""The limits on input. Each is checked before the memory is spent."""

MEGABYTE = 1 << 20

SUDOKU_SIDE = 256
FORMULA_CLAUSES = 50_000_000
BOARD_CELLS = 4_000_000
WORD_LIST_BYTES = 256 * MEGABYTE
LAID_OUT_LIST_BYTES = 64 * MEGABYTE
"""A word list that is a table, JSON or the like."""
JSON_LIST_PARTS = 1_000_000
WORD_LETTERS = 64
BOARD_PATHS = 1_000_000
RULES_BYTES = 1 * MEGABYTE
RECORD_BYTES = 16 * MEGABYTE
"""One puzzle or board as text, a decompressed link included."""
DRAWN_BOARD_SIDE = 100
PNG_PIXELS = 64_000_000
BOOK_BYTES = MEGABYTE
BOOK_PUZZLES = 5_000
PHOTO_PIXELS = 100_000_000
RULE_CELLS_PER_CELL = 100
"""How many cells a file's variant rules may name in all, for each cell of the grid."""
RULE_NUMBER = 10**9
"""The largest total, weight or other number in a rule."""
RULE_MOVES = 2_000_000
"""How many moves one rule's automaton may have, before like states are merged."""
RULE_DIGIT_SETS = 20_000
"""How many sets of digits one rule may have to forbid."""
LINK_CHARACTERS = 2_000_000
"""A link or a string of rules as it is passed around, before it is unpacked."""
LINK_LINES = 10_000
LINK_VALUES = 1_000_000
"""The JSON values in a link, counted by their commas and brackets."""
ISS_ARGUMENTS = 60_000
ISS_SECTIONS = 1_000
ABBREVIATED_JSON_CHARACTERS = 500_000
PROSE_LINES = 2_000
PROSE_BYTES = MEGABYTE // 4
"""Titles and other text between two Sudoku puzzles."""
UNREADABLE_LINES = 1_000
"""The lines of bad records before the first Sudoku, less those with a long run of cells."""
TABLE_CHARACTERS = 100_000
"""One table in LaTeX or Markdown."""
HTML_BYTES = MEGABYTE
HTML_TAGS = 100_000
PARQUET_PARTS = 100_000
"""The row groups or columns of a Parquet file. pyarrow makes room for as many as it claims."""
SHEET_BYTES = 32 * MEGABYTE
SHEET_CELLS = 1_000_000
