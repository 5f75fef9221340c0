// The candidates of a grid, by cell and by unit.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "sudoku/logic/layout.h"
#include "sudoku/logic/step.h"

namespace gridwright::logic {

class Innies;

// What the setter fixed.
struct Setting {
  const Layout& layout;
  // What a variant's rules say beyond units and peers.
  std::vector<std::shared_ptr<const Clue>> clues{};
  std::shared_ptr<Innies> innies{};
  // For each cell, the digits that only its units forbid it to trade for one another: none if it
  // is given, under a clue, or the puzzle has several solutions. Uniqueness techniques need this.
  std::vector<Mask> swappable{};
};

class Board {
 public:
  // Every cell is empty and may hold anything.
  explicit Board(const Setting& setting);

  void place(Candidate candidate);
  void remove(Candidate candidate);
  void apply(const Step& step);

  const Setting& setting() const { return *setting_; }
  const Layout& layout() const { return *layout_; }
  int size() const { return size_; }
  bool solved() const { return empty_cells_ == 0; }

  // A filled cell has no candidates, and a placed digit has no places in its units.
  Mask digits(int cell) const { return digits_[cell]; }
  // The digit of a filled cell, as a set.
  Mask placed(int cell) const { return placed_[cell]; }
  Mask possible(int cell) const { return digits_[cell] | placed_[cell]; }
  Mask places(int unit, int digit) const { return places_[unit * size() + digit]; }
  std::span<const Mask> places(int unit) const {
    return std::span(places_).subspan(unit * size(), size());
  }
  Mask empty_places(int unit) const { return empty_places_[unit]; }
  bool may_swap(int cell, Mask digits) const { return !(digits & ~setting_->swappable[cell]); }

  // The cells that have this candidate.
  CellSet holders(int digit) const;
  std::vector<int> holders(std::vector<int> among, int digit) const;
  // The candidates of a unit's cells, by place.
  std::array<Mask, kLargestSize> digits_by_place(int unit) const;

  // These append the candidates that are there: some digits in a cell, some digits in some places
  // of a unit, and one digit in the cells that see all of `cells`.
  void collect(int cell, Mask digits, Candidates& found) const;
  void collect(int unit, Mask places, Mask digits, Candidates& found) const;
  void collect_seeing(std::span<const int> cells, int digit, Candidates& found) const;

 private:
  const Setting* setting_;
  const Layout* layout_;
  int size_;
  std::vector<Mask> digits_, placed_, places_, empty_places_;
  int empty_cells_;
};

}  // namespace gridwright::logic
