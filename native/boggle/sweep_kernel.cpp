// The queue holds only moves that lead to a wanted node, and is worked level by level. One pass
// makes the moves and another queues those that follow: kept apart, no load has to wait to learn
// where an earlier store went, so the loads of many nodes overlap. Neither branches on the data.
#include <cstring>

#include "boggle/sweep.h"

#if defined(__AVX2__)
#include <immintrin.h>
#endif

namespace gridwright::boggle::GW_SIMD {
namespace {

typedef uint32_t Moves __attribute__((vector_size(32)));

constexpr int kTrails = 1 << 4 * kTrailSteps;
constexpr uint16_t kNoTrail = kTrails - 1;
constexpr uint32_t kAllSymbols = (1u << kSymbols) - 1;

struct Tables {
  constexpr Tables() {
    constexpr int kDown[] = {-1, -1, -1, 0, 0, 1, 1, 1}, kAcross[] = {-1, 0, 1, -1, 1, -1, 0, 1};
    for (int ways = 0; ways < 256; ++ways) {
      for (int direction = 0, place = 0; direction < 8; ++direction) {
        if (ways >> direction & 1) directions[ways][place++] = direction;
      }
    }
    for (int trail = 0; trail < kTrails; ++trail) {
      int down = 0, across = 0, blocked = 0;
      for (int back = 0; back < kTrailSteps && (trail >> 4 * back & 15) < 8; ++back) {
        down -= kDown[trail >> 4 * back & 15];
        across -= kAcross[trail >> 4 * back & 15];
        const int square = 3 * down + across + 4;
        if (down * down <= 1 && across * across <= 1) blocked |= 1 << (square - (square > 4));
      }
      open[trail] = ~blocked;
    }
  }
  alignas(32) uint32_t directions[256][8] = {};
  uint8_t open[kTrails] = {};  // the directions that do not lead back onto the trail
};
constexpr Tables kTables;

// Bit d: the neighbour in direction d begins with one of the symbols.
inline uint32_t ways_to(uint32_t symbols, const uint8_t* place, ptrdiff_t stride) {
#if defined(__AVX2__)
  uint32_t above, beside, below;
  std::memcpy(&above, place - stride - 1, 4);
  std::memcpy(&beside, place - 1, 4);
  std::memcpy(&below, place + stride - 1, 4);
  const __m256i rows = _mm256_blend_epi32(
      _mm256_blend_epi32(_mm256_set1_epi32(above), _mm256_set1_epi32(below), 0x11),
      _mm256_set1_epi32(beside), 0x22);
  // Bytes 0 to 2 are the row below, 4 to 6 this row, 8 to 10 the row above; 0x80 gives zero.
  const Moves picks = Moves{8, 9, 10, 4, 6, 0, 1, 2} | 0x80808000;
  const Moves around = Moves(_mm256_shuffle_epi8(rows, __m256i(picks)));
  return _mm256_movemask_ps(__m256((Moves{} + symbols) >> around << 31));
#else
  const ptrdiff_t steps[] = {-stride - 1, -stride,    -stride + 1, -1,
                             1,           stride - 1, stride,      stride + 1};
  uint32_t ways = 0;
  for (int direction = 7; direction >= 0; --direction) {
    ways = 2 * ways + (symbols >> place[steps[direction]] & 1);
  }
  return ways;
#endif
}

template <bool kHasWildcards>
class Search {
 public:
  Search(const SweepInput& input, Sweep& out) : in_(input), out_(out), stride_(input.steps[6]) {}

  bool run(uint8_t symbol, const uint32_t* starts, size_t start_count) {
    const uint32_t first_node = child_of(in_.nodes[kRoot], symbol);
    for (size_t i = 0; i < start_count; ++i) {
      const auto begin = [&](uint32_t node) { add(node, starts[i], kNoTrail, state_count_); };
      if (in_.firsts[starts[i]] == kWildcard) {
        each_descendant(first_node, digits_after(symbol), begin);
      } else {
        finish_tile(in_.nodes, tile(starts[i]), first_node, begin);
      }
    }
    for (size_t level = 0; level < state_count_ && !full();) {
      const size_t move_count = queue_moves(level);
      level = state_count_;
      make_moves(move_count);
    }
    out_.state_count = state_count_;
    out_.hit_count = hit_count_;
    return !full();
  }

