"""Solving as a person does: steps as data, their wording, and the scale that rates them."""
