#include "boggle/path_text.h"

#include <algorithm>
#include <charconv>

namespace gridwright::boggle {

std::string path_as_json(std::span<const uint32_t> places, const Layout& layout) {
  constexpr int kMostDigits = 10;
  char text[2 + kLongestWord * (2 * kMostDigits + sizeof ", [, ]")];
  char* end = text;
  const auto write = [&](std::string_view piece) {
    end = std::copy(piece.begin(), piece.end(), end);
  };
  write("[");
  for (uint32_t place : places) {
    write(end == text + 1 ? "[" : ", [");
    end = std::to_chars(end, end + kMostDigits, layout.row(place)).ptr;
    write(", ");
    end = std::to_chars(end, end + kMostDigits, layout.column(place)).ptr;
    write("]");
  }
  write("]");
  return {text, end};
}

}  // namespace gridwright::boggle
