// Solving as the rating scale does: take the first technique that applies, and start again.
#pragma once

#include <climits>
#include <functional>

#include "logic/board.h"
#include "stop.h"

namespace gridwright::logic {

enum class Ending { kSolved, kEnough, kPastCap, kStopped };

struct Allowed {
  // No step is rated above this.
  int cap = INT_MAX;
  // Whether the board is known to have one solution. If not, only the cap ends a vain search.
  bool uniqueness = true;
};

// Passes each step to `take`, which returns whether it wants more. The board must have a solution.
Ending solve_by_logic(Board board, Allowed allowed, Stop& stop,
                      const std::function<bool(Step&&)>& take);

}  // namespace gridwright::logic
