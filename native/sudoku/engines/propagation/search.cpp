#include "sudoku/engines/propagation/search.h"

#include <algorithm>

namespace gridwright::propagation {

Search::Search(const Network& network, const Grid& candidates, const Grid& wanted)
    : network_(network),
      fixpoint_(network),
      branching_(network),
      wanted_(network.padded(wanted)),
      grids_(network.padded(candidates)),
      consistent_(fixpoint_.start(top())) {
  if (wanted.empty()) std::ranges::fill(wanted_, 0);
}

Search::Outcome Search::advance(int64_t pause_at) {
  while (consistent_ || open_.size() > given_away_) {
    if (work() >= pause_at) return Outcome::kPaused;
    if (!consistent_) {
      backtrack();
    } else if (const auto guess = branching_.choose(top())) {
      descend(*guess);
    } else {
      consistent_ = false;
      return Outcome::kSolution;
    }
  }
  return Outcome::kFinished;
}

std::optional<Search> Search::split() {
  if (open_.size() == given_away_) return std::nullopt;
  Search other = *this;
  other.open_.resize(++given_away_);
  other.consistent_ = false;
  return other;
}

void Search::descend(Guess guess) {
  const size_t size = network_.padded_count;
  grids_.resize(std::max(grids_.size(), (open_.size() + 2) * size));
  if (const Mask wanted = wanted_[guess.cell] & top()[guess.cell])
    guess.digits = lowest_bit(wanted);
  std::copy_n(top(), size, top() + size);
  open_.push_back(guess);
  ++guesses_;
  top()[guess.cell] &= guess.digits;
  settle(guess);
}

void Search::backtrack() {
  const Guess guess = open_.back();
  open_.pop_back();
  fixpoint_.recall(top());
  top()[guess.cell] &= ~guess.digits;
  settle(guess);
}

void Search::settle(Guess guess) {
  consistent_ = fixpoint_.settle(top());
  if (!consistent_) branching_.blame(guess, fixpoint_);
}

}  // namespace gridwright::propagation
