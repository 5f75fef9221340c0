// Picks the propagator that suits each sum.
#include "sudoku/engines/propagation/propagators/sum.h"

#include "sudoku/engines/propagation/propagators/digit_sets.h"

namespace gridwright::propagation {
namespace {

// With more sets than this, the bounds of a cage say nearly as much as its sets, and much sooner.
constexpr size_t kMostSets = 64;

// Adds to `sets` each way to extend `chosen` by `size` digits up to `highest` with this total.
void list_sets(Mask chosen, int size, int highest, int64_t total, std::vector<Mask>& sets) {
  const int least = size * (size + 1) / 2;
  const int most = least + size * (highest - size);
  if (size > highest || total < least || total > most || sets.size() > kMostSets) return;
  if (size == 0) return sets.push_back(chosen);
  list_sets(chosen | mask_of(highest), size - 1, highest - 1, total - highest, sets);
  list_sets(chosen, size, highest - 1, total, sets);
}

std::unique_ptr<Propagator> sum_propagator(const Sum& sum, const Source& source) {
  const int side = source.constraints.side;
  if (!has_plain_weights(sum)) return weighted_sum_propagator(sum);
  const GroupedSum grouped = group_terms(sum, source.peers);
  if (grouped.groups.size() == 1) {
    const SignedGroup& only = grouped.groups.front();
    DigitSets cage{only.cells, {}};
    list_sets(0, only.cells.size(), side, only.sign * sum.total, cage.sets);
    if (!cage.sets.empty() && cage.sets.size() <= kMostSets) {
      return digit_sets_propagator(cage, source);
    }
  }
  return grouped_sum_propagator(grouped, source);
}

}  // namespace

void add_sums(const Source& source, Propagators& propagators) {
  for (const Sum& sum : source.constraints.sums) propagators.push_back(sum_propagator(sum, source));
  for (const Sum& sum : source.derived_sums) {
    propagators.push_back(sum_propagator(sum, source));
    propagators.back()->implied = true;
  }
}

}  // namespace gridwright::propagation
