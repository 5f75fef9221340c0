// A board as alternating chains see it. A node claims a digit for one of a few cells. Of two nodes
// with a strong link at least one is true, and of two with a weak link at most one.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "sudoku/logic/board.h"

namespace gridwright::logic {

// The kinds of strong link: the two candidates of a cell, the two places of a digit in a unit, its
// two groups of places, and two digits of an almost locked set.
enum LinkKind : Mask { kInCell = 1, kInUnit = 2, kGrouped = 4, kInSet = 8 };

class Network {
 public:
  struct Link {
    int from, to;
    LinkKind kind;
    // The unit, or else the number of the set.
    int source;
  };

  struct Node {
    Claim claim;
    CellSet members;
    // The cells that have the digit, and lose it if the node is true.
    CellSet seen_by;
    std::vector<Link> links{};
    // The nodes that have a weak link with it.
    std::vector<int> same_digit{}, same_cell{};
  };

  // Cells of one unit with one more digit than there are cells. A cell with two candidates is the
  // smallest. It has a node for each digit.
  struct Set {
    std::vector<int> cells;
    Mask digits;
    std::array<int, kLargestSize> nodes;
  };

  using Path = std::vector<const Link*>;

  Network(const Board& board, Mask kinds);

  int size() const { return nodes_.size(); }
  const Node& operator[](int node) const { return nodes_[node]; }
  const std::vector<Set>& sets() const { return sets_; }
  bool clash(int one, int other) const;

  // Appends the candidates that are false if either node is true.
  void collect_common(int one, int other, Candidates& found) const;
  // What is false if the last link's end clashes with the first one's start, to close a loop.
  Candidates loop_eliminations(const Path& path) const;
  StrongLink described(const Link& link) const;
  // The cells of its sets and groups beyond one for each, which make a path harder to see.
  int bulk(const Path& path) const;

 private:
  int node_of(int digit, std::vector<int> cells);
  void add_set(std::vector<int> cells, Mask digits);
  void add_unit_links(int unit, Mask kinds);
  void add_large_sets();
  void add_weak_links();

  const Board& board_;
  std::vector<CellSet> holders_;
  std::vector<Node> nodes_;
  std::map<std::pair<int, std::vector<int>>, int> numbers_;
  std::vector<Set> sets_;
};

}  // namespace gridwright::logic
