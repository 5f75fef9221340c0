"""Trains the model that reads the letters of a board: `python -m tools.letter_model --help`."""
