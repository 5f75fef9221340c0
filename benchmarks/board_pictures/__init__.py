"""Draws word boards for the benchmark and the tests. The model's training uses none of it."""
