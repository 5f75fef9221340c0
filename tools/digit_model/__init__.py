"""Trains the model that reads the digits in a photo: `python -m tools.digit_model --help`."""
