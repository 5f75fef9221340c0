#include "sudoku/logic/board.h"

namespace gridwright::logic {

Board::Board(const Layout& layout)
    : layout_(&layout),
      digits_(layout.cell_count(), bit(size()) - 1),
      places_(layout.unit_count() * size(), bit(size()) - 1),
      empty_places_(layout.unit_count(), bit(size()) - 1),
      empty_cells_(layout.cell_count()) {}

void Board::place(Candidate candidate) {
  const auto [cell, digit] = candidate;
  for (int other : Each{digits_[cell]}) remove({cell, other});
  for (int kind : {kBox, kColumn, kRow}) {
    const int unit = layout_->units_of(cell)[kind];
    for (int place : Each{places(unit, digit)}) remove({layout_->cell(unit, place), digit});
    empty_places_[unit] &= ~bit(layout_->place(cell, kind));
  }
  --empty_cells_;
}

void Board::remove(Candidate candidate) {
  const auto [cell, digit] = candidate;
  digits_[cell] &= ~bit(digit);
  for (int kind : {kBox, kColumn, kRow}) {
    places_[layout_->units_of(cell)[kind] * size() + digit] &= ~bit(layout_->place(cell, kind));
  }
}

void Board::apply(const Step& step) {
  for (Candidate candidate : step.placements) place(candidate);
  for (Candidate candidate : step.eliminations) remove(candidate);
}

std::array<Mask, kLargestSize> Board::digits_by_place(int unit) const {
  std::array<Mask, kLargestSize> found{};
  for (int place : Each{empty_places(unit)}) found[place] = digits_[layout_->cell(unit, place)];
  return found;
}

void Board::collect(int unit, Mask places, Mask digits, Candidates& found) const {
  for (int place : Each{places & empty_places(unit)}) {
    const int cell = layout_->cell(unit, place);
    for (int digit : Each{digits_[cell] & digits}) found.push_back({cell, digit});
  }
}

void Board::collect_seeing(std::span<const int> cells, int digit, Candidates& found) const {
  CellSet seeing = layout_->peers(cells[0]);
  for (int cell : cells.subspan(1)) seeing = seeing & layout_->peers(cell);
  seeing.for_each([&](int cell) {
    if (has(digits_[cell], digit)) found.push_back({cell, digit});
  });
}

}  // namespace gridwright::logic
