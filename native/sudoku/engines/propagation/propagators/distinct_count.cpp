// A cell whose digit counts the different digits in some cells.
#include <algorithm>
#include <span>

#include "sudoku/engines/propagation/propagator.h"

namespace gridwright::propagation {
namespace {

// The last cell is the counter.
class DistinctBounds final : public Propagator {
 public:
  explicit DistinctBounds(const Cells& cells) : Propagator(cells, Stage::kSums, 3 * cells.size()) {}

  bool narrow(Mask* grid) const override {
    const auto counted = std::span(cells).first(cells.size() - 1);
    Mask placed = 0, present = 0;
    for (Cell cell : counted) {
      present |= grid[cell];
      placed |= has_several(grid[cell]) ? 0 : grid[cell];
    }
    // Cells with no candidate in common hold different digits.
    Mask spoken_for = placed;
    int least = count_of(placed), with_new_digits = least;
    for (Cell cell : counted) {
      with_new_digits += (grid[cell] & ~placed) != 0;
      if (!grid[cell] || (grid[cell] & spoken_for)) continue;
      spoken_for |= grid[cell];
      ++least;
    }
    const int most = std::min(with_new_digits, count_of(present));
    const Mask counts = grid[cells.back()] &= digits_up_to(most) & ~(digits_up_to(least) >> 1);
    if (!counts) return false;
    const bool all_new = lowest_digit(counts) == with_new_digits;
    const bool none_new = highest_digit(counts) == least;
    for (Cell cell : counted) {
      if (all_new && (grid[cell] & ~placed)) grid[cell] &= ~placed;
      if (none_new) grid[cell] &= spoken_for;
    }
    return true;
  }
};

}  // namespace

void add_distinct_counts(const Source& source, Propagators& propagators) {
  for (const DistinctCount& count : source.constraints.distinct_counts) {
    Cells cells = count.counted;
    cells.push_back(count.counter);
    propagators.push_back(std::make_unique<DistinctBounds>(cells));
  }
}

}  // namespace gridwright::propagation
