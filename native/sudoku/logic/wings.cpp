// Wings: a few cells, one of which must hold a certain digit.
#include <algorithm>

#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

std::vector<int> cells_with_two_digits(const Board& board) {
  std::vector<int> cells;
  for (int cell = 0; cell < board.layout().cell_count(); ++cell) {
    if (is_pair(board.digits(cell))) cells.push_back(cell);
  }
  return cells;
}

// Cells of one unit that hold one more digit than there are cells.
struct AlmostLocked {
  int unit;
  Mask places, digits;
};

// The digits of `cell` that it sees wherever the set has them.
Mask linking_digits(const Board& board, AlmostLocked set, int cell) {
  const Layout& layout = board.layout();
  Mask seen = 0, linking = 0;
  for (int place : Each{set.places}) {
    if (layout.sees(cell, layout.cell(set.unit, place))) seen |= bit(place);
  }
  for (int digit : Each{board.digits(cell)}) {
    if (!(board.places(set.unit, digit) & set.places & ~seen)) linking |= bit(digit);
  }
  return linking;
}

// `groups` are the set and the lone cell. `digits` are those that link them.
Step set_wing(const Board& board, AlmostLocked set, int lone, Mask linking) {
  const std::vector<int> cells = board.layout().cells(set.unit, set.places);
  std::vector<int> wing = cells;
  wing.push_back(lone);
  int widest = 0;
  for (int cell : cells) widest = std::max(widest, count(board.digits(cell)));
  Step step = wing.size() == 4 ? Step{"WXYZ-wing", "set wing", widest == 3 ? 56 : 55}
                               : Step{"VWXYZ-wing", "set wing", 64 - std::abs(widest - 3)};
  const Mask certain = is_pair(linking) ? set.digits : board.digits(lone) & ~linking;
  for (int digit : Each{certain}) {
    board.collect_seeing(board.holders(wing, digit), digit, step.eliminations);
  }
  step.groups = {cells, {lone}};
  step.digits = listed(linking);
  step.units = {set.unit};
  return step;
}

}  // namespace

// `groups` are the pivot, which has `order` candidates, and its two pincers.
void find_pivot_wings(const Board& board, int order, Search& search) {
  const Layout& layout = board.layout();
  const std::vector<int> pairs = cells_with_two_digits(board);
  for (int pivot = 0; pivot < layout.cell_count(); ++pivot) {
    if (count(board.digits(pivot)) != order) continue;
    for (int first : pairs) {
      if (!layout.sees(pivot, first)) continue;
      for (int second : pairs) {
        if (second <= first || !layout.sees(pivot, second)) continue;
        const Mask shared = board.digits(first) & board.digits(second);
        const Mask others = board.digits(first) ^ board.digits(second);
        if (!is_single(shared) || (board.digits(pivot) & ~shared) != others) continue;
        Step step{order == 2 ? "XY-wing" : "XYZ-wing", "pivot wing", order == 2 ? 42 : 44};
        const int digit = lowest(shared);
        board.collect_seeing(board.holders({pivot, first, second}, digit), digit,
                             step.eliminations);
        step.groups = {{pivot}, {first, second}};
        step.digits = {digit};
        if (search.offer(std::move(step))) return;
      }
    }
  }
}

void find_set_wings(const Board& board, int order, Search& search) {
  const Layout& layout = board.layout();
  const std::vector<int> pairs = cells_with_two_digits(board);
  for (int unit = 0; unit < layout.unit_count(); ++unit) {
    const auto by_place = board.digits_by_place(unit);
    const auto found = [&](Mask places, Mask digits) {
      if (count(digits) != order) return false;
      const AlmostLocked set{unit, places, digits};
      for (int lone : pairs) {
        if (board.digits(lone) & ~digits || layout.members(unit).has(lone)) continue;
        const Mask linking = linking_digits(board, set, lone);
        if (linking && search.offer(set_wing(board, set, lone, linking))) return true;
      }
      return false;
    };
    if (any_confined(by_place, undecided(by_place, order), order - 1, order, found)) return;
  }
}

}  // namespace gridwright::logic
