#include "boggle/board_array.h"

namespace gridwright::boggle {
namespace {

constexpr size_t kBoardsBetweenStopChecks = 64;

void append_character(std::string& text, uint64_t code) {
  if (code < 0x80) return text.push_back(code);
  if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) code = kReplacementCharacter;
  const int more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text.push_back(0xFF80 >> more | code >> 6 * more);
  for (int i = more - 1; i >= 0; --i) text.push_back(0x80 | (code >> 6 * i & 0x3F));
}

}  // namespace

void BoardArray::write_line(size_t board, std::string& line) const {
  const std::byte* next = data + board * board_bytes();
  const bool is_grid = rows * columns > 1;
  line.clear();
  for (size_t row = 0; row < rows; ++row) {
    for (size_t column = 0; column < columns; ++column) {
      const size_t start = line.size();
      for (size_t i = 0; i < characters; ++i) {
        uint64_t code = 0;
        for (size_t byte = 0; byte < character_bytes; ++byte) code |= uint64_t(*next++) << 8 * byte;
        // In a grid, a tile may not pass for punctuation, nor go missing.
        const bool is_punctuation =
            code != 0 && (code <= '"' || code == ',' || code == '/' || code == ';' || code == '|');
        append_character(line, is_grid && is_punctuation ? kReplacementCharacter : code);
      }
      while (line.size() > start && line.back() == '\0') line.pop_back();
      if (!is_grid) return;
      if (line.size() == start) append_character(line, kReplacementCharacter);
      if (column + 1 < columns || columns == 1) line += ',';
    }
    line += '/';
  }
}

std::vector<size_t> score_array(const Game& game, const BoardArray& array, size_t board_count,
                                int64_t* counts, int64_t* points, Stop& stop) {
  Game::Seat seat(game);
  std::vector<size_t> declined;
  std::string line;
  for (size_t board = 0; board < board_count; ++board) {
    if (board % kBoardsBetweenStopChecks == 0 && stop.requested()) break;
    array.write_line(board, line);
    if (const std::optional<Score> score = seat.score_line(line, stop)) {
      counts[board] = score->count;
      points[board] = score->points;
    } else {
      declined.push_back(board);
    }
  }
  return declined;
}

}  // namespace gridwright::boggle
