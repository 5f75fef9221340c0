// Looks over plain lines, of 81 of ".0123456789" and a line feed, before the kernel gets them.
#pragma once

#include <cstddef>
#include <string_view>

namespace gridwright::sudoku {

// The bytes of the plain lines with which the text starts.
size_t size_of_plain_lines(std::string_view text);

// Whether some line has the same digit in its first or last cell as in a cell next to that.
bool repeats_a_corner(std::string_view lines);

}  // namespace gridwright::sudoku
