#include "sudoku/engines/propagation/census.h"

#include <algorithm>

namespace gridwright::propagation {
namespace {

// About a millisecond.
constexpr int64_t kWorkBetweenLooks = 500'000;

void record(const Network& network, const Mask* grid, const Stretch& stretch, Census& census) {
  if (census.found++ < stretch.kept) {
    for (int cell = 0; cell < network.cell_count; ++cell) {
      census.grids.push_back(lowest_digit(grid[cell]));
    }
  }
  if (!stretch.by_digit) return;
  for (int cell = 0; cell < network.cell_count; ++cell) {
    ++census.by_digit[cell * network.side + lowest_digit(grid[cell]) - 1];
  }
}

}  // namespace

Census take_census(Search& search, const Stretch& stretch, Stop& stop) {
  const Network& network = search.network();
  Census census;
  if (stretch.by_digit) census.by_digit.resize(network.cell_count * network.side);
  const int64_t start = search.work();
  int64_t next_look = start;
  while (census.found < stretch.solutions && !census.finished) {
    if (search.work() >= next_look) {
      const int64_t left = stretch.work - (search.work() - start);
      if (left <= 0 || stop.requested()) break;
      next_look = search.work() + std::min(left, kWorkBetweenLooks);
    }
    const Search::Outcome outcome = search.advance(next_look);
    if (outcome == Search::Outcome::kSolution) record(network, search.grid(), stretch, census);
    census.finished = outcome == Search::Outcome::kFinished;
  }
  census.work = search.work() - start;
  census.outlook = search.outlook();
  return census;
}

}  // namespace gridwright::propagation
