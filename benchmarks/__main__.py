"""`make bench`: the table of speed targets. The other modules here measure one feature each."""

from benchmarks import boggle_speed, harness, sudoku_speed
from benchmarks.first_release import against_the_first_release
from benchmarks.sat_solvers import against_a_script

harness.main(
    *sudoku_speed.BENCHMARKS, against_a_script, *boggle_speed.BENCHMARKS, against_the_first_release
)
