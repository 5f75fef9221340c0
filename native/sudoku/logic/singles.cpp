// A digit with one place left in `units[0]`, or a cell with one digit left.
#include "sudoku/logic/singles.h"

#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

int hidden_single_rating(const Layout& layout, int unit) {
  return layout.kind(unit) == kBox ? 12 : 15;
}

Mask digits_with_one_place(const Board& board, int unit) {
  if (!board.empty_places(unit)) return 0;
  const auto by_digit = board.places(unit);
  Mask lone = 0;
  for (int digit = 0; digit < board.size(); ++digit) {
    // Without a branch, which the processor could not predict.
    const Mask places = by_digit[digit];
    lone |= Mask((places ^ (places - 1)) > places - 1) << digit;
  }
  return lone;
}

}  // namespace

void place_hidden_singles(Board& board, int cap, std::vector<int>& placed) {
  const Layout& layout = board.layout();
  for (std::size_t known = -1; known != placed.size();) {
    known = placed.size();
    for (int unit = 0; unit < layout.unit_count(); ++unit) {
      if (hidden_single_rating(layout, unit) > cap) break;
      while (const Mask lone = digits_with_one_place(board, unit)) {
        placed.push_back(layout.cell(unit, lowest(board.places(unit, lowest(lone)))));
        board.place({placed.back(), lowest(lone)});
      }
    }
  }
}

void find_last_cells(const Board& board, int, Search& search) {
  for (int unit = 0; unit < board.layout().unit_count(); ++unit) {
    if (!is_single(board.empty_places(unit))) continue;
    Step step{"last empty cell", "last cell", 10};
    board.collect(unit, ~Mask{0}, ~Mask{0}, step.placements);
    step.units = {unit};
    if (search.offer(std::move(step))) return;
  }
}

void find_hidden_singles(const Board& board, int, Search& search) {
  const Layout& layout = board.layout();
  for (int unit = 0; unit < layout.unit_count(); ++unit) {
    for (int digit : Each{digits_with_one_place(board, unit)}) {
      const Mask places = board.places(unit, digit);
      Step step{"hidden single", "hidden single", hidden_single_rating(layout, unit)};
      step.placements = {{layout.cell(unit, lowest(places)), digit}};
      step.units = {unit};
      if (search.offer(std::move(step))) return;
    }
  }
}

void find_naked_singles(const Board& board, int, Search& search) {
  for (int cell = 0; cell < board.layout().cell_count(); ++cell) {
    if (!is_single(board.digits(cell))) continue;
    const Candidate single{cell, lowest(board.digits(cell))};
    if (search.offer({"naked single", "naked single", 23, {single}})) return;
  }
}

}  // namespace gridwright::logic
