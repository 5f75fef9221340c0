// The reduced formula of a grid without variant rules, made smaller before a solver sees it.
//
// A choice is a digit that the clues leave open in a cell. It is in four groups: those of its cell,
// and of its digit in a row, a column and a box. The formula says that each group has exactly one
// true choice. Two steps simplify it, and neither guesses or changes the solutions:
//
//   subsumption   If all of one group lies in another, the rest of that other is false. For a group
//                 of one choice, this is unit propagation.
//   equivalence   The choices of a group of two are each other's negation, so they share a
//                 variable. So do two literals that share a group if their negations share one
//                 too. If a group then has one literal twice, it is false. If it has a literal
//                 and its negation, all the others are false.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "stop.h"

namespace gridwright::sudoku {

class Simplifier {
 public:
  using Rows = std::vector<std::vector<uint16_t>>;

  Simplifier(int box_height, int box_width, const Rows& clues);

  // Lets the cell hold the digit, unless a clue rules that out. Call it once for each such pair.
  void allow(int row, int column, int digit);
  size_t choices() const { return choices_.size(); }

  // False if it was stopped. What follows may be asked only after it has finished.
  bool simplify(Stop& stop);

  int variables() const { return variables_; }
  // Exactly one literal of each holds. A contradiction is one empty group.
  const std::vector<std::vector<int>>& groups() const { return groups_; }

  // The digits, in reading order, of a model that has variable v, or its negative, at index v - 1.
  // `blocking_clause` gets the clause that rules out this grid and no other.
  std::vector<uint16_t> read(const std::vector<int>& model,
                             std::vector<int>& blocking_clause) const;

 private:
  using Index = uint32_t;
  using Groups = std::array<Index, 4>;

  struct Choice {
    Groups groups;  // the first is its cell
    uint16_t digit;
    bool open = true;
    int literal = 0;  // 0 if it is the only choice of its cell
  };

  struct Group {
    Index start = 0;
    uint16_t size = 0;
    bool has_clue = false;
    bool queued = false;
  };

  Groups groups_of(int row, int column, int digit) const;
  std::span<Index> members(Index group);
  void list_members();
  void enqueue(Index group);
  void eliminate(Index choice);
  void subsume(Index group);
  bool is_within(Index group, int kind);
  void make_opposite(Index first, Index second);
  void join_pairs();
  void join_opposites();
  Index representative(Index literal);
  void eliminate_repeats();
  void write_groups();

  int box_height_, box_width_, side_;
  std::vector<uint16_t> clues_;
  bool contradicts_ = false;
  std::vector<Choice> choices_;
  std::vector<Group> all_groups_;
  std::vector<Index> members_;
  std::vector<Index> queue_;
  // Union-find over literals: 2c says that choice c is true, and 2c + 1 that it is false.
  std::vector<Index> parent_;
  int variables_ = 0;
  std::vector<std::vector<int>> groups_;
};

}  // namespace gridwright::sudoku
