// A puzzle's rules as plain values: the twins of those in sudoku/model/constraints.py.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sudoku/engines/propagation/digits.h"

namespace gridwright::propagation {

// Cells are numbered from 0 in reading order.
using Cell = uint16_t;
using Cells = std::vector<Cell>;

struct Term {
  Cell cell;
  int64_t weight;

  auto operator<=>(const Term&) const = default;
};

// The terms are in the order of their cells. No cell comes twice, and no weight is 0.
struct Sum {
  std::vector<Term> terms;
  int64_t total;

  auto operator<=>(const Sum&) const = default;
};

// For each digit of one cell, the digits that it allows in another.
using PairTable = std::array<Mask, kLargestSide>;

struct Pair {
  Cell first;
  Cell second;
  PairTable allowed;
};

struct DigitSets {
  Cells cells;
  std::vector<Mask> sets;
};

struct Fact {
  Cell cell;
  Mask digits;
};

struct Tally {
  std::vector<Fact> facts;
  std::vector<int> counts;
};

struct DistinctCount {
  Cell counter;
  Cells counted;
};

struct Move {
  int state;
  int digit;
  int next_state;
};

struct Automaton {
  Cells cells;
  std::vector<std::vector<Move>> layers;
};

struct Constraints {
  int side = 0;
  // The height of the boxes, or 0 where they are not rectangles.
  int box_height = 0;
  // The rows, the columns and the boxes come first, in that order, each with its cells in order.
  std::vector<Cells> all_different;
  std::vector<Sum> sums;
  std::vector<Pair> pairs;
  std::vector<DigitSets> digit_sets;
  std::vector<Tally> tallies;
  std::vector<DistinctCount> distinct_counts;
  std::vector<Automaton> automata;

  int cell_count() const { return side * side; }
  void append(const Constraints& others);
};

// The rows and columns, and the boxes if they have a height.
Constraints units_of(int side, int box_height);

// The sum in its normal form, from terms in any order.
Sum sum_of(std::vector<Term> terms, int64_t total);

// The same table, seen from the second cell.
PairTable transposed(const PairTable& table);

}  // namespace gridwright::propagation
