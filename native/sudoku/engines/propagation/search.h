// A depth-first search for every solution, which can be paused and split. It knows no rule.
//
// Its first guesses are blind, so it restarts at growing intervals, until solutions are common.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "sudoku/engines/propagation/branching.h"
#include "sudoku/engines/propagation/compilation.h"
#include "sudoku/engines/propagation/explored.h"

namespace gridwright::propagation {

class Search {
 public:
  enum class Outcome { kSolution, kPaused, kFinished };

  // It tries the `wanted` digits first, if there are any.
  Search(const Compilation& compilation, const Grid& candidates, const Grid& wanted = {});

  // Goes on to the next solution, or until `work` comes to `pause_at`.
  Outcome advance(int64_t pause_at);
  // Gives a part of what is left to a new search, if it can.
  std::optional<Search> split();

  const Network& network() const { return *network_; }
  // The solution, after `advance` has found one.
  const Mask* grid() const { return &grids_[open_.size() * network_->padded_count]; }
  int64_t work() const { return own_work_ + fixpoint_.work(); }
  // A rough forecast of the work that the whole tree takes.
  double outlook() const;

 private:
  Mask* top() { return &grids_[open_.size() * network_->padded_count]; }
  void descend(Guess guess);
  void backtrack();
  void settle();
  void restart();
  double forecast() const;

  const Compilation* compilation_;
  const Network* network_;
  Fixpoint fixpoint_;
  Branching branching_;
  Explored explored_;
  Grid wanted_;
  // The grid before each open guess, and then the current one.
  std::vector<Mask> grids_;
  Path path_;
  // The steps of the path whose opposites are still to be searched.
  std::vector<int> open_;
  // The opposites of this many of the first of those belong to other searches.
  size_t given_away_ = 0;
  bool consistent_;
  int64_t guesses_ = 0;
  int64_t own_work_ = 0;
  int64_t last_restart_ = 0;
  double next_restart_;
  int64_t solutions_ = 0;
  int64_t solutions_at_restart_ = 0;
  double earlier_outlook_ = std::numeric_limits<double>::infinity();
};

}  // namespace gridwright::propagation
