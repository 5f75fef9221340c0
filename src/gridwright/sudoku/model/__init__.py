"""The values: geometry, puzzles, rules and results."""
