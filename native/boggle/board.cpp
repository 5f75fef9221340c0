#include "boggle/board.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace gridwright::boggle {

Board make_board(int rows, int columns, std::vector<Tile> tiles,
                 const std::vector<Bonus>& bonus_of_tile, std::string_view cells) {
  Board board{rows, columns, std::move(tiles), {}, {}};
  const size_t count = size_t(rows) * columns;
  if (cells.size() == count) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(cells.data());
    board.cells.assign(bytes, bytes + count);
  } else if (cells.size() == 2 * count) {
    board.cells.resize(count);
    std::memcpy(board.cells.data(), cells.data(), cells.size());
  }
  uint16_t highest = 0;
  for (uint16_t kind : board.cells) highest = std::max(highest, kind);
  if (rows < 1 || board.cells.empty() || highest >= board.tiles.size()) {
    throw std::invalid_argument("the cells do not match the size and the tiles");
  }
  if (!bonus_of_tile.empty()) {
    for (uint16_t kind : board.cells) board.bonuses.push_back(bonus_of_tile.at(kind));
  }
  return board;
}

}  // namespace gridwright::boggle
