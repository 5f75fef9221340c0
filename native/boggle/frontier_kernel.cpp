// Each lane takes one state from the queue and makes its first step. The state goes back if it
// has more steps, and the new state joins it if it has any. So no lane works on a dead end, nothing
// branches on the data, and the loads of many trie nodes overlap.
#include "boggle/frontier.h"
#include "boggle/lanes.h"
#include "platform.h"

namespace gridwright::boggle::GW_SIMD {
namespace {

constexpr int kTables = kSymbols / kTableBits, kTableSize = 1 << kTableBits;

template <bool kHasVectorPopcount>
class Search {
 public:
  Search(const Node* nodes, const SmallBoard& board, Frontier& queue)
      : nodes_(nodes), board_(board), queue_(queue) {}

  bool run() {
    tabulate();
    for (int cell = 0; cell < board_.cell_count; ++cell) {
      const uint32_t node = child_of(nodes_[kRoot], board_.tiles[cell]->first % kSymbols);
      if (node != kRoot && board_.tiles[cell]->first != kHole) arrive(node, cell, 1u << cell);
    }
    for (size_t head = 0; head < end_;) {
      if (end_ > Frontier::kCapacity || word_count_ > Frontier::kCapacity) return false;
      // A branch rather than a minimum, so that a round need not wait for the one before.
      if (__builtin_expect(head + kLanes <= end_, true)) {
        advance(head, ~Lanes{});
        head += kLanes;
      } else {
        const size_t count = end_ - head;
        advance(head, first_lanes(count));
        head += count;
      }
    }
    queue_.word_count = word_count_;
    return true;
  }

 private:
  void tabulate() {
    uint32_t cells_of[kHole + 1] = {};
    for (int cell = 0; cell < board_.cell_count; ++cell) {
      const Tile& tile = *board_.tiles[cell];
      cells_of[tile.first] |= 1u << cell;
      symbols_below_[cell] = (1u << tile.first) - 1;
      long_tiles_ |= uint32_t{tile.symbol_count > 1} << cell;
    }
    for (int table = 0; table < kTables; ++table) {
      for (int entry = 0; entry < kTableSize; entry += kLanes) {
        Lanes cells{};
        for (int bit = 0; bit < kTableBits; ++bit) {
          cells |= -((lane_numbers() + entry) >> bit & 1) & cells_of[table * kTableBits + bit];
        }
        store(&cells_with_[table][entry], cells);
      }
    }
  }

  // The cells whose tile begins with one of the symbols.
  Lanes cells_with(Lanes symbols) const {
    Lanes cells{};
    for (int table = 0; table < kTables; ++table) {
      cells |= look_up(cells_with_[table], symbols >> table * kTableBits);
    }
    return cells;
  }

  void advance(size_t head, Lanes live) {
    const Lanes symbols = load(queue_.symbols + head), used = load(queue_.used + head);
    const Lanes first_child = load(queue_.first_child + head);
    const Lanes steps = load(queue_.steps + head) & live;
    const Lanes step = steps & -steps, cell = bit_position(step);
    push({symbols, first_child}, used, steps ^ step);

    const Lanes below = symbols & look_up_32(symbols_below_, cell);
    const Lanes child = (first_child + count_bits<kHasVectorPopcount>(below)) & live;
    if (long_tiles_ != 0) {
      const Lanes on_long_tile = step & long_tiles_;
      for (LaneMask rest = nonzero(on_long_tile); rest; rest &= rest - 1) {
        const int lane = __builtin_ctz(rest);
        arrive(child[lane], cell[lane], used[lane] | step[lane]);
      }
      live &= Lanes(on_long_tile == 0);
    }
    NodeLanes node = gather(nodes_, child);
    node.symbols &= live;
    const LaneMask words = nonzero(node.symbols & kWordEnds);
    store(queue_.words + word_count_, compress(child, words));
    word_count_ += count_lanes(words);
    push(node, used | step, cells_with(node.symbols) & look_up_32(board_.neighbours, cell) & ~used);
  }

  void push(NodeLanes node, Lanes used, Lanes steps) {
    const LaneMask kept = nonzero(steps);
    store(queue_.symbols + end_, compress(node.symbols, kept));
    store(queue_.first_child + end_, compress(node.first_child, kept));
    store(queue_.used + end_, compress(used, kept));
    store(queue_.steps + end_, compress(steps, kept));
    end_ += count_lanes(kept);
  }

  // One state at a time: for the first tile of a path, and for a tile of several symbols.
  void arrive(uint32_t entered, int cell, uint32_t used) {
    finish_tile(nodes_, *board_.tiles[cell], entered, [&](uint32_t index) {
      const Node node = nodes_[index];
      uint32_t steps = 0;
      for (int table = 0; table < kTables; ++table) {
        steps |= cells_with_[table][(node.symbols >> table * kTableBits) % kTableSize];
      }
      steps &= board_.neighbours[cell] & ~used;
      queue_.words[word_count_] = index;
      word_count_ += (node.symbols & kWordEnds) != 0;
      queue_.symbols[end_] = node.symbols;
      queue_.first_child[end_] = node.first_child;
      queue_.used[end_] = used;
      queue_.steps[end_] = steps;
      end_ += steps != 0;
    });
  }

  alignas(64) uint32_t cells_with_[kTables][kTableSize];
  alignas(64) uint32_t symbols_below_[kMostSmallCells] = {};
  const Node* const nodes_;
  const SmallBoard& board_;
  Frontier& queue_;
  uint32_t long_tiles_ = 0;
  size_t end_ = 0, word_count_ = 0;
};

}  // namespace

[[gnu::flatten]] bool search_frontier(const Node* nodes, const SmallBoard& board, Frontier& out) {
#if defined(__AVX512F__)
  if (platform::has_vector_popcount()) return Search<true>(nodes, board, out).run();
#endif
  return Search<false>(nodes, board, out).run();
}

}  // namespace gridwright::boggle::GW_SIMD
