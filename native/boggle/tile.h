// A tile, as the kernels see it.
#pragma once

#include <cstdint>

#include "boggle/letters.h"
#include "boggle/node.h"

namespace gridwright::boggle {

constexpr int kLongestTile = 8;
// Two values of Tile::first that are not symbols.
constexpr uint8_t kWildcard = 30;
constexpr uint8_t kHole = 31;

struct Tile {
  uint8_t first;  // its first symbol, kWildcard or kHole
  uint8_t symbol_count, letter_count;
  uint8_t may_stop_after;  // a Q that is Q or Qu at will: the symbols in its Q; else 0
  uint8_t symbols[kLongestTile * kMostSymbolsInLetter];
  Letter letters[kLongestTile];
};

// No letters, or a foreign one, make a hole; kAnyLetter alone makes a wildcard. With
// `first_letter_will_do`, the tile also spells its first letter alone.
Tile make_tile(const Letters& letters, bool first_letter_will_do = false);

// Given the node that a tile's first symbol leads to, calls arrive(node) wherever the tile can end.
template <typename Arrive>
static inline void finish_tile(const Node* nodes, const Tile& tile, uint32_t node, Arrive arrive) {
  for (int taken = 1; taken < tile.symbol_count; ++taken) {
    if (taken == tile.may_stop_after) arrive(node);
    node = child_of(nodes[node], tile.symbols[taken]);
    if (node == kRoot) return;
  }
  arrive(node);
}

}  // namespace gridwright::boggle
