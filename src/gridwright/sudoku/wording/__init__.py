"""From puzzles to the printed records of `solve` and `count`."""
