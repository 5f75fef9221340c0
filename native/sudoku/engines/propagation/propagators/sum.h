// The propagators of sums that are not cages.
#pragma once

#include "sudoku/engines/propagation/grouped_sum.h"
#include "sudoku/engines/propagation/propagator.h"

namespace gridwright::propagation {

std::unique_ptr<Propagator> grouped_sum_propagator(const GroupedSum& sum, const Source& source);
std::unique_ptr<Propagator> weighted_sum_propagator(const Sum& sum);

}  // namespace gridwright::propagation
