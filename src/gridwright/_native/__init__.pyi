from gridwright._native import (
    boggle as boggle,
    equivalence as equivalence,
    generation as generation,
    logic as logic,
    propagation as propagation,
    sat as sat,
    sudoku as sudoku,
)

SIMD: str
AVAILABLE_SIMD: tuple[str, ...]
