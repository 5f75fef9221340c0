// A depth-first search for every solution, which can be paused and split. It knows no rule.
#pragma once

#include <optional>
#include <vector>

#include "sudoku/engines/propagation/branching.h"

namespace gridwright::propagation {

class Search {
 public:
  enum class Outcome { kSolution, kPaused, kFinished };

  Search(const Network& network, const Grid& candidates, const Grid& wanted = {});

  // Goes on to the next solution, or until `work` comes to `pause_at`.
  Outcome advance(int64_t pause_at);
  // Gives a part of what is left to a new search, if it can.
  std::optional<Search> split();

  // The solution, after `advance` has found one.
  const Mask* grid() const { return &grids_[open_.size() * network_.padded_count]; }
  int64_t work() const { return fixpoint_.work(); }
  int64_t guesses() const { return guesses_; }

 private:
  Mask* top() { return &grids_[open_.size() * network_.padded_count]; }
  void descend(Guess guess);
  void backtrack();
  void settle(Guess guess);

  const Network& network_;
  Fixpoint fixpoint_;
  Branching branching_;
  Grid wanted_;
  // The grid before each open guess, and then the current one.
  std::vector<Mask> grids_;
  std::vector<Guess> open_;
  // The opposites of this many of the first guesses belong to other searches.
  size_t given_away_ = 0;
  bool consistent_;
  int64_t guesses_ = 0;
};

}  // namespace gridwright::propagation
