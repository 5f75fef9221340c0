// A unit holds every digit, so a digit with one place goes there. A placed digit leaves its peers
// in fixpoint.cpp.
#include "sudoku/engines/propagation/propagator.h"

namespace gridwright::propagation {
namespace {

// A size that is known when compiling unrolls the loops; 0 stands for any.
template <int kSize>
class AllDifferent final : public Propagator {
 public:
  explicit AllDifferent(const Cells& cells) : Propagator(cells, Stage::kGroups, cells.size()) {}

  bool narrow(Mask* grid) const override {
    const int size = kSize ? kSize : cells.size();
    Mask once = 0, twice = 0, placed = 0;
    for (int i = 0; i < size; ++i) {
      const Mask digits = grid[cells[i]];
      twice |= once & digits;
      once |= digits;
      placed |= has_several(digits) ? 0 : digits;
    }
    if (count_of(once) < size) return false;
    const Mask hidden = once & ~twice & ~placed;
    if (!hidden) return true;
    bool crowded = false;
    for (int i = 0; i < size; ++i) {
      Mask& digits = grid[cells[i]];
      const Mask own = digits & hidden;
      crowded |= has_several(own);
      digits = own ? own : digits;
    }
    return !crowded;
  }
};

}  // namespace

void add_all_different(const Source& source, Propagators& propagators) {
  for (const Cells& cells : source.constraints.all_different) {
    if (cells.size() == 9 && source.constraints.side == 9) {
      propagators.push_back(std::make_unique<AllDifferent<9>>(cells));
    } else if (std::ssize(cells) >= source.constraints.side) {
      propagators.push_back(std::make_unique<AllDifferent<0>>(cells));
    }
  }
}

}  // namespace gridwright::propagation
