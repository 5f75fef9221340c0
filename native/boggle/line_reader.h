// Reads the ordinary forms of a board on one line, for scoring many.
//
// Python's formats/board_rows.py is the authority. This takes only lines that it reads in the same
// way, and declines the rest: whatever is unusual, ambiguous or wrong.
#pragma once

#include <array>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "boggle/board.h"
#include "boggle/letter_map.h"

namespace gridwright::boggle {

struct LineFormat {
  LetterMap folding;
  Tile lone_q;
  int rows = 0, columns = 0;  // 0 where the line alone must tell
};

class LineReader {
 public:
  // The format must outlive the reader.
  explicit LineReader(const LineFormat& format);

  // Null if it declines. The board lasts until the next call.
  const Board* read(std::string_view line);

 private:
  // A stretch of the line between slashes.
  struct Row {
    size_t tiles = 0;
    size_t pairs = 0;  // each a q and a u, run together, that may be one tile
  };

  bool read_plain_row(std::string_view text, Row& row);
  bool read_row(std::string_view text, Row& row);
  int kind_of(std::string_view tile);
  int new_kind(std::string_view tile);
  bool shape_single_row(Row row);
  bool shape_rows();
  void join_pairs(size_t start, Row row);

  const LineFormat& format_;
  Board board_;
  std::array<int, 128> ascii_kinds_;
  std::unordered_map<std::string, int> other_kinds_;
  int q_, u_, qu_;
  std::vector<Row> rows_;
};

}  // namespace gridwright::boggle
