// A sum of groups, each of cells that all differ.
//
// A group's least total comes from giving each cell the lowest digit that is still free, from its
// own lowest candidate up. What is left of the total then bounds each cell. The greatest total is
// the same thing in a mirror, where the digit d reads as kWidth + 1 - d; a group that is
// subtracted is added in that mirror. The last three open cells are solved exactly.
#include <algorithm>

#include "sudoku/engines/propagation/propagators/sum.h"

namespace gridwright::propagation {
namespace {

constexpr auto kMirrors = [] {
  std::array<uint16_t, kTabledMasks> mirrors{};
  for (Mask digits = 1; digits < kTabledMasks; ++digits) {
    mirrors[digits] = mirrors[digits >> 1] >> 1 | (digits & 1) << (kTabledSide - 1);
  }
  return mirrors;
}();

Cells cells_of(const GroupedSum& sum) {
  Cells cells;
  for (const SignedGroup& group : sum.groups) {
    cells.insert(cells.end(), group.cells.begin(), group.cells.end());
  }
  return cells;
}

// kWidth is the bits of a mask: one table's worth, or three.
template <int kWidth>
class SumBounds final : public Propagator {
  static constexpr Mask kAll = digits_up_to(kWidth);
  static constexpr int kMostCells = std::min(kWidth, kLargestSide) * std::min(kWidth, kLargestSide);

  struct Group {
    int end;
    bool subtracted;
  };

  // The digits of a group's least total, and those that it has at all.
  struct Least {
    Mask taken;
    Mask present;
  };

 public:
  SumBounds(const GroupedSum& sum, const Peers& peers)
      : Propagator(cells_of(sum), Stage::kSums, 4 * cells_of(sum).size()),
        peers_(peers),
        total_(sum.total) {
    for (const SignedGroup& group : sum.groups) {
      subtracted_.resize(subtracted_.size() + group.cells.size(), group.sign < 0);
      groups_.push_back({int(subtracted_.size()), group.sign < 0});
      if (group.sign < 0) total_ += (kWidth + 1) * group.cells.size();
    }
  }

  bool narrow(Mask* grid) const override {
    const int size = cells.size();
    Mask up[kMostCells], down[kMostCells];
    int open[kMostCells + 1];
    int open_count = 0;
    int64_t rest = total_;
    for (int i = 0; i < size; ++i) {
      const Mask digits = grid[cells[i]];
      if (!digits) return false;
      const Mask flip = subtracted_[i] ? digits ^ mirrored(digits) : 0;
      up[i] = digits ^ flip;
      down[i] = mirrored(digits) ^ flip;
      open[open_count] = i;
      open_count += has_several(digits);
      rest -= has_several(digits) ? 0 : lowest_digit(up[i]);
    }
    if (open_count == 0) return rest == 0;
    if (open_count <= 3) return solve(grid, up, open, open_count, rest);

    Least low[kMostCells], high[kMostCells];
    int64_t room_above = total_, room_below = (kWidth + 1) * size - total_;
    int start = 0;
    for (size_t g = 0; g < groups_.size(); start = groups_[g++].end) {
      Mask present = 0;
      for (int i = start; i < groups_[g].end; ++i) present |= up[i];
      // Adding a bit carries it past the digits that are taken or absent.
      const Mask mirrored_present = mirrored(present);
      uint64_t rising = kAll & ~present, falling = kAll & ~mirrored_present;
      for (int i = start; i < groups_[g].end; ++i) {
        rising |= rising + lowest_bit(up[i]);
        falling |= falling + lowest_bit(down[i]);
      }
      if ((rising | falling) > kAll) return false;
      low[g] = {Mask(rising), present};
      high[g] = {Mask(falling), mirrored_present};
      room_above -= total_of(rising & present);
      room_below -= total_of(falling & mirrored_present);
    }
    if (room_above < 0 || room_below < 0) return false;
    if (room_above < kWidth - 1) cap(grid, up, low, room_above, false);
    if (room_below < kWidth - 1) cap(grid, down, high, room_below, true);
    return true;
  }

 private:
  static Mask mirrored(Mask digits) {
    if constexpr (kWidth == kTabledSide) return kMirrors[digits];
    constexpr int kStep = kTabledSide;
    return Mask{kMirrors[digits % kTabledMasks]} << 2 * kStep |
           Mask{kMirrors[(digits >> kStep) % kTabledMasks]} << kStep |
           kMirrors[digits >> 2 * kStep];
  }

  // Without a cell, its group's least total falls by the last digit of the run that it is in.
  void cap(Mask* grid, const Mask* digits, const Least* least, int room, bool in_mirror) const {
    int start = 0;
    for (size_t g = 0; g < groups_.size(); start = groups_[g++].end) {
      const auto [taken, present] = least[g];
      const bool turn = groups_[g].subtracted != in_mirror;
      for (int i = start; i < groups_[g].end; ++i) {
        const Mask run = taken & ~(taken + lowest_bit(digits[i]));
        const Mask kept = digits_up_to(std::min(highest_digit(run & present) + room, kWidth));
        grid[cells[i]] &= turn ? mirrored(kept) : kept;
      }
    }
  }

  // The digits that make `total` with one of `digits`.
  static Mask partners(Mask digits, int total) {
    if (total < 2 || total > 2 * kWidth) return 0;
    return (uint64_t{mirrored(digits)} << (total - 1) >> kWidth) & kAll;
  }

  bool solve(Mask* grid, const Mask* up, const int* open, int count, int64_t total) const {
    if (total < count || total > count * kWidth) return false;
    const auto keep = [&](int i, Mask digits) {
      return (grid[cells[i]] &= subtracted_[i] ? mirrored(digits) : digits) != 0;
    };
    // All ones if the two cells cannot add the same amount.
    const auto apart = [&](int i, int j) {
      return Mask{0} - (subtracted_[i] == subtracted_[j] && peers_.differ(cells[i], cells[j]));
    };
    const auto half = [](int even) { return Mask((uint64_t(~even & 1) << (even / 2 & 63)) >> 1); };
    const int a = open[0];
    if (count == 1) return keep(a, mask_of(total));
    const int b = open[1];
    const Mask ab = apart(a, b);
    if (count == 2) {
      const Mask firsts = up[a] & partners(up[b], total) & ~(half(total) & ab);
      return keep(a, firsts) && keep(b, partners(firsts, total));
    }
    const int c = open[2];
    const Mask ac = apart(a, c), bc = apart(b, c);
    Mask firsts = 0, seconds = 0, thirds = 0;
    for (Mask untried = up[c]; untried; untried &= untried - 1) {
      const Mask third = lowest_bit(untried);
      const int rest = total - lowest_digit(untried);
      const Mask fitting =
          up[a] & ~(third & ac) & partners(up[b] & ~(third & bc), rest) & ~(half(rest) & ab);
      firsts |= fitting;
      seconds |= partners(fitting, rest);
      thirds |= fitting ? third : 0;
    }
    return keep(a, firsts) && keep(b, seconds) && keep(c, thirds);
  }

  const Peers& peers_;
  int64_t total_;
  std::vector<Group> groups_;
  std::vector<uint8_t> subtracted_;
};

}  // namespace

std::unique_ptr<Propagator> grouped_sum_propagator(const GroupedSum& sum, const Source& source) {
  if (source.constraints.side <= kTabledSide) {
    return std::make_unique<SumBounds<kTabledSide>>(sum, source.peers);
  }
  return std::make_unique<SumBounds<3 * kTabledSide>>(sum, source.peers);
}

}  // namespace gridwright::propagation
