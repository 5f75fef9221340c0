// The sieve: a faster search for many puzzles that have at most one solution each.
// See docs/sudoku-kernel.md.
#pragma once

#include "sudoku/engines/kernel/search.h"

namespace gridwright::sudoku {

// Sets the counts and solutions of a job of clues, but for its last few puzzles and those that
// `stop` cuts off. Gives up, and returns false, at a second solution or an unusually long search.
GW_DECLARE_KERNEL(bool sift(const Job& job, Stop& stop);)

}  // namespace gridwright::sudoku
