"""Puzzles that are one puzzle in disguise: with digits renamed, and lines moved or transposed."""
