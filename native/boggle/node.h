// A trie node, as the kernels see it.
#pragma once

#include <cstdint>

namespace gridwright::boggle {

// A node's child for a symbol is `base + symbol`. The children of different nodes interleave, as in
// a double-array trie, and the nodes lie roughly level by level.
struct Node {
  uint32_t symbols;  // bit s: there is a child for symbol s; and kWordEnds
  uint32_t base;
};

constexpr uint32_t kWordEnds = 1u << 31;
constexpr uint32_t kRoot = 0;
constexpr uint32_t kDeadEnd = 1;  // no word and no children, for lanes that hold no state

// The child for a symbol, or kRoot if there is none. Static, so that each instruction set gets its
// own.
static inline uint32_t child_of(Node node, int symbol) {
  return node.symbols >> symbol & 1 ? node.base + symbol : kRoot;
}

}  // namespace gridwright::boggle
