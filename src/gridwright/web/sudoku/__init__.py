"""Sudoku over HTTP."""
