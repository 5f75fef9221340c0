#include "sudoku/engines/kernel/plain_lines.h"

#include "sudoku/engines/kernel/search.h"

namespace gridwright::sudoku {
namespace {

constexpr size_t kLineBytes = kCells + 1;

// With no early exit, so that the compiler vectorises it.
bool is_plain(const char* line) {
  uint8_t has_other = 0;
  for (int cell = 0; cell < kCells; cell++) {
    has_other |= (uint8_t(line[cell] - '0') > 9) & (line[cell] != '.');
  }
  return !has_other && line[kCells] == '\n';
}

bool repeats(char corner, char beside, char across) {
  return (corner > '0') & ((corner == beside) | (corner == across));
}

}  // namespace

size_t size_of_plain_lines(std::string_view text) {
  size_t size = 0;
  while (size + kLineBytes <= text.size() && is_plain(text.data() + size)) size += kLineBytes;
  return size;
}

std::vector<std::string_view> with_a_repeated_corner(std::string_view lines) {
  std::vector<std::string_view> found;
  for (; lines.size() >= kLineBytes; lines.remove_prefix(kLineBytes)) {
    if (repeats(lines[0], lines[1], lines[9]) || repeats(lines[80], lines[79], lines[71])) {
      found.push_back(lines.substr(0, kCells));
    }
  }
  return found;
}

}  // namespace gridwright::sudoku
