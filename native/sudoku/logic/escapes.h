// Unique loops and BUGs are patterns that would allow a second solution. So one of the candidates
// that break the pattern, its escapes, is true, and both families conclude from that alike.
//
// `groups[0]` is the pattern and `groups[1]` its cells with escapes. Types 3 and 4 argue in
// `units[0]`, and type 3 has its partner cells in `groups[2]`.
#pragma once

#include <vector>

#include "sudoku/logic/board.h"

namespace gridwright::logic {

struct Escapes {
  std::vector<int> cells;
  Mask digits = 0;
};

// Where the escapes and their partners share a second unit, the set clears that one too.
inline void add_other_units(const Board& board, const Escapes& escapes, Mask digits, Step& step) {
  const Layout& layout = board.layout();
  std::vector<int> cells = escapes.cells;
  cells.insert(cells.end(), step.groups[2].begin(), step.groups[2].end());
  for (int unit : layout.shared_units(cells)) {
    Mask done = 0;
    for (int earlier : step.units) done |= layout.overlap(unit, earlier);
    const std::size_t known = step.eliminations.size();
    board.collect(unit, ~done, digits, step.eliminations);
    if (step.eliminations.size() > known) step.units.push_back(unit);
  }
}

// Type 3: the escapes act as one cell, which makes a naked set of `order` with other cells of the
// unit. Calls visit(step) with `pattern` completed for each, until it returns true.
template <typename Visit>
bool any_naked_set_with(const Board& board, const Escapes& escapes, int unit, int order,
                        const Step& pattern, bool is_thorough, Visit visit) {
  const Mask own = board.layout().places(unit, escapes.cells);
  const auto by_place = board.digits_by_place(unit);
  const auto found = [&](Mask places, Mask digits) {
    if (count(digits) != order) return false;
    Step step = pattern;
    board.collect(unit, ~(places | own), digits, step.eliminations);
    step.groups.push_back(board.layout().cells(unit, places));
    step.units = {unit};
    if (is_thorough) add_other_units(board, escapes, digits, step);
    return visit(std::move(step));
  };
  return any_confined(by_place, undecided(by_place, order) & ~own, order - 1, order, found, 0,
                      escapes.digits);
}

}  // namespace gridwright::logic