 private:
  // Writes first + d for each bit d, and returns how many. It stores eight numbers regardless.
  static int write_bits(uint32_t* to, uint32_t first, uint8_t bits) {
    Moves numbers;
    std::memcpy(&numbers, kTables.directions[bits], sizeof numbers);
    numbers += first;
    std::memcpy(to, &numbers, sizeof numbers);
    return bits_in(bits);
  }

  // Queues the moves, and lists the hits, of the states from `first` on.
  size_t queue_moves(size_t first) {
    std::memset(out_.ways + state_count_, 0, 8);
    std::memset(out_.is_hit + state_count_, 0, 8);
    size_t move_count = 0;
    for (size_t state = first; state < state_count_; state += 8) {
      uint64_t ways, are_hits;
      std::memcpy(&ways, out_.ways + state, 8);
      std::memcpy(&are_hits, out_.is_hit + state, 8);
      // The product gathers the low bits of the eight bytes in its top byte.
      hit_count_ += write_bits(out_.hits + hit_count_, state, are_hits * 0x0102040810204080 >> 56);
      for (int i = 0; i < 8; ++i) {
        move_count += write_bits(out_.moves + move_count, 8 * (state + i), ways >> 8 * i);
      }
    }
    return move_count;
  }

  void make_moves(size_t move_count) {
    const uint32_t unusual = in_.long_tile_symbols | 1u << kWildcard;
    for (size_t head = 0; head < move_count && !full(); ++head) {
      const uint32_t parent = out_.moves[head] / 8, direction = out_.moves[head] % 8;
      const Sweep::State& from = out_.states[parent];
      const uint32_t place = from.place + in_.steps[direction];
      const uint16_t trail = (from.trail << 4 | direction) % kTrails;
      const uint32_t bit = 1u << in_.firsts[place];
      const uint32_t child = from.node.first_child + bits_in(from.node.symbols & (bit - 1));
      const auto arrive = [&](uint32_t node) { add(node, place, trail, parent); };
      if (__builtin_expect(!(bit & unusual), true)) {
        arrive(child);
      } else if (kHasWildcards && bit == 1u << kWildcard) {
        uint32_t next = from.node.first_child;
        for (uint32_t rest = from.node.symbols & kAllSymbols; rest; rest &= rest - 1) {
          const int first = __builtin_ctz(rest);
          each_descendant(next++, first < kShortEscape ? 0 : digits_after(first), arrive);
        }
      } else {
        finish_tile(in_.nodes, tile(place), child, arrive);
      }
    }
  }

  bool full() const { return state_count_ == Sweep::kCapacity - 1; }
  const Tile& tile(uint32_t place) const { return in_.tiles[in_.kinds[place]]; }

  // The descendants at one depth lie side by side.
  template <typename Visit>
  void each_descendant(uint32_t node, int depth, Visit visit) const {
    uint32_t first = node, last = node;
    for (; depth > 0; --depth) {
      first = in_.nodes[first].first_child;
      last = in_.nodes[last].first_child + bits_in(in_.nodes[last].symbols & kAllSymbols) - 1;
    }
    for (node = first; node <= last; ++node) visit(node);
  }

  void add(uint32_t index, uint32_t place, uint16_t trail, uint32_t parent) {
    if (full()) return;
    const Node node = in_.nodes[index];
    const uint32_t wanted = node.symbols & ~in_.exhausted[index];
    uint32_t symbols = wanted & kAllSymbols;
    if (kHasWildcards && symbols) symbols |= 1u << kWildcard;
    out_.ways[state_count_] = ways_to(symbols, in_.firsts + place, stride_) & kTables.open[trail];
    out_.is_hit[state_count_] = (wanted & kWordEnds) != 0;
    out_.node_of[state_count_] = index;
    out_.states[state_count_++] = {node, place, trail, uint16_t(parent)};
  }

  const SweepInput in_;
  Sweep& out_;
  const ptrdiff_t stride_;
  size_t state_count_ = 0, hit_count_ = 0;
};

}  // namespace

[[gnu::flatten]] bool sweep(const SweepInput& input, uint8_t symbol, const uint32_t* starts,
                            size_t start_count, Sweep& out) {
  return input.has_wildcards ? Search<true>(input, out).run(symbol, starts, start_count)
                             : Search<false>(input, out).run(symbol, starts, start_count);
}

}  // namespace gridwright::boggle::GW_SIMD
