// A sum with any weights, such as an arrow from a pill: each term is bounded by all the others.
#include <algorithm>

#include "sudoku/engines/propagation/propagators/sum.h"

namespace gridwright::propagation {
namespace {

Cells cells_of(const Sum& sum) {
  Cells cells;
  for (const Term& term : sum.terms) cells.push_back(term.cell);
  return cells;
}

class WeightedSum final : public Propagator {
 public:
  explicit WeightedSum(const Sum& sum)
      : Propagator(cells_of(sum), Stage::kSums, 4 * sum.terms.size()), sum_(sum) {}

  bool narrow(Mask* grid) const override {
    int64_t room_above = sum_.total, room_below = -sum_.total;
    for (const auto& [cell, weight] : sum_.terms) {
      if (!grid[cell]) return false;
      const int64_t low = weight * lowest_digit(grid[cell]);
      const int64_t high = weight * highest_digit(grid[cell]);
      room_above -= std::min(low, high);
      room_below += std::max(low, high);
    }
    if (room_above < 0 || room_below < 0) return false;
    for (const auto& [cell, weight] : sum_.terms) {
      const int64_t rise = weight > 0 ? room_above / weight : room_below / -weight;
      const int64_t fall = weight > 0 ? room_below / weight : room_above / -weight;
      const int highest = std::min<int64_t>(lowest_digit(grid[cell]) + rise, kLargestSide);
      const int lowest = std::max<int64_t>(highest_digit(grid[cell]) - fall, 1);
      grid[cell] &= digits_up_to(highest) & ~digits_up_to(lowest - 1);
    }
    return true;
  }

 private:
  Sum sum_;
};

}  // namespace

std::unique_ptr<Propagator> weighted_sum_propagator(const Sum& sum) {
  return std::make_unique<WeightedSum>(sum);
}

}  // namespace gridwright::propagation
