// Random 9x9 puzzles with one solution and no clue to spare.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sudoku/engines/kernel/search.h"

namespace gridwright::sudoku {

// A label below 81 for each cell. Cells with the same label are kept or erased together.
using Orbits = std::array<uint8_t, kCells>;

// Makes the puzzles numbered from `first` in the endless series of this seed, as 81 numbers each.
// Only verdicts of the search are used, so the instruction set makes no difference.
// Returns false if it was stopped.
bool make_minimal_puzzles(uint64_t seed, uint64_t first, size_t count, const Orbits& orbits,
                          uint8_t* puzzles, uint8_t* solutions, Search& search, Stop& stop);

}  // namespace gridwright::sudoku
