// Cells that all differ, and whose digits make one of some sets: a renban, or a killer cage.
#pragma once

#include "sudoku/engines/propagation/propagator.h"

namespace gridwright::propagation {

std::unique_ptr<Propagator> digit_sets_propagator(const DigitSets& group, const Source& source);

}  // namespace gridwright::propagation
