#include "sudoku/logic/board.h"

#include <utility>

namespace gridwright::logic {

Board::Board(const Setting& setting)
    : setting_(&setting),
      layout_(&setting.layout),
      size_(layout_->size()),
      digits_(layout_->cell_count(), bit(size_) - 1),
      placed_(layout_->cell_count()),
      places_(layout_->unit_count() * size_, bit(size_) - 1),
      empty_places_(layout_->unit_count(), bit(size_) - 1),
      empty_cells_(layout_->cell_count()) {}

void Board::place(Candidate candidate) {
  const auto [cell, digit] = candidate;
  const Mask others = std::exchange(digits_[cell], 0);
  for (const auto [unit, own] : layout_->seats(cell)) {
    for (int other : Each{others}) places_[unit * size() + other] &= ~bit(own);
    empty_places_[unit] &= ~bit(own);
  }
  for (const Layout::Seat seat : layout_->seats(cell)) {
    for (int place : Each{places(seat.unit, digit)}) {
      remove({layout_->cell(seat.unit, place), digit});
    }
  }
  for (int peer : layout_->distant_peers(cell)) remove({peer, digit});
  placed_[cell] = bit(digit);
  --empty_cells_;
}

void Board::remove(Candidate candidate) {
  const auto [cell, digit] = candidate;
  digits_[cell] &= ~bit(digit);
  Mask* const by_unit = places_.data() + digit;
  const int stride = size();
  for (const auto [unit, place] : layout_->seats(cell)) by_unit[unit * stride] &= ~bit(place);
}

void Board::apply(const Step& step) {
  for (Candidate candidate : step.placements) place(candidate);
  for (Candidate candidate : step.eliminations) remove(candidate);
}

CellSet Board::holders(int digit) const {
  CellSet found;
  for (int cell = 0; cell < layout_->cell_count(); ++cell) {
    if (has(digits_[cell], digit)) found.add(cell);
  }
  return found;
}

std::vector<int> Board::holders(std::vector<int> among, int digit) const {
  std::erase_if(among, [&](int cell) { return !has(digits_[cell], digit); });
  return among;
}

std::array<Mask, kLargestSize> Board::digits_by_place(int unit) const {
  std::array<Mask, kLargestSize> found{};
  for (int place : Each{empty_places(unit)}) found[place] = digits_[layout_->cell(unit, place)];
  return found;
}

void Board::collect(int cell, Mask digits, Candidates& found) const {
  for (int digit : Each{digits_[cell] & digits}) found.push_back({cell, digit});
}

void Board::collect(int unit, Mask places, Mask digits, Candidates& found) const {
  for (int place : Each{places & empty_places(unit)}) {
    collect(layout_->cell(unit, place), digits, found);
  }
}

void Board::collect_seeing(std::span<const int> cells, int digit, Candidates& found) const {
  layout_->common_peers(cells).for_each([&](int cell) { collect(cell, bit(digit), found); });
}

}  // namespace gridwright::logic
