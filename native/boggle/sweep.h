// The kernel for large boards: the paths from a few starting places, breadth first, leaving out the
// branches of the trie whose words are all found.
#pragma once

#include <cstddef>

#include "boggle/tile.h"
#include "simd.h"

namespace gridwright::boggle {

// The parts of a Layout and a Trie that the kernel reads.
struct SweepInput {
  const Node* nodes;
  const uint32_t* exhausted;  // for each node, the bits of its `symbols` that are no longer wanted
  const uint8_t* firsts;
  const uint16_t* kinds;
  const Tile* tiles;
  const int* steps;
  uint32_t long_tile_symbols;
  bool has_wildcards;
};

// A state remembers only its last kTrailSteps steps, so a longer path may cross itself. The caller
// checks the few paths that end in a new word.
constexpr int kTrailSteps = 3;

struct Sweep {
  static constexpr size_t kCapacity = 1 << 16;

  struct State {
    Node node;
    uint32_t place;
    uint16_t trail;   // four bits for the direction of each of the last steps
    uint16_t parent;  // itself, at the start of a path
  };

  State states[kCapacity];
  // More columns of the states, padded because they are read and written eight at a time.
  uint32_t node_of[kCapacity + 80];
  uint8_t ways[kCapacity + 320];  // a bit for each direction worth taking
  uint8_t is_hit[kCapacity + 320];

  uint32_t moves[8 * kCapacity + 80];  // a state * 8 + a direction
  uint32_t hits[kCapacity + 8];        // the states that end a wanted word
  int steps[8];                        // a copy, which saves the hot loop a register
  size_t state_count, hit_count;
};

// Finds the wanted words that begin with the symbol at one of the starts. Returns false if there
// are too many paths for the queue.
GW_DECLARE_KERNEL(bool sweep(const SweepInput& input, uint8_t symbol, const uint32_t* starts,
                             size_t start_count, Sweep& out);)

}  // namespace gridwright::boggle
