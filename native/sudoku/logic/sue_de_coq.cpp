// Sue de Coq. The cells `groups[0]` lie in both `units`, and `groups[1]` and `groups[2]` in one
// each. There are only as many digits as cells, if a digit that may stand in both side groups is
// counted twice. So every digit is used, each in the unit that holds all its places.
#include <algorithm>

#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

constexpr int kMostCoreCells = 3, kMostSideCells = 4;

struct Part {
  int unit;
  Mask places, digits;
};

// The sets of cells that bring the core fewer new digits than they have cells.
std::vector<Part> sides(const Board& board, int unit, Mask core_places, Mask core_digits) {
  const auto by_place = board.digits_by_place(unit);
  const Mask eligible = board.empty_places(unit) & ~core_places;
  std::vector<Part> found;
  for (int cells = 1; cells <= kMostSideCells && cells < count(eligible); ++cells) {
    const auto keep = [&](Mask places, Mask) {
      Mask digits = 0;
      for (int place : Each{places}) digits |= by_place[place];
      found.push_back({unit, places, digits});
      return false;
    };
    any_confined(by_place, eligible, cells, count(core_digits) + cells - 1, keep, 0, core_digits);
  }
  return found;
}

void seek_around(const Board& board, const Part& core, int other_unit, Search& search) {
  const Layout& layout = board.layout();
  const std::vector<int> cells = layout.cells(core.unit, core.places);
  const Mask other_places = layout.places(other_unit, cells);
  const std::vector<Part> seconds = sides(board, other_unit, other_places, core.digits);
  for (const Part& first : sides(board, core.unit, core.places, core.digits)) {
    for (const Part& second : seconds) {
      const int size = cells.size() + count(first.places) + count(second.places);
      if (first.digits & second.digits & core.digits) continue;
      if (count(core.digits | first.digits) + count(second.digits & ~core.digits) != size) continue;
      Step step{"Sue de Coq", "Sue de Coq", 50 + size - 4};
      step.groups = {cells, layout.cells(first.unit, first.places),
                     layout.cells(second.unit, second.places)};
      const Mask first_taken = layout.places(first.unit, step.groups[2]) | first.places;
      const Mask second_taken = layout.places(second.unit, step.groups[1]) | second.places;
      board.collect(first.unit, ~(core.places | first_taken),
                    first.digits | (core.digits & ~second.digits), step.eliminations);
      board.collect(second.unit, ~(other_places | second_taken),
                    second.digits | (core.digits & ~first.digits), step.eliminations);
      std::ranges::sort(step.eliminations);
      step.eliminations.erase(std::ranges::unique(step.eliminations).begin(),
                              step.eliminations.end());
      step.units = {first.unit, second.unit};
      search.offer(std::move(step));
    }
  }
}

}  // namespace

void find_sue_de_coqs(const Board& board, int, Search& search) {
  const Layout& layout = board.layout();
  for (int unit = 0; unit < layout.unit_count() && !search.stop().requested(); ++unit) {
    const auto by_place = board.digits_by_place(unit);
    for (int other = unit + 1; other < layout.unit_count(); ++other) {
      const Mask shared = layout.overlap(unit, other) & board.empty_places(unit);
      const auto around = [&](Mask places, Mask digits) {
        if (count(digits) >= count(places) + 2)
          seek_around(board, {unit, places, digits}, other, search);
        return false;
      };
      for (int cells = 2; cells <= kMostCoreCells; ++cells) {
        any_confined(by_place, shared, cells, cells + kMostSideCells, around);
      }
    }
  }
}

}  // namespace gridwright::logic
