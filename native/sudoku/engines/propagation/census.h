// Takes solutions from a search, a stretch at a time, and keeps what is asked for of them.
#pragma once

#include <vector>

#include "stop.h"
#include "sudoku/engines/propagation/search.h"

namespace gridwright::propagation {

struct Stretch {
  // It ends after this many solutions, or this much work.
  uint64_t solutions;
  int64_t work;
  // How many of the solutions to keep.
  uint64_t kept;
  bool by_digit;
};

struct Census {
  uint64_t found = 0;
  bool finished = false;
  int64_t work = 0;
  // A rough forecast of the work of the whole search.
  double outlook = 0;
  // A byte for each cell of each solution that was kept.
  std::vector<uint8_t> grids;
  // For each cell and then each digit, the solutions that have it.
  std::vector<uint64_t> by_digit;
};

Census take_census(Search& search, const Stretch& stretch, Stop& stop);

}  // namespace gridwright::propagation
