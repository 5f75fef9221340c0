// A board as chains see it. The open candidates are numbered from 0. Each lies in four choices,
// its cell and its digit's places in three units, and of each choice exactly one member is true.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/logic/board.h"

namespace gridwright::logic {

// Twice a candidate's number, plus one if it is said to be true.
using Fact = int;

constexpr Fact is_true(int candidate) { return 2 * candidate + 1; }
constexpr Fact is_false(int candidate) { return 2 * candidate; }
constexpr Fact opposite(Fact fact) { return fact ^ 1; }
constexpr bool holds(Fact fact) { return fact & 1; }
constexpr int subject(Fact fact) { return fact >> 1; }

class LinkGraph {
 public:
  static constexpr int kNoUnit = -1;

  // The members not yet ruled out. When one is left, `xored` is that one.
  struct Tally {
    std::int16_t left, xored;
  };

  explicit LinkGraph(const Board& board);

  const Board& board() const { return board_; }
  int candidate_count() const { return candidates_.size(); }
  Candidate candidate(int number) const { return candidates_[number]; }
  int number(Candidate candidate) const;

  int choice_count() const { return units_.size(); }
  // The cell comes first.
  const std::array<std::int16_t, 4>& choices_of(int candidate) const { return choices_[candidate]; }
  std::span<const std::int16_t> members(int choice) const {
    return {members_.data() + starts_[choice], members_.data() + starts_[choice + 1]};
  }
  int unit(int choice) const { return units_[choice]; }
  const std::vector<Tally>& tallies() const { return tallies_; }

 private:
  void close_choice(int unit, int slot);

  const Board& board_;
  Candidates candidates_;
  std::vector<std::int16_t> numbers_, members_;
  std::vector<std::array<std::int16_t, 4>> choices_;
  std::vector<int> starts_{0}, units_;
  std::vector<Tally> tallies_;
};

}  // namespace gridwright::logic
