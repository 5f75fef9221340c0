// Chooses what to guess, by where the recent conflicts have been.
//
// A conflict is blamed on all the digits that were placed on the way to it. Blaming only the guess
// makes the tree of a hard puzzle ten times larger.
#pragma once

#include <optional>
#include <vector>

#include "sudoku/engines/propagation/fixpoint.h"

namespace gridwright::propagation {

struct Guess {
  Cell cell;
  Mask digit;
  // How many ways there were to choose from, this one among them.
  int ways;
};

class Branching {
 public:
  explicit Branching(const Network& network);

  // The cell with the most blame for its number of candidates, or else a digit with two places in
  // a unit, if one of those has more. Nothing if every cell is settled.
  std::optional<Guess> choose(const Mask* grid);
  // Learns from the conflict that the fixpoint has just met.
  void blame(const Fixpoint& fixpoint);

 private:
  int list_open_cells(const Mask* grid);
  Mask digits_with_two_places(Cell cell, const Mask* grid);

  const Network* network_;
  std::vector<float> cell_blame_;
  std::array<float, kLargestSide> digit_blame_{};
  // It grows, so that older conflicts count for less.
  float next_blame_ = 1;
  Cells open_cells_;
  // For each unit, its digits with two places, once `choose` has needed them.
  std::vector<Mask> twice_in_unit_;
};

}  // namespace gridwright::propagation
