// A board whose tiles are spelled in a word list's letters.
#pragma once

#include <string_view>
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

// `cells` has one byte for each cell, or two in this machine's order. `bonus_of_tile` may be empty.
// Throws if the arguments do not fit together.
Board make_board(int rows, int columns, std::vector<Tile> tiles,
                 const std::vector<Bonus>& bonus_of_tile, std::string_view cells);

}  // namespace gridwright::boggle
