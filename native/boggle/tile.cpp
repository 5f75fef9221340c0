#include "boggle/tile.h"

#include <algorithm>

namespace gridwright::boggle {

Tile make_tile(const Letters& letters, bool first_letter_will_do) {
  const auto is_foreign = [](Letter letter) { return letter >= kForeignLetter; };
  Tile tile{};
  if (letters.size() == 1 && letters[0] == kAnyLetter) {
    tile.first = kWildcard;
    tile.letter_count = 1;
    return tile;
  }
  if (letters.empty() || letters.size() > kLongestTile ||
      std::any_of(letters.begin(), letters.end(), is_foreign)) {
    if (first_letter_will_do && letters.size() > 1) return make_tile(letters.substr(0, 1));
    tile.first = kHole;
    return tile;
  }
  uint8_t* end = tile.symbols;
  for (Letter letter : letters) {
    if (first_letter_will_do && tile.letter_count == 1) tile.may_stop_after = end - tile.symbols;
    tile.letters[tile.letter_count++] = letter;
    end = write_symbols(letter, end);
  }
  tile.first = tile.symbols[0];
  tile.symbol_count = end - tile.symbols;
  return tile;
}

}  // namespace gridwright::boggle
