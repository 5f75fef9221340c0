// A digit with one place left in `units[0]`, or a cell with one digit left.
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {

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
    if (!board.empty_places(unit)) continue;
    const auto by_digit = board.places(unit);
    Mask lone = 0;
    for (int digit = 0; digit < board.size(); ++digit) {
      // Without a branch, which the processor could not predict.
      const Mask places = by_digit[digit];
      lone |= Mask((places ^ (places - 1)) > places - 1) << digit;
    }
    for (int digit : Each{lone}) {
      const Mask places = by_digit[digit];
      Step step{"hidden single", "hidden single", layout.kind(unit) == kBox ? 12 : 15};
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
