// The candidates of a grid, by cell and by unit.
#pragma once

#include <span>
#include <vector>

#include "sudoku/logic/layout.h"
#include "sudoku/logic/step.h"

namespace gridwright::logic {

class Board {
 public:
  // Every cell is empty and may hold anything.
  explicit Board(const Layout& layout);

  void place(Candidate candidate);
  void remove(Candidate candidate);
  void apply(const Step& step);

  const Layout& layout() const { return *layout_; }
  int size() const { return layout_->size(); }
  bool solved() const { return empty_cells_ == 0; }

  // A filled cell has no candidates, and a placed digit has no places in its units.
  Mask digits(int cell) const { return digits_[cell]; }
  Mask places(int unit, int digit) const { return places_[unit * size() + digit]; }
  std::span<const Mask> places(int unit) const {
    return std::span(places_).subspan(unit * size(), size());
  }
  Mask empty_places(int unit) const { return empty_places_[unit]; }

  // The candidates of a unit's cells, by place.
  std::array<Mask, kLargestSize> digits_by_place(int unit) const;

  // These append the candidates that are there: some digits in some places of a unit, and one
  // digit in the cells that see all of `cells`.
  void collect(int unit, Mask places, Mask digits, Candidates& found) const;
  void collect_seeing(std::span<const int> cells, int digit, Candidates& found) const;

 private:
  const Layout* layout_;
  std::vector<Mask> digits_, places_, empty_places_;
  int empty_cells_;
};

}  // namespace gridwright::logic
