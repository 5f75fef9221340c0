// A word that is on the board.
#pragma once

#include <cstdint>

namespace gridwright::boggle {

struct Find {
  uint32_t word;         // its node in the trie
  uint32_t first_place;  // none of its paths starts before this place of the Layout
};

}  // namespace gridwright::boggle
