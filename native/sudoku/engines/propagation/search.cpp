#include "sudoku/engines/propagation/search.h"

#include <algorithm>
#include <utility>

namespace gridwright::propagation {
namespace {

// It takes about as long as it does to compile the thorough network.
constexpr int64_t kWorkBeforeRestart = 400'000;
constexpr double kGrowthOfRestarts = 2;
constexpr int kGuessesBetweenReviews = 64;
// With so many solutions since the last restart, another would only cost time.
constexpr int kCommonSolutions = 100;

}  // namespace

Search::Search(const Compilation& compilation, const Grid& candidates, const Grid& wanted)
    : compilation_(&compilation),
      network_(&compilation.quick()),
      fixpoint_(*network_),
      branching_(*network_),
      wanted_(wanted),
      grids_(network_->padded(candidates)),
      consistent_(fixpoint_.start(top())),
      next_restart_(kWorkBeforeRestart) {
  wanted_.resize(network_->cell_count);
}

Search::Outcome Search::advance(int64_t pause_at) {
  while (consistent_ || open_.size() > given_away_) {
    if (work() >= pause_at) return Outcome::kPaused;
    if (!consistent_) {
      backtrack();
    } else if (work() >= next_restart_) {
      restart();
    } else if (const auto guess = branching_.choose(top())) {
      descend(*guess);
    } else {
      consistent_ = false;
      ++solutions_;
      return Outcome::kSolution;
    }
  }
  return Outcome::kFinished;
}

std::optional<Search> Search::split() {
  if (open_.size() == given_away_) return std::nullopt;
  // The other search backtracks into the opposite of the first open guess, and goes no higher.
  Search other = *this;
  other.open_.resize(++given_away_);
  other.consistent_ = false;
  return other;
}

double Search::outlook() const { return std::min(earlier_outlook_, forecast()); }

// From the share of the tree that is done, if all the ways of a guess are alike.
double Search::forecast() const {
  double done = 0, share = 1;
  for (const auto& [guess, used_up] : path_) {
    const double part = share / guess.ways;
    done += used_up ? part : 0;
    share = used_up ? share - part : part;
  }
  return done > 0 ? (work() - last_restart_) / done : std::numeric_limits<double>::infinity();
}

void Search::descend(Guess guess) {
  const size_t size = network_->padded_count;
  grids_.resize(std::max(grids_.size(), (open_.size() + 2) * size));
  if (const Mask wanted = wanted_[guess.cell] & top()[guess.cell]) guess.digit = lowest_bit(wanted);
  std::copy_n(top(), size, top() + size);
  open_.push_back(path_.size());
  path_.push_back({guess, false});
  own_work_ += size;
  if (++guesses_ % kGuessesBetweenReviews == 0) fixpoint_.review();
  top()[guess.cell] = guess.digit;
  settle();
}

void Search::backtrack() {
  path_.resize(open_.back() + 1);
  open_.pop_back();
  auto& [guess, used_up] = path_.back();
  used_up = true;
  fixpoint_.recall(top());
  top()[guess.cell] &= ~guess.digit;
  settle();
}

void Search::settle() {
  explored_.narrow(top());
  do {
    consistent_ = fixpoint_.settle(top());
  } while (consistent_ && explored_.narrow(top()));
  if (!consistent_) branching_.blame(fixpoint_);
}

void Search::restart() {
  const bool is_due = solutions_ - solutions_at_restart_ < kCommonSolutions && given_away_ == 0;
  next_restart_ *= kGrowthOfRestarts;
  solutions_at_restart_ = solutions_;
  if (!is_due) return;
  earlier_outlook_ = forecast();
  last_restart_ = work();
  explored_.add(std::exchange(path_, {}));
  open_.clear();
  if (const Network* thorough = &compilation_->thorough(); thorough != network_) {
    network_ = thorough;
    own_work_ = work();
    fixpoint_ = Fixpoint(*network_);
    branching_ = Branching(*network_);
    consistent_ = fixpoint_.start(top());
    // It may have solved the grid at once, to a solution that was found before.
    if (consistent_) settle();
  } else {
    fixpoint_.recall(top());
  }
}

}  // namespace gridwright::propagation
