// Each lane of a vector supposes one of the sets, and looks for naked and hidden singles under
// that supposition. A candidate stays if some lane keeps it. A digit that is in every set that
// is left leaves the cells that see the whole group.
#include "sudoku/engines/propagation/propagators/digit_sets.h"

#include <algorithm>

#include "sudoku/engines/propagation/vectors.h"

namespace gridwright::propagation {
namespace {

// A size that is known when compiling unrolls the loops; 0 stands for any.
template <typename Vector, int kSize>
class SetLanes final : public Propagator {
  using Lane = std::remove_cvref_t<decltype(Vector{}[0])>;
  static constexpr int kLanes = sizeof(Vector) / sizeof(Lane);
  static constexpr int kRoom = kSize ? kSize : kLargestSide;

 public:
  SetLanes(const DigitSets& group, Cells onlookers)
      : Propagator(group.cells, Stage::kGroups,
                   group.cells.size() * (2 + 2 * (group.sets.size() / kLanes))),
        sets_((group.sets.size() + kLanes - 1) / kLanes),
        onlookers_(std::move(onlookers)) {
    for (size_t i = 0; i < group.sets.size(); ++i) sets_[i / kLanes][i % kLanes] = group.sets[i];
  }

  bool narrow(Mask* grid) const override {
    const int size = kSize ? kSize : cells.size();
    Vector kept[kRoom];
    for (int i = 0; i < size; ++i) kept[i] = Vector{};
    Vector missing{};
    for (const Vector sets : sets_) {
      Vector digits[kRoom], alone[kRoom];
      Vector singles{}, faults{};
      for (int i = 0; i < size; ++i) {
        digits[i] = sets & Lane(grid[cells[i]]);
        alone[i] = digits[i] & where_zero(digits[i] & (digits[i] - 1));
        faults |= singles & alone[i];
        singles |= alone[i];
      }
      Vector once{}, twice{};
      for (int i = 0; i < size; ++i) {
        digits[i] = (digits[i] & ~singles) | alone[i];
        twice |= once & digits[i];
        once |= digits[i];
        faults |= where_zero(digits[i]);
      }
      faults |= once ^ sets;
      for (int i = 0; i < size; ++i) {
        const Vector hidden = digits[i] & ~twice;
        faults |= hidden & (hidden - 1);
        digits[i] = hidden | (digits[i] & where_zero(hidden));
      }
      for (Cell cell : onlookers_) faults |= where_zero(~sets & Lane(grid[cell]));
      const Vector alive = where_zero(faults);
      for (int i = 0; i < size; ++i) kept[i] |= digits[i] & alive;
      missing |= ~sets & alive;
    }
    Mask present = 0;
    for (int i = 0; i < size; ++i) present |= grid[cells[i]] = union_of(kept[i]);
    if (!present) return false;
    const Mask required = present & ~union_of(missing);
    for (Cell cell : onlookers_) grid[cell] &= ~required;
    return true;
  }

 private:
  std::vector<Vector> sets_;
  Cells onlookers_;
};

template <int kSize = 8>
std::unique_ptr<Propagator> unrolled(const DigitSets& group, Cells onlookers) {
  if constexpr (kSize > 0) {
    if (group.cells.size() != kSize) return unrolled<kSize - 1>(group, std::move(onlookers));
  }
  return std::make_unique<SetLanes<Vector16, kSize>>(group, std::move(onlookers));
}

}  // namespace

std::unique_ptr<Propagator> digit_sets_propagator(const DigitSets& group, const Source& source) {
  Cells onlookers = source.peers.common(group.cells);
  if (source.constraints.side <= 16) return unrolled(group, std::move(onlookers));
  return std::make_unique<SetLanes<Vector32, 0>>(group, std::move(onlookers));
}

void add_digit_sets(const Source& source, Propagators& propagators) {
  for (const DigitSets& group : source.constraints.digit_sets) {
    propagators.push_back(digit_sets_propagator(group, source));
  }
}

}  // namespace gridwright::propagation
