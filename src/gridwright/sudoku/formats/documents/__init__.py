"""Puzzles in the general formats for data."""
