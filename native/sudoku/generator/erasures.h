// Makes a puzzle of any size: fill a grid at random, then dig clues out of it.
#pragma once

#include <cstdint>
#include <vector>

#include "stop.h"
#include "sudoku/generator/search.h"

namespace gridwright::generation {

// Cells that are removed together or not at all.
using Orbit = std::vector<int>;

// The same seed gives the same grid on every machine. It is of no use once `stop` is requested.
Cells random_grid(int box_height, int box_width, uint64_t seed, Stop& stop);

// Removes each orbit in turn, unless `guesses` fail to prove that `solution` stays the only one.
void dig(int box_height, int box_width, Cells& clues, const Cells& solution,
         const std::vector<Orbit>& orbits, int64_t guesses, Stop& stop);

}  // namespace gridwright::generation
