// Finds each trie node a base at which its children fit between those of the others.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridwright::boggle {

struct Packing {
  std::vector<uint32_t> bases;
  size_t node_count;  // more than any base plus any Tile::first
};

// Takes the symbols of each node's children. Those of earlier nodes come to lie earlier.
Packing pack_nodes(std::vector<uint32_t> symbols_of_nodes);

}  // namespace gridwright::boggle
