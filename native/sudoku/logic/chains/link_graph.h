// A board as chains see it. The open candidates are numbered from 0. Each lies in several
// choices, its cell and its digit's places in each of its units, and of each choice exactly one
// member is true. Its rivals are the same digit in the peers that share no unit with it.
#pragma once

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
  std::span<const std::int16_t> choices_of(int candidate) const { return choices_[candidate]; }
  std::span<const std::int16_t> rivals(int candidate) const { return rivals_[candidate]; }
  std::span<const std::int16_t> members(int choice) const { return members_[choice]; }
  int unit(int choice) const { return units_[choice]; }
  const std::vector<Tally>& tallies() const { return tallies_; }

 private:
  // Many short lists in one block of memory.
  class Lists {
   public:
    void add(int member) { members_.push_back(member); }
    bool is_open() const { return starts_.back() < std::ssize(members_); }
    void close() { starts_.push_back(members_.size()); }
    std::span<const std::int16_t> operator[](int list) const {
      return {members_.data() + starts_[list], members_.data() + starts_[list + 1]};
    }

   private:
    std::vector<std::int16_t> members_;
    std::vector<int> starts_{0};
  };

  bool is_settled(int cell) const;
  int close_choice(int unit);

  const Board& board_;
  Candidates candidates_;
  std::vector<std::int16_t> numbers_;
  Lists members_, choices_, rivals_;
  std::vector<int> units_;
  std::vector<Tally> tallies_;
};

}  // namespace gridwright::logic
