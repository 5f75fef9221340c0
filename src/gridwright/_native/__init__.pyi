from gridwright._native import boggle as boggle
from gridwright._native import generation as generation
from gridwright._native import logic as logic
from gridwright._native import sudoku as sudoku

SIMD: str
AVAILABLE_SIMD: tuple[str, ...]
