#include "sudoku/engines/propagation/grouped_sum.h"

#include <algorithm>

namespace gridwright::propagation {

bool has_plain_weights(const Sum& sum) {
  const auto is_plain = [](const Term& term) { return term.weight == 1 || term.weight == -1; };
  return !sum.terms.empty() && std::ranges::all_of(sum.terms, is_plain);
}

GroupedSum group_terms(const Sum& sum, const Peers& peers) {
  GroupedSum grouped{{}, sum.total};
  for (int sign : {1, -1}) {
    Cells cells;
    cells.reserve(sum.terms.size());
    for (const Term& term : sum.terms) {
      if (term.weight == sign) cells.push_back(term.cell);
    }
    if (cells.empty()) continue;
    for (Cells& group : peers.groups(std::move(cells))) {
      grouped.groups.push_back({std::move(group), sign});
    }
  }
  return grouped;
}

int64_t slack_of(const GroupedSum& sum, int side) {
  int64_t least = 0, most = 0;
  for (const auto& [cells, sign] : sum.groups) {
    const int size = cells.size();
    const int low = size * (size + 1) / 2;
    const int high = low + size * (side - size);
    least += sign > 0 ? low : -high;
    most += sign > 0 ? high : -low;
  }
  return std::min(sum.total - least, most - sum.total);
}

}  // namespace gridwright::propagation
