// Which cells must hold different digits.
#pragma once

#include <vector>

#include "sudoku/engines/propagation/constraints.h"

namespace gridwright::propagation {

class Peers {
 public:
  explicit Peers(const Constraints& constraints);

  // True for a cell and itself only where the constraints contradict each other.
  bool differ(Cell first, Cell second) const { return matrix_[first * cell_count_ + second]; }
  bool all_differ(const Cells& cells) const;
  const Cells& of(Cell cell) const { return lists_[cell]; }
  // The peers of every one of the cells.
  Cells common(const Cells& cells) const;
  // Cuts the cells into few groups, in each of which all differ.
  std::vector<Cells> groups(Cells cells) const;

 private:
  void part(Cell first, Cell second);
  void add_clique(const Cells& cells);
  void share_between_equals(const std::vector<Pair>& pairs);

  int cell_count_;
  std::vector<uint8_t> matrix_;
  std::vector<Cells> lists_;
  std::vector<std::vector<int>> cliques_of_;
  int clique_count_ = 0;
};

}  // namespace gridwright::propagation
