// Many puzzles in one call: through the sieve where it can tell, or else through the search.
#pragma once

#include "sudoku/engines/kernel/search.h"

namespace gridwright::sudoku {

// The count of a puzzle that was not finished in time.
constexpr uint64_t kUnknown = UINT64_MAX;

// The job has clues, and room for solutions. Only where a count is known and above 0 is there one.
void search_batch(const Job& job, Search& search, Stop& stop);

}  // namespace gridwright::sudoku
