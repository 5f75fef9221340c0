// An estimate of the number of solutions, by stochastic enumeration.
#pragma once

#include <optional>
#include <vector>

#include "stop.h"
#include "sudoku/engines/propagation/network.h"

namespace gridwright::propagation {

struct Estimate {
  double solutions = 0;
  // For each cell and then each digit, the solutions that have it.
  std::vector<double> by_digit;
};

// Walks down the tree a level at a time, with a random sample of at most `width` grids standing
// for each level. The mean over many seeds is the true count, and a tree that is never wider than
// that is counted exactly. Gives nothing if it is stopped.
std::optional<Estimate> estimate(const Network& network, const Grid& candidates, int width,
                                 uint64_t seed, Stop& stop);

}  // namespace gridwright::propagation
