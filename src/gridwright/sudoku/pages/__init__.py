"""Puzzles as pictures and as booklets."""
