// Looks over plain lines, of 81 of ".0123456789" and a line feed, before the kernel gets them.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace gridwright::sudoku {

// The bytes of the plain lines with which the text starts.
size_t size_of_plain_lines(std::string_view text);

// The cells of the lines that have the same digit in their first or last cell as in one next to it.
std::vector<std::string_view> with_a_repeated_corner(std::string_view lines);

}  // namespace gridwright::sudoku
