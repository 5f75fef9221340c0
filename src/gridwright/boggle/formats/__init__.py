"""Boards and typed words, from text, files and data."""
