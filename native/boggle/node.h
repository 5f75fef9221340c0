// A trie node, as the kernels see it.
#pragma once

#include <cstdint>

namespace gridwright::boggle {

// Nodes lie level by level, and a node's children side by side, so a popcount finds a child.
struct Node {
  uint32_t symbols;  // bit s: there is a child for symbol s; and kWordEnds
  uint32_t first_child;
};

constexpr uint32_t kWordEnds = 1u << 31;
constexpr uint32_t kRoot = 0;

// These functions are static, so that each instruction set gets its own.
static inline int bits_in(uint32_t bits) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  // The builtin would be a library call.
  bits -= bits >> 1 & 0x55555555;
  bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
  return ((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
#else
  return __builtin_popcount(bits);
#endif
}

// The child for a symbol, or kRoot if there is none.
static inline uint32_t child_of(Node node, int symbol) {
  const uint32_t bit = 1u << symbol;
  return node.symbols & bit ? node.first_child + bits_in(node.symbols & (bit - 1)) : kRoot;
}

}  // namespace gridwright::boggle
