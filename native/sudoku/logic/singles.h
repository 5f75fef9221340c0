// Hidden singles without their steps, for a rating that they can no longer raise.
#pragma once

#include <vector>

#include "sudoku/logic/board.h"

namespace gridwright::logic {

// Places all those that are rated up to `cap`, and appends their cells. In any order they come to
// the same board.
void place_hidden_singles(Board& board, int cap, std::vector<int>& placed);

}  // namespace gridwright::logic
