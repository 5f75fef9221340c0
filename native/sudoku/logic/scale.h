// Solving as the rating scale does: take the first technique that applies, and start again.
#pragma once

#include <climits>
#include <functional>

#include "stop.h"
#include "sudoku/logic/board.h"

namespace gridwright::logic {

enum class Ending { kSolved, kEnough, kPastCap, kStopped };

constexpr int kNoCap = INT_MAX;

// Passes each step to `take`, which returns whether it wants more. No step is rated above `cap`.
// The board must have exactly one solution.
Ending solve_by_logic(Board board, int cap, Stop& stop, const std::function<bool(Step&&)>& take);

}  // namespace gridwright::logic
