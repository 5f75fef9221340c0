#include "sudoku/engines/propagation/estimate.h"

#include <algorithm>

#include "sudoku/engines/propagation/fixpoint.h"
#include "sudoku/engines/propagation/random.h"

namespace gridwright::propagation {
namespace {

struct Branch {
  int parent;
  Cell cell;
  Mask digit;
};

// The open cell with the fewest candidates, if there is one.
std::optional<Cell> tightest_cell(const Grid& grid) {
  const auto openness = [](Mask digits) { return has_several(digits) ? count_of(digits) : 99; };
  const auto tightest = std::ranges::min_element(grid, {}, openness);
  if (!has_several(*tightest)) return std::nullopt;
  return tightest - grid.begin();
}

}  // namespace

std::optional<Estimate> estimate(const Network& network, const Grid& candidates, int width,
                                 uint64_t seed, Stop& stop) {
  Estimate estimate{0, std::vector<double>(network.cell_count * network.side)};
  Fixpoint fixpoint(network);
  Random random(seed);
  std::vector<Grid> level{network.padded(candidates)};
  if (!fixpoint.start(level[0].data())) return estimate;
  // How many grids of the whole level each one of the sample stands for.
  double weight = 1;
  while (!level.empty()) {
    std::vector<Branch> branches;
    for (int parent = 0; parent < std::ssize(level); ++parent) {
      const Grid& grid = level[parent];
      if (const auto cell = tightest_cell(grid)) {
        for (Mask rest = grid[*cell]; rest; rest &= rest - 1) {
          branches.push_back({parent, *cell, lowest_bit(rest)});
        }
        continue;
      }
      estimate.solutions += weight;
      for (int cell = 0; cell < network.cell_count; ++cell) {
        estimate.by_digit[cell * network.side + lowest_digit(grid[cell]) - 1] += weight;
      }
    }
    std::vector<Grid> next;
    for (const Branch& branch : branches) {
      if (stop.requested()) return std::nullopt;
      Grid grid = level[branch.parent];
      fixpoint.recall(grid.data());
      grid[branch.cell] = branch.digit;
      if (fixpoint.settle(grid.data())) next.push_back(std::move(grid));
    }
    if (std::ssize(next) > width) {
      weight *= double(next.size()) / width;
      for (int i = 0; i < width; ++i) std::swap(next[i], next[i + random.below(next.size() - i)]);
      next.resize(width);
    }
    level = std::move(next);
  }
  return estimate;
}

}  // namespace gridwright::propagation
