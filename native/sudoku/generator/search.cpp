#include "sudoku/generator/search.h"

#include <algorithm>
#include <bit>

namespace gridwright::generation {
namespace {

constexpr int64_t kGuessesBetweenStopChecks = 256;

bool at_most_one(uint32_t digits) { return (digits & (digits - 1)) == 0; }

uint32_t bit_of(int digit) { return uint32_t{1} << (digit - 1); }

}  // namespace

Search::Search(int box_height, int box_width, Stop& stop)
    : size_(box_height * box_width),
      all_digits_(~Digits{0} >> (kLargestSize - size_)),
      stop_(stop),
      unit_cells_(3 * cell_count()),
      failures_(3 * size_, 1),
      stack_(cell_count() + 1),
      unit_changed_(3 * size_) {
  std::vector<int> filled(3 * size_);
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int row = cell / size_, column = cell % size_;
    const int box = row / box_height * box_height + column / box_width;
    for (int unit : {row, size_ + column, 2 * size_ + box}) {
      cell_units_.push_back(unit);
      unit_cells_[unit * size_ + filled[unit]++] = cell;
    }
  }
}

Verdict Search::fill(std::mt19937_64& random, int64_t guesses, Cells& grid) {
  grid.assign(cell_count(), 0);
  start(grid, guesses);
  favourite_ = nullptr;
  random_ = &random;
  const Verdict verdict = descend(0);
  if (verdict == Verdict::kFound) {
    for (int cell = 0; cell < cell_count(); ++cell) {
      grid[cell] = std::countr_zero(stack_[solved_depth_][cell]) + 1;
    }
  }
  return verdict;
}

Verdict Search::find_other(const Cells& clues, const Cells& solution, int cell, int64_t guesses) {
  start(clues, guesses);
  // Another solution, where there is one, mostly agrees with the known one.
  favourite_ = &solution;
  const Digits others = stack_[0][cell] & ~bit_of(solution[cell]);
  if (!others) return Verdict::kNone;
  narrow(stack_[0], cell, others);
  return descend(0);
}

void Search::start(const Cells& clues, int64_t guesses) {
  guesses_left_ = guesses;
  newly_fixed_.clear();
  Digits given[3 * kLargestSize] = {};
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (!clues[cell]) continue;
    for (int unit : units_of(cell)) given[unit] |= bit_of(clues[cell]);
  }
  stack_[0].resize(cell_count());
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (clues[cell]) {
      stack_[0][cell] = bit_of(clues[cell]);
    } else {
      const auto units = units_of(cell);
      narrow(stack_[0], cell, all_digits_ & ~(given[units[0]] | given[units[1]] | given[units[2]]));
    }
  }
}

Verdict Search::descend(size_t depth) {
  Candidates& candidates = stack_[depth];
  while (propagate(candidates)) {
    const int cell = most_constrained(candidates);
    if (cell < 0) {
      solved_depth_ = depth;
      return Verdict::kFound;
    }
    if (guesses_left_-- <= 0) return Verdict::kUndecided;
    if (guesses_left_ % kGuessesBetweenStopChecks == 0 && stop_.requested()) {
      return Verdict::kUndecided;
    }
    const Digits guess = first_try(cell, candidates[cell]);
    stack_[depth + 1] = candidates;
    narrow(stack_[depth + 1], cell, guess);
    if (const Verdict verdict = descend(depth + 1); verdict != Verdict::kNone) return verdict;
    narrow(candidates, cell, candidates[cell] & ~guess);
  }
  newly_fixed_.clear();
  std::fill(unit_changed_.begin(), unit_changed_.end(), 0);
  return Verdict::kNone;
}

// Places naked and hidden singles until there are none. False means a contradiction.
bool Search::propagate(Candidates& candidates) {
  for (bool busy = true; busy;) {
    busy = false;
    for (int unit = 0; unit < 3 * size_; ++unit) {
      while (!newly_fixed_.empty()) {
        const int cell = newly_fixed_.back();
        newly_fixed_.pop_back();
        if (!spread(candidates, cell)) return false;
        busy = true;
      }
      if (!unit_changed_[unit]) continue;
      unit_changed_[unit] = 0;
      busy = true;
      if (!place_hidden_singles(candidates, unit)) {
        ++failures_[unit];
        return false;
      }
    }
  }
  return true;
}

// Removes a fixed cell's digit from its peers.
bool Search::spread(Candidates& candidates, int cell) {
  const Digits digit = candidates[cell];
  for (int unit : units_of(cell)) {
    for (int peer : cells_of(unit)) {
      if (!(candidates[peer] & digit) || peer == cell) continue;
      if (candidates[peer] == digit) {
        ++failures_[unit];
        return false;
      }
      narrow(candidates, peer, candidates[peer] & ~digit);
    }
  }
  return true;
}

bool Search::place_hidden_singles(Candidates& candidates, int unit) {
  Digits once = 0, twice = 0, fixed = 0;
  for (int cell : cells_of(unit)) {
    const Digits digits = candidates[cell];
    twice |= once & digits;
    once |= digits;
    fixed |= at_most_one(digits) ? digits : 0;
  }
  if (once != all_digits_) return false;
  const Digits hidden = once & ~twice & ~fixed;
  if (!hidden) return true;
  for (int cell : cells_of(unit)) {
    const Digits digits = candidates[cell] & hidden;
    if (!at_most_one(digits)) return false;
    if (digits) narrow(candidates, cell, digits);
  }
  return true;
}

void Search::narrow(Candidates& candidates, int cell, Digits digits) {
  candidates[cell] = digits;
  for (int unit : units_of(cell)) unit_changed_[unit] = 1;
  if (at_most_one(digits)) newly_fixed_.push_back(cell);
}

// The open cell with the fewest candidates for the failures of its units, or -1.
int Search::most_constrained(const Candidates& candidates) const {
  int best = -1;
  int64_t best_count = 1, best_failures = 0;
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (at_most_one(candidates[cell])) continue;
    const int64_t count = std::popcount(candidates[cell]) - 1;
    int64_t failures = 0;
    for (int unit : units_of(cell)) failures += failures_[unit];
    if (count * best_failures < best_count * failures) {
      best = cell;
      best_count = count;
      best_failures = failures;
    }
  }
  return best;
}

Search::Digits Search::first_try(int cell, Digits digits) {
  if (!favourite_) {
    for (auto skipped = (*random_)() % std::popcount(digits); skipped; --skipped) {
      digits &= digits - 1;
    }
  } else if (const Digits favourite = digits & bit_of((*favourite_)[cell])) {
    return favourite;
  }
  return digits & -digits;
}

}  // namespace gridwright::generation
