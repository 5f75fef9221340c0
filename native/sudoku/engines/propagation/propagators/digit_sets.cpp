// Each lane of a vector supposes one of the sets, and looks for naked and hidden singles under
// that supposition. A candidate stays if some lane keeps it. A digit that is in every set that
// is left leaves the cells that see the whole group.
#include "sudoku/engines/propagation/propagators/digit_sets.h"

#include <algorithm>
#include <type_traits>

#include "sudoku/engines/propagation/vectors.h"

namespace gridwright::propagation {
namespace {

// A unit that holds several of the group's cells.
struct Crossing {
  Cells rest_of_unit;
  Cells rest_of_group;
};

struct Surroundings {
  Mask all_digits;
  // The cells that see the whole group.
  Cells onlookers;
  std::vector<Crossing> crossings;
};

Surroundings surroundings_of(const Cells& cells, const Source& source) {
  const Constraints& constraints = source.constraints;
  Surroundings around{digits_up_to(constraints.side), source.peers.common(cells), {}};
  std::vector<uint8_t> is_member(constraints.cell_count());
  for (Cell cell : cells) is_member[cell] = true;
  for (const Cells& unit : constraints.all_different) {
    if (std::ssize(unit) != constraints.side) continue;
    if (std::ranges::count_if(unit, [&](Cell cell) { return is_member[cell]; }) < 2) continue;
    Crossing& crossing = around.crossings.emplace_back(Crossing{unit, cells});
    std::erase_if(crossing.rest_of_unit, [&](Cell cell) { return is_member[cell]; });
    std::erase_if(crossing.rest_of_group,
                  [&](Cell cell) { return std::ranges::count(unit, cell); });
  }
  return around;
}

// A size that is known when compiling unrolls the loops; 0 stands for any.
template <typename Vector, int kSize>
class SetLanes final : public Propagator {
  using Lane = std::remove_cvref_t<decltype(Vector{}[0])>;
  static constexpr int kLanes = sizeof(Vector) / sizeof(Lane);
  static constexpr int kRoom = kSize ? kSize : kLargestSide;

 public:
  SetLanes(const DigitSets& group, Surroundings around)
      : Propagator(group.cells, Stage::kGroups,
                   group.cells.size() * (2 + 2 * (group.sets.size() / kLanes)) +
                       4 * around.crossings.size() + around.onlookers.size()),
        sets_((group.sets.size() + kLanes - 1) / kLanes),
        around_(std::move(around)) {
    for (size_t i = 0; i < group.sets.size(); ++i) sets_[i / kLanes][i % kLanes] = group.sets[i];
  }

  bool narrow(Mask* grid) const override {
    const int size = kSize ? kSize : cells.size();
    Vector kept[kRoom];
    for (int i = 0; i < size; ++i) kept[i] = Vector{};
    Vector missing{};
    const Lane owed = claim_owed_digits(grid);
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
      faults |= (once | owed) ^ sets;
      for (int i = 0; i < size; ++i) {
        const Vector hidden = digits[i] & ~twice;
        faults |= hidden & (hidden - 1);
        digits[i] = hidden | (digits[i] & where_zero(hidden));
      }
      for (Cell cell : around_.onlookers) faults |= where_zero(~sets & Lane(grid[cell]));
      const Vector alive = where_zero(faults);
      for (int i = 0; i < size; ++i) kept[i] |= digits[i] & alive;
      missing |= ~sets & alive;
    }
    Mask present = 0;
    for (int i = 0; i < size; ++i) present |= grid[cells[i]] = union_of(kept[i]);
    if (!present) return false;
    const Mask required = present & ~union_of(missing);
    for (Cell cell : around_.onlookers) grid[cell] &= ~required;
    return true;
  }

 private:
  // The digits that some unit has nowhere but in the group. They leave its cells outside that unit.
  Mask claim_owed_digits(Mask* grid) const {
    Mask owed = 0;
    for (const Crossing& crossing : around_.crossings) {
      Mask elsewhere = 0;
      for (Cell cell : crossing.rest_of_unit) elsewhere |= grid[cell];
      owed |= ~elsewhere;
      for (Cell cell : crossing.rest_of_group) grid[cell] &= elsewhere;
    }
    return owed & around_.all_digits;
  }

  std::vector<Vector> sets_;
  Surroundings around_;
};

template <int kSize = 8>
std::unique_ptr<Propagator> unrolled(const DigitSets& group, Surroundings around) {
  if constexpr (kSize > 0) {
    if (group.cells.size() != kSize) return unrolled<kSize - 1>(group, std::move(around));
  }
  return std::make_unique<SetLanes<Vector16, kSize>>(group, std::move(around));
}

}  // namespace

std::unique_ptr<Propagator> digit_sets_propagator(const DigitSets& group, const Source& source) {
  Surroundings around = surroundings_of(group.cells, source);
  if (source.constraints.side <= 16) return unrolled(group, std::move(around));
  return std::make_unique<SetLanes<Vector32, 0>>(group, std::move(around));
}

void add_digit_sets(const Source& source, Propagators& propagators) {
  for (const DigitSets& group : source.constraints.digit_sets) {
    propagators.push_back(digit_sets_propagator(group, source));
  }
}

}  // namespace gridwright::propagation
