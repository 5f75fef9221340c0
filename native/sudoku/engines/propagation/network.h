// A puzzle's constraints, compiled to propagators. It knows no clues, and never changes.
#pragma once

#include <array>
#include <vector>

#include "sudoku/engines/propagation/derived_sums.h"
#include "sudoku/engines/propagation/propagator.h"

namespace gridwright::propagation {

// Every cell's candidates, and then padding, in which each cell holds the digit 1.
using Grid = std::vector<Mask>;

struct Network {
  Network(const Constraints& constraints, Effort effort);
  // Its propagators point into it.
  Network(const Network&) = delete;

  Grid padded(Grid candidates) const;

  int side;
  int cell_count;
  int padded_count;
  Peers peers;
  // The sets of cells that hold every digit.
  std::vector<Cells> units;
  // For each cell, the numbers of its units.
  std::vector<std::vector<int>> units_of_cell;
  std::vector<Sum> derived_sums;

  // A set of propagators has a bit for each slot. Each stage starts a new word, so some are empty.
  Propagators slots;
  std::array<int, kStageCount + 1> first_word;
  int word_count;
  // For each cell, the set of propagators that watch it.
  std::vector<uint64_t> watchers;
};

}  // namespace gridwright::propagation
