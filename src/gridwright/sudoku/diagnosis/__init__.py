"""Whether a puzzle has one solution, and how to mend it if it has not."""
