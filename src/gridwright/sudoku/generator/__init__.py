"""New puzzles, each with exactly one solution."""
