#include "sudoku/engines/propagation/constraints.h"

#include <algorithm>

namespace gridwright::propagation {

void Constraints::append(const Constraints& others) {
  const auto extend = [](auto& list, const auto& more) {
    list.insert(list.end(), more.begin(), more.end());
  };
  for (const Cells& cells : others.all_different) {
    // A jigsaw's rule states its regions again.
    const bool is_known =
        std::ssize(cells) == side && std::ranges::any_of(all_different, [&](const Cells& known) {
          return std::ranges::is_permutation(known, cells);
        });
    if (!is_known) all_different.push_back(cells);
  }
  extend(sums, others.sums);
  extend(pairs, others.pairs);
  extend(digit_sets, others.digit_sets);
  extend(tallies, others.tallies);
  extend(distinct_counts, others.distinct_counts);
  extend(automata, others.automata);
}

Constraints units_of(int side, int box_height) {
  Constraints units;
  units.side = side;
  units.box_height = box_height;
  units.all_different.resize((box_height ? 3 : 2) * side);
  for (Cells& unit : units.all_different) unit.reserve(side);
  for (Cell cell = 0; cell < side * side; ++cell) {
    const int row = cell / side, column = cell % side;
    units.all_different[row].push_back(cell);
    units.all_different[side + column].push_back(cell);
    if (!box_height) continue;
    const int box = row / box_height * box_height + column / (side / box_height);
    units.all_different[2 * side + box].push_back(cell);
  }
  return units;
}

Sum sum_of(std::vector<Term> terms, int64_t total) {
  std::ranges::sort(terms);
  Sum sum{{}, total};
  for (const Term& term : terms) {
    if (!sum.terms.empty() && sum.terms.back().cell == term.cell) {
      sum.terms.back().weight += term.weight;
    } else {
      sum.terms.push_back(term);
    }
  }
  std::erase_if(sum.terms, [](const Term& term) { return term.weight == 0; });
  return sum;
}

PairTable transposed(const PairTable& table) {
  PairTable turned{};
  for (int digit = 1; digit <= kLargestSide; ++digit) {
    for (Mask rest = table[digit - 1]; rest; rest &= rest - 1) {
      turned[lowest_digit(rest) - 1] |= mask_of(digit);
    }
  }
  return turned;
}

}  // namespace gridwright::propagation
