// The kernel for small boards: every path at once, breadth first.
#pragma once

#include <cstddef>

#include "boggle/tile.h"
#include "simd.h"

namespace gridwright::boggle {

constexpr int kMostSmallCells = 32;

struct SmallBoard {
  alignas(64) uint32_t neighbours[kMostSmallCells];  // a bit for each cell
  const Tile* tiles[kMostSmallCells];                // no wildcards
  int cell_count;
};

struct Frontier {
  static constexpr size_t kCapacity = 1 << 16;
  // Room for one round past the capacity. Its odd size keeps the columns in different cache sets.
  static constexpr size_t kRoom = kCapacity + 208;

  // The queue, in columns. A state is a trie node, the cells used, and the cells yet to try next.
  alignas(64) uint32_t symbols[kRoom], first_child[kRoom], used[kRoom], steps[kRoom];
  // The node of a word, once for each of its paths.
  uint32_t words[kRoom];
  size_t word_count;
};

// Returns false if the board has too many paths for the queue.
GW_DECLARE_KERNEL(bool search_frontier(const Node* nodes, const SmallBoard& board, Frontier& out);)

}  // namespace gridwright::boggle
