// The kernel for large boards: the paths from some starting places, breadth first, leaving out the
// branches of the trie whose words are all found.
#pragma once

#include <cstddef>

#include "boggle/tile.h"
#include "simd.h"

namespace gridwright::boggle {

// The parts of a Layout and a Trie that the kernel reads.
struct SweepInput {
  const Node* nodes;  // with only the symbols and word ends that are still wanted
  const uint8_t* firsts;
  const uint16_t* pillars;
  const uint16_t* kinds;
  const Tile* tiles;
  size_t place_count;
  int stride;
  uint32_t long_tile_symbols;
  bool has_wildcards;
};

// A path forgets a cell once it is three rows or columns away, so it may come back and cross itself
// in a loop of this many steps or more. The caller checks the few paths that end in a new word.
constexpr int kShortestLoop = 6;

struct Sweep {
  static constexpr size_t kCapacity = 1 << 16;  // a state's index must fit half a lane
  // Room for a vector past the capacity. Its odd size keeps the columns in different cache sets.
  static constexpr size_t kRoom = kCapacity + 80;

  // A state is a path and the trie node that it spells. At a start, it is its own parent.
  // Those come first, in the order of the starts.
  struct States {
    alignas(64) uint32_t node[kRoom], place[kRoom], parent[kRoom];
  };
  // For the newest states alone: the pillars around each one's place, and where it can go.
  struct Newest {
    alignas(64) uint32_t west_and_middle[kRoom], east[kRoom], trail[kRoom];
    alignas(64) uint32_t base[kRoom], steps[kRoom];
  };
  // The states with steps yet to make, each with all that a step needs.
  struct Queue {
    alignas(64) uint32_t base[kRoom], place[kRoom], trail[kRoom], steps_and_state[kRoom];
  };

  States states;
  Newest newest;
  Queue queue;
  uint32_t unusual[kRoom];  // the new states that lie on a wildcard, or perhaps on a long tile
  uint32_t hits[kRoom];     // the states that end a wanted word
  size_t state_count, hit_count;
};

// Finds the wanted words that begin with one of the symbols, a bit for each, at one of the starts.
// Returns false if there are too many paths.
GW_DECLARE_KERNEL(bool sweep(const SweepInput& input, uint32_t symbols, const uint32_t* starts,
                             size_t start_count, Sweep& out);)

}  // namespace gridwright::boggle
