"""`make bench`: the table of speed targets. The other modules here measure one feature each."""

from benchmarks import boggle_speed, harness, sudoku_speed

harness.main(*sudoku_speed.BENCHMARKS, *boggle_speed.BENCHMARKS)
