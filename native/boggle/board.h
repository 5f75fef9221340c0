// A board whose tiles are spelled in a word list's letters.
#pragma once

#include <vector>

#include "boggle/tile.h"

namespace gridwright::boggle {

constexpr int kHighestFactor = 3;

struct Bonus {
  uint8_t letter = 1, word = 1;  // factors
};

struct Board {
  const Tile& tile(size_t cell) const { return tiles[cells[cell]]; }

  int rows = 0, columns = 0;
  std::vector<Tile> tiles;      // the kinds of tile; some may be unused
  std::vector<uint16_t> cells;  // row by row, indexes into `tiles`
  std::vector<Bonus> bonuses;   // one for each cell, or none at all
};

}  // namespace gridwright::boggle
