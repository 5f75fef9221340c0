// Chooses what to guess: the cell with the most recent conflicts for its number of candidates.
#pragma once

#include <optional>
#include <vector>

#include "sudoku/engines/propagation/fixpoint.h"

namespace gridwright::propagation {

// That the cell holds one of the digits.
struct Guess {
  Cell cell;
  Mask digits;
};

class Branching {
 public:
  explicit Branching(const Network& network);

  // Nothing if every cell is settled.
  std::optional<Guess> choose(const Mask* grid) const;
  // Learns from a conflict that followed a guess, or its opposite.
  void blame(Guess guess, const Fixpoint& fixpoint);

 private:
  const Network& network_;
  std::vector<float> weights_;
  std::array<float, kLargestSide + 1> shares_;
  float bump_ = 1;
};

}  // namespace gridwright::propagation
