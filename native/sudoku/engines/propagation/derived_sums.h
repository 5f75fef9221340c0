// Sums that follow from a puzzle's own sums and from the known total of every unit.
#pragma once

#include "sudoku/engines/propagation/peers.h"

namespace gridwright::propagation {

enum class Effort { kQuick, kThorough };

// The innies and outies of runs of rows and columns, of sets of boxes and of other units; and the
// sums of neighbours that are all low or all high. Weights are 1 or -1. The tightest is first.
std::vector<Sum> derive_sums(const Constraints& constraints, const Peers& peers,
                             Effort effort = Effort::kThorough);

}  // namespace gridwright::propagation
