// Scores the boards in an array of characters, where they lie.
#pragma once

#include <cstddef>
#include <vector>

#include "boggle/game.h"

namespace gridwright::boggle {

// Each board is rows x columns strings, and each string is `characters` little-endian codes, padded
// with zeros. One row of one string is a line of board text.
struct BoardArray {
  const std::byte* data;
  size_t rows, columns, characters, character_bytes;

  size_t board_bytes() const { return rows * columns * characters * character_bytes; }
  // The board as a line of text.
  void write_line(size_t board, std::string& line) const;
};

// Fills counts and points, and returns the boards that LineReader declines.
std::vector<size_t> score_array(const Game& game, const BoardArray& array, size_t board_count,
                                int64_t* counts, int64_t* points, Stop& stop);

}  // namespace gridwright::boggle
