#include "boggle/node_packer.h"

#include <bit>
#include <utility>

#include "boggle/tile.h"

namespace gridwright::boggle {
namespace {

constexpr size_t kBlock = 64;
// Gaps further back are given up, so that the time is linear.
constexpr size_t kOpenBlocks = 8;

// First fit, trying a block of places at a time.
class Packer {
 public:
  uint32_t place(uint32_t symbols) {
    const int lowest = std::countr_zero(symbols);
    const uint64_t shape = symbols >> lowest;
    for (size_t block = first_open_;; ++block) {
      if (block + 1 == taken_.size()) taken_.push_back(0);
      if (const uint64_t fits = ~clashes(shape, block)) {
        const int offset = std::countr_zero(fits);
        taken_[block] |= shape << offset;
        taken_[block + 1] |= shape >> 1 >> (kBlock - 1 - offset);
        while (!~taken_[first_open_] || first_open_ + kOpenBlocks < block) ++first_open_;
        return block * kBlock + offset - lowest;
      }
    }
  }

  size_t node_count() const { return taken_.size() * kBlock; }

 private:
  // Bit i: the shape cannot begin at place i of the block.
  uint64_t clashes(uint64_t shape, size_t block) const {
    uint64_t places = taken_[block];
    for (uint64_t rest = shape - 1; rest; rest &= rest - 1) {
      const int distance = std::countr_zero(rest);
      places |= taken_[block] >> distance | taken_[block + 1] << (kBlock - distance);
    }
    return places;
  }

  // The first places are for kRoot and kDeadEnd, and keep a base from being negative.
  std::vector<uint64_t> taken_{kAllSymbols, 0};
  size_t first_open_ = 0;
};

}  // namespace

Packing pack_nodes(std::vector<uint32_t> symbols_of_nodes) {
  Packer packer;
  std::vector<uint32_t> bases = std::move(symbols_of_nodes);
  for (uint32_t& entry : bases) entry = entry ? packer.place(entry) : 0;
  return {std::move(bases), packer.node_count()};
}

}  // namespace gridwright::boggle
