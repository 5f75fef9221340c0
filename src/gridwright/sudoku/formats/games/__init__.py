"""The files in which Sudoku programs save a game."""
