// Every technique has one shape: it offers the steps that it sees on a board to a search.
// `order` is the size of a set, fish or wing, or the level of a dynamic chain.
#pragma once

#include "sudoku/logic/board.h"
#include "sudoku/logic/search.h"

namespace gridwright::logic {

using Finder = void(const Board& board, int order, Search& search);

Finder find_last_cells, find_hidden_singles, find_naked_singles;
Finder find_intersections, find_direct_intersections;
Finder find_naked_sets, find_hidden_sets, find_direct_hidden_sets;
Finder find_fish, find_strong_link_fish;
Finder find_pivot_wings, find_set_wings;
Finder find_unique_loops, find_bugs;
Finder find_aligned_exclusions;
Finder find_plain_chains, find_nishio, find_multiple_chains, find_dynamic_chains;

}  // namespace gridwright::logic
