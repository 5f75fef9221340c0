#include "sudoku/engines/propagation/network.h"

#include "sudoku/engines/propagation/vectors.h"

namespace gridwright::propagation {
namespace {

constexpr std::array kPropagatorMakers = {
    add_pairs,   add_digit_sets,      add_sums,     add_all_different, add_bands, add_leftovers,
    add_tallies, add_distinct_counts, add_automata,
};

int rounded_up(int number, int step) { return (number + step - 1) / step * step; }

}  // namespace

Network::Network(const Constraints& constraints, Effort effort)
    : side(constraints.side),
      cell_count(constraints.cell_count()),
      padded_count(rounded_up(cell_count, kBlockCells)),
      peers(constraints),
      units_of_cell(cell_count),
      derived_sums(derive_sums(constraints, peers, effort)) {
  for (const Cells& cells : constraints.all_different) {
    if (std::ssize(cells) != side) continue;
    for (Cell cell : cells) units_of_cell[cell].push_back(units.size());
    units.push_back(cells);
  }
  Propagators made;
  for (const auto add : kPropagatorMakers) add({constraints, peers, derived_sums}, made);

  first_word[0] = 0;
  for (int stage = 0; stage < kStageCount; ++stage) {
    for (auto& propagator : made) {
      if (propagator && propagator->stage == Stage(stage)) slots.push_back(std::move(propagator));
    }
    slots.resize(rounded_up(slots.size(), 64));
    first_word[stage + 1] = slots.size() / 64;
  }
  word_count = rounded_up(first_word.back(), 4);
  watchers.resize(cell_count * word_count);
  for (size_t slot = 0; slot < slots.size(); ++slot) {
    if (!slots[slot]) continue;
    for (Cell cell : slots[slot]->cells) {
      watchers[cell * word_count + slot / 64] |= uint64_t{1} << slot % 64;
    }
  }
}

Grid Network::padded(Grid candidates) const {
  candidates.resize(padded_count, 1);
  return candidates;
}

}  // namespace gridwright::propagation
