// A sum whose weights are all 1 or -1, cut into groups of cells that all differ.
#pragma once

#include "sudoku/engines/propagation/peers.h"

namespace gridwright::propagation {

struct SignedGroup {
  Cells cells;
  int sign;
};

struct GroupedSum {
  std::vector<SignedGroup> groups;
  int64_t total;
};

// Whether it has terms, and they can be grouped.
bool has_plain_weights(const Sum& sum);

GroupedSum group_terms(const Sum& sum, const Peers& peers);

// How far the total is from the least or the greatest that the groups can make, whichever is
// nearer. The less there is, the sooner the sum rules digits out.
int64_t slack_of(const GroupedSum& sum, int side);

}  // namespace gridwright::propagation
