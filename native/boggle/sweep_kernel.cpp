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

constexpr size_t kRoom = Sweep::kCapacity - 1;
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
  Search(const SweepInput& input, Sweep& out) : in_(input), out_(out), stride_(input.steps[6]) {
    std::memcpy(out.steps, input.steps, sizeof out.steps);
  }

  bool run(uint8_t symbol, const uint32_t* starts, size_t start_count) {
    const uint32_t first_node = child_of(in_.nodes[kRoot], symbol);
    for (size_t i = 0; i < start_count; ++i) {
      const auto begin = [&](uint32_t node) {
        if (!full()) add(node, starts[i], kNoTrail, state_count_);
      };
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
    const uint32_t* const end = out_.moves + move_count;
    for (const uint32_t* move = out_.moves; move != end; ++move) {
      if (size_t(end - move) >= kRoom - state_count_) {
        state_count_ = kRoom;
        return;
      }
      move = make_usual_moves(move, end);
      if (move == end) return;
      make_unusual_move(follow(*move));
    }
  }

  struct Arrival {
    uint32_t parent, place, symbol, child;
    uint16_t trail;
  };

  [[gnu::always_inline]] Arrival follow(uint32_t move) const {
    const uint32_t parent = move / 8, direction = move % 8;
    const Sweep::State& from = out_.states[parent];
    const uint32_t place = from.place + out_.steps[direction], symbol = in_.firsts[place];
    const uint32_t child = from.node.first_child + bits_in(from.node.symbols & ~(~0u << symbol));
    return {parent, place, symbol, child, uint16_t((from.trail << 4 | direction) % kTrails)};
  }

  // The hot loop, out of line so that it has all the registers. It returns the first move that is
  // onto a wildcard or a tile of several symbols.
  [[gnu::noinline]] const uint32_t* make_usual_moves(const uint32_t* move, const uint32_t* end) {
    Search local = *this;  // no store can alias a local
    const uint32_t unusual = in_.long_tile_symbols | 1u << kWildcard;
    for (; move != end; ++move) {
      const Arrival to = local.follow(*move);
      if (__builtin_expect(unusual >> to.symbol & 1, false)) break;
      local.add(to.child, to.place, to.trail, to.parent);
    }
    state_count_ = local.state_count_;
    return move;
  }

  void make_unusual_move(const Arrival& to) {
    const auto arrive = [&](uint32_t node) {
      if (!full()) add(node, to.place, to.trail, to.parent);
    };
    if (to.symbol != kWildcard) return finish_tile(in_.nodes, tile(to.place), to.child, arrive);
    const Node from = out_.states[to.parent].node;
    uint32_t child = from.first_child;
    for (uint32_t rest = from.symbols & kAllSymbols; rest; rest &= rest - 1) {
      const int first = __builtin_ctz(rest);
      each_descendant(child++, first < kShortEscape ? 0 : digits_after(first), arrive);
    }
  }

  bool full() const { return state_count_ == kRoom; }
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

  [[gnu::always_inline]] void add(uint32_t index, uint32_t place, uint16_t trail, uint32_t parent) {
    const Node node = in_.nodes[index];
    const uint32_t wanted = node.symbols & ~in_.exhausted[index];
    uint32_t symbols = wanted & kAllSymbols;
    if (kHasWildcards && symbols) symbols |= 1u << kWildcard;
    const uint32_t ways = ways_to(symbols, in_.firsts + place, stride_) & kTables.open[trail];
    const uint32_t needed_next = node.first_child & -uint32_t{ways != 0};
    __builtin_prefetch(in_.nodes + needed_next);
    __builtin_prefetch(in_.exhausted + needed_next);
    out_.ways[state_count_] = ways;
    out_.is_hit[state_count_] = (wanted & kWordEnds) != 0;
    out_.node_of[state_count_] = index;
    Sweep::State& state = out_.states[state_count_++];
    std::memcpy(&state.node, &node, sizeof node);
    state.place = place;
    state.trail = trail;
    state.parent = parent;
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
