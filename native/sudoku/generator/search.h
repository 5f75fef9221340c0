// A backtracking search for grids of any box shape, whose effort is counted in guesses.
#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "stop.h"

namespace gridwright::generation {

constexpr int kLargestSize = 32;

// The cells in reading order: digits from 1, and 0 for a blank.
using Cells = std::vector<uint8_t>;

enum class Verdict { kFound, kNone, kUndecided };

class Search {
 public:
  Search(int box_height, int box_width, Stop& stop);

  // Completes an empty grid at random.
  Verdict fill(std::mt19937_64& random, int64_t guesses, Cells& grid);

  // Looks for a solution of `clues` that differs from `solution` in the blank cell `cell`.
  Verdict find_other(const Cells& clues, const Cells& solution, int cell, int64_t guesses);

  int cell_count() const { return size_ * size_; }

 private:
  // Bit d - 1 stands for the digit d.
  using Digits = uint32_t;
  using Candidates = std::vector<Digits>;

  void start(const Cells& clues, int64_t guesses);
  Verdict descend(size_t depth);
  bool propagate(Candidates& candidates);
  bool spread(Candidates& candidates, int cell);
  bool place_hidden_singles(Candidates& candidates, int unit);
  void narrow(Candidates& candidates, int cell, Digits digits);
  int most_constrained(const Candidates& candidates) const;
  Digits first_try(int cell, Digits digits);

  std::span<const int> cells_of(int unit) const {
    return std::span(unit_cells_).subspan(unit * size_, size_);
  }
  std::span<const int> units_of(int cell) const {
    return std::span(cell_units_).subspan(cell * 3, 3);
  }

  int size_;
  Digits all_digits_;
  Stop& stop_;
  std::vector<int> unit_cells_;
  std::vector<int> cell_units_;
  // How often each unit has ended a branch. Guessing where it fails soonest keeps proofs short.
  std::vector<int64_t> failures_;

  std::vector<Candidates> stack_;
  size_t solved_depth_ = 0;
  std::vector<int> newly_fixed_;
  std::vector<uint8_t> unit_changed_;
  int64_t guesses_left_ = 0;
  const Cells* favourite_ = nullptr;
  std::mt19937_64* random_ = nullptr;
};

}  // namespace gridwright::generation
