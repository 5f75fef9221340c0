"""The engine for every puzzle: finding, listing and counting solutions by SAT."""
