// The kernel for small boards: every path at once, breadth first.
#pragma once

#include <cstddef>

#include "boggle/tile.h"
#include "simd.h"

namespace gridwright::boggle {

constexpr int kMostSmallCells = 32;

struct SmallBoard {
  alignas(64) uint32_t neighbours[kMostSmallCells];  // a bit for each cell
  alignas(64) uint32_t firsts[kMostSmallCells];      // Tile::first; no wildcards
  const Tile* tiles[kMostSmallCells];
  uint32_t long_tiles;  // the cells whose tile has several symbols
  int cell_count;
};

struct Frontier {
  static constexpr size_t kCapacity = 1 << 16;
  // Room for one round past the capacity. Its odd size keeps the columns in different cache sets.
  static constexpr size_t kRoom = kCapacity + 208;

  // A state is a path: the trie node that it spells, its last cell, and all its cells.
  struct States {
    alignas(64) uint32_t node[kRoom], cell[kRoom], used[kRoom];
    alignas(64) uint32_t symbols[kRoom], base[kRoom];  // of its node
  };
  // The states that can go on, each with the cells yet to try next.
  struct Queue {
    alignas(64) uint32_t base[kRoom], used[kRoom], steps[kRoom];
  };

  States states;
  Queue queue;
  // The node of a word, once for each of its paths.
  uint32_t words[kRoom];
  size_t word_count;
};

// Returns false if the board has too many paths for the queue.
GW_DECLARE_KERNEL(bool search_frontier(const Node* nodes, const SmallBoard& board, Frontier& out);)

}  // namespace gridwright::boggle
