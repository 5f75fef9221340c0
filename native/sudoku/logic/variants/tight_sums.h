// The rule of 45 on a large scale. Add and subtract any cages and units, and some cells, each with
// a weight, have a known total. If that is close to the least that those cells can make, box by
// box, then each must be close to its own extreme. Setters build puzzles round such sums.
#pragma once

#include <vector>

#include "stop.h"
#include "sudoku/logic/variants/clue.h"

namespace gridwright::logic {

struct TightSum {
  // The kind of unit in which the cells are bounded together.
  UnitKind parts;
  // How often each cage and each unit is counted, and so each cell.
  std::vector<int> cages, units, cells;
  int total;

  int terms() const;
};

// Found by annealing with a fixed seed, so some may be missed. They rest on the cages alone.
std::vector<TightSum> tight_sums(const Layout& layout, const std::vector<const Clue*>& cages,
                                 Stop& stop);

// The least sum of products, if each of the weights takes another of the digits. It sorts them.
int least_sum(std::span<int> weights, Mask digits);

}  // namespace gridwright::logic
