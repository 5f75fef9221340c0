#include "sudoku/engines/propagation/peers.h"

#include <algorithm>
#include <numeric>

namespace gridwright::propagation {
namespace {

bool allows_a_repeat(const PairTable& table) {
  for (int digit = 1; digit <= kLargestSide; ++digit) {
    if (table[digit - 1] & mask_of(digit)) return true;
  }
  return false;
}

bool allows_only_repeats(const PairTable& table) {
  for (int digit = 1; digit <= kLargestSide; ++digit) {
    if (table[digit - 1] & ~mask_of(digit)) return false;
  }
  return true;
}

}  // namespace

Peers::Peers(const Constraints& constraints)
    : cell_count_(constraints.cell_count()),
      matrix_(cell_count_ * cell_count_),
      lists_(cell_count_),
      cliques_of_(cell_count_) {
  for (const Cells& cells : constraints.all_different) add_clique(cells);
  for (const DigitSets& group : constraints.digit_sets) add_clique(group.cells);
  for (const Pair& pair : constraints.pairs) {
    if (!allows_a_repeat(pair.allowed)) part(pair.first, pair.second);
  }
  share_between_equals(constraints.pairs);
  Cells found(cell_count_);
  for (Cell cell = 0; cell < cell_count_; ++cell) {
    int count = 0;
    for (Cell other = 0; other < cell_count_; ++other) {
      found[count] = other;
      count += differ(cell, other);
    }
    lists_[cell].assign(found.begin(), found.begin() + count);
  }
}

bool Peers::all_differ(const Cells& cells) const {
  for (size_t i = 0; i < cells.size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      if (!differ(cells[i], cells[j])) return false;
    }
  }
  return true;
}

Cells Peers::common(const Cells& cells) const {
  if (cells.empty()) return {};
  Cells shared = of(cells.front());
  for (Cell cell : cells) std::erase_if(shared, [&](Cell peer) { return !differ(cell, peer); });
  return shared;
}

std::vector<Cells> Peers::groups(Cells cells) const {
  if (all_differ(cells)) return {std::move(cells)};
  std::vector<Cells> groups;
  std::vector<int> members(clique_count_);
  for (Cell cell : cells) {
    for (int clique : cliques_of_[cell]) ++members[clique];
  }
  while (!cells.empty()) {
    const int fullest = std::ranges::max_element(members) - members.begin();
    Cells& group = groups.emplace_back();
    group.reserve(cells.size());
    const auto take = [&](auto belongs) {
      std::erase_if(cells, [&](Cell cell) {
        if (!belongs(cell)) return false;
        for (int clique : cliques_of_[cell]) --members[clique];
        group.push_back(cell);
        return true;
      });
    };
    take([&](Cell cell) { return std::ranges::count(cliques_of_[cell], fullest) > 0; });
    take([&](Cell cell) {
      return std::ranges::all_of(group, [&](Cell member) { return differ(cell, member); });
    });
  }
  return groups;
}

void Peers::part(Cell first, Cell second) {
  matrix_[first * cell_count_ + second] = matrix_[second * cell_count_ + first] = true;
}

void Peers::add_clique(const Cells& cells) {
  for (size_t i = 0; i < cells.size(); ++i) {
    for (size_t j = 0; j < i; ++j) part(cells[i], cells[j]);
    cliques_of_[cells[i]].push_back(clique_count_);
  }
  ++clique_count_;
}

// Cells that hold the same digit, as on a palindrome, have the same peers.
void Peers::share_between_equals(const std::vector<Pair>& pairs) {
  Cells leader(cell_count_);
  std::iota(leader.begin(), leader.end(), 0);
  bool any_equal = false;
  for (const Pair& pair : pairs) {
    if (!allows_only_repeats(pair.allowed)) continue;
    std::ranges::replace(leader, Cell{leader[pair.first]}, Cell{leader[pair.second]});
    any_equal = true;
  }
  if (!any_equal) return;
  for (Cell cell = 0; cell < cell_count_; ++cell) {
    for (Cell other = 0; other <= cell; ++other) {
      if (differ(cell, other)) part(leader[cell], leader[other]);
    }
  }
  for (Cell cell = 0; cell < cell_count_; ++cell) {
    for (Cell other = 0; other <= cell; ++other) {
      if (differ(leader[cell], leader[other])) part(cell, other);
    }
  }
}

}  // namespace gridwright::propagation
