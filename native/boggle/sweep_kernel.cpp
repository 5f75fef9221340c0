// Two passes take turns, with a state in each lane. One makes a step from every queued state, and
// the other queues those new states that have somewhere to go. Kept apart, no load waits for a
// recent store, so the loads of many nodes overlap.
//
// A trail is the cells of a path that lie near its end, as bits; steps are the inner ring of these.
//
//      0  1  2  3  4
//      6  7  8  9 10
//     12 13  * 15 16       The missing sixth column catches what a step east or west pushes out.
//     18 19 20 21 22
//     24 25 26 27 28
#include "boggle/lanes.h"
#include "boggle/sweep.h"
#include "platform.h"

namespace gridwright::boggle::GW_SIMD {
namespace {

constexpr size_t kStatesAhead = 32;
constexpr int kTrailStride = 6, kTrailCentre = 14;
constexpr uint32_t kTrailCells = 0b011111'011111'011111'011111'011111;

struct Direction {
  constexpr int shift() const { return kTrailStride * down + across; }
  constexpr uint32_t step() const { return 1u << (kTrailCentre + shift()); }
  // Where its letter lies in `west_and_middle`, or else in `east_and_state`.
  constexpr int letter_at() const { return 5 * (down + 1) + 16 * (across == 0); }

  int down, across;
};
constexpr Direction kDirections[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                     {0, 1},   {1, -1}, {1, 0},  {1, 1}};
constexpr uint32_t kEastward =
    kDirections[2].step() | kDirections[4].step() | kDirections[7].step();

// A perfect hash of the eight steps, so that a table by step fits the narrowest vector.
template <typename Step>
constexpr Step slot_of(Step step) {
  return step * 0x231D00 >> 29;
}
static_assert([] {
  int slots = 0;
  for (const Direction direction : kDirections) slots |= 1 << slot_of(direction.step());
  return slots == 0xFF;
}());

template <bool kHasVectorPopcount>
class Search {
 public:
  Search(const SweepInput& input, Sweep& out)
      : in_(input),
        out_(out),
        unusual_(input.long_tile_symbols | uint32_t{input.has_wildcards} << kWildcard) {
    for (const Direction direction : kDirections) {
      const uint32_t slot = slot_of(direction.step());
      distance_[slot] = direction.down * input.stride + direction.across;
      letter_at_[slot] = direction.letter_at();
      shift_down_[slot] = direction.shift() > 0 ? direction.shift() : 0;
      shift_up_[slot] = direction.shift() < 0 ? -direction.shift() : 0;
    }
  }

  bool run(uint32_t symbols, const uint32_t* starts, size_t start_count) {
    for (const uint32_t* start = starts; start != starts + start_count; ++start) {
      enter(in_.nodes[kRoot], symbols, *start,
            [&](uint32_t node) { add(node, *start, 0, state_count_); });
    }
    for (size_t first_new = 0; !full() && (first_new < state_count_ || queued_ > 0);) {
      queue_states(first_new);
      first_new = state_count_;
      make_steps();
    }
    out_.state_count = state_count_;
    out_.hit_count = hit_count_;
    return !full();
  }

 private:
  struct Queued {
    Lanes symbols, first_child, place, trail, steps, west_and_middle, east_and_state;
  };

  // Lists the hits among the states from `first` on, and queues those that have steps.
  void queue_states(size_t first) {
    Sweep::States& states = out_.states;
    const size_t end = state_count_;
    // The spare lanes of the last vector must read somewhere harmless.
    store(states.node + end, Lanes{} + kRoot);
    store(states.place + end, Lanes{});
    const uint32_t wildcard = unusual_ & 1u << kWildcard;
    size_t queued = queued_, hits = hit_count_;
    for (size_t at = first; at < end; at += kLanes) {
      if (at + kStatesAhead + kLanes <= end) prefetch_nodes(states.node + at + kStatesAhead);
      const Lanes state = lane_numbers() + uint32_t(at), trail = load(states.trail + at);
      const NodeLanes node = gather(in_.nodes, states.node + at);
      const PairLanes around = gather_pairs(in_.pillars, states.place + at);
      // Or else the compiler keeps all the indexes, and runs out of registers.
      if (kLanes > 1) asm("" ::: "memory");
      const Lanes exhausted = gather(in_.exhausted, states.node + at);
      const Lanes wanted = node.symbols & ~exhausted & first_lanes(end - at);
      const LaneMask are_hits = nonzero(wanted & kWordEnds);
      store(out_.hits + hits, compress(state, are_hits));
      hits += count_lanes(are_hits);

      Lanes letters = wanted & kAllSymbols, steps{};
      letters |= Lanes(letters != 0) & wildcard;
#pragma GCC unroll 8
      for (const Direction direction : kDirections) {
        const Lanes letter =
            (direction.across > 0 ? around.high : around.low) >> direction.letter_at();
        steps |=
            bring_down(letters, letter) << (kTrailCentre + direction.shift()) & direction.step();
      }
      push(queued, {node.symbols, node.first_child, load(states.place + at), trail, steps & ~trail,
                    around.low, (around.high & 0xFFFF) | state << 16});
    }
    queued_ = queued;
    hit_count_ = hits;
  }

  // On a board of middling size, most nodes are met once, so they are not in the cache.
  void prefetch_nodes(const uint32_t* nodes) const {
    for (int lane = 0; lane < kLanes; ++lane) {
      __builtin_prefetch(in_.nodes + nodes[lane]);
      __builtin_prefetch(in_.exhausted + nodes[lane]);
    }
  }

  // Each queued state makes its first step, and stays in the queue if it has more.
  void make_steps() {
    Sweep::States& states = out_.states;
    const Sweep::Queue& queue = out_.queue;
    const size_t first_new = state_count_, end = queued_;
    state_count_ = first_new + end < Sweep::kCapacity ? first_new + end : Sweep::kCapacity;
    if (full()) return;
    size_t queued = 0, unusual_count = 0;
    for (size_t at = 0; at < end; at += kLanes) {
      const Lanes live = first_lanes(end - at);
      Queued from{load(queue.symbols + at),       load(queue.first_child + at),
                  load(queue.place + at),         load(queue.trail + at),
                  load(queue.steps + at) & live,  load(queue.west_and_middle + at),
                  load(queue.east_and_state + at)};
      const Lanes step = from.steps & -from.steps, slot = slot_of(step);
      const Lanes pillars = step & kEastward ? from.east_and_state : from.west_and_middle;
      const Lanes symbol = (Lanes{} + 1) << (pillars >> look_up_8(letter_at_, slot) & 31);
      const Lanes child =
          from.first_child + count_bits<kHasVectorPopcount>(from.symbols & (symbol - 1));
      const Lanes trail = from.trail | 1u << kTrailCentre;
      const size_t to = first_new + at;
      store(states.node + to, child);
      store(states.place + to, from.place + look_up_8(distance_, slot));
      store(states.trail + to,
            trail >> look_up_8(shift_down_, slot) << look_up_8(shift_up_, slot) & kTrailCells);
      store(states.parent + to, from.east_and_state >> 16);
      for (LaneMask rest = nonzero(symbol & live & unusual_); rest; rest &= rest - 1) {
        out_.unusual[unusual_count++] = to + __builtin_ctz(rest);
      }
      from.steps ^= step;
      push(queued, from);
    }
    queued_ = queued;
    while (unusual_count > 0 && !full()) redo_step(out_.unusual[--unusual_count]);
  }

  // Replaces the state with one for each reading of its tile. The last state fills the gap, so
  // later states must be redone first.
  void redo_step(uint32_t state) {
    Sweep::States& states = out_.states;
    const uint32_t place = states.place[state], trail = states.trail[state];
    const uint32_t parent = states.parent[state], from = states.node[parent];
    const size_t last = --state_count_;
    set(state, states.node[last], states.place[last], states.trail[last], states.parent[last]);
    enter(in_.nodes[from], ~in_.exhausted[from], place,
          [&](uint32_t node) { add(node, place, trail, parent); });
  }

  void push(size_t& end, const Queued& states) {
    Sweep::Queue& queue = out_.queue;
    const LaneMask kept = nonzero(states.steps);
    store(queue.symbols + end, compress(states.symbols, kept));
    store(queue.first_child + end, compress(states.first_child, kept));
    store(queue.place + end, compress(states.place, kept));
    store(queue.trail + end, compress(states.trail, kept));
    store(queue.steps + end, compress(states.steps, kept));
    store(queue.west_and_middle + end, compress(states.west_and_middle, kept));
    store(queue.east_and_state + end, compress(states.east_and_state, kept));
    end += count_lanes(kept);
  }

  // Calls arrive(node) for each reading of the place's tile that begins with one of the symbols.
  template <typename Arrive>
  void enter(Node from, uint32_t symbols, uint32_t place, Arrive arrive) const {
    const uint8_t first = in_.firsts[place];
    symbols &= from.symbols & kAllSymbols;
    if (first == kWildcard) {
      for (; symbols; symbols &= symbols - 1) {
        const int symbol = __builtin_ctz(symbols);
        each_descendant(child_of(from, symbol), symbol < kShortEscape ? 0 : digits_after(symbol),
                        arrive);
      }
    } else if (symbols >> first & 1) {
      finish_tile(in_.nodes, in_.tiles[in_.kinds[place]], child_of(from, first), arrive);
    }
  }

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

  bool full() const { return state_count_ == Sweep::kCapacity; }

  void add(uint32_t node, uint32_t place, uint32_t trail, uint32_t parent) {
    if (!full()) set(state_count_++, node, place, trail, parent);
  }

  void set(size_t state, uint32_t node, uint32_t place, uint32_t trail, uint32_t parent) {
    Sweep::States& states = out_.states;
    states.node[state] = node;
    states.place[state] = place;
    states.trail[state] = trail;
    states.parent[state] = parent;
  }

  // By slot_of(step).
  alignas(64) uint32_t distance_[16] = {}, letter_at_[16] = {},
                       shift_down_[16] = {}, shift_up_[16] = {};
  const SweepInput in_;
  Sweep& out_;
  const uint32_t unusual_;  // the firsts whose steps the lanes may get wrong
  size_t state_count_ = 0, queued_ = 0, hit_count_ = 0;
};

}  // namespace

[[gnu::flatten]] bool sweep(const SweepInput& input, uint32_t symbols, const uint32_t* starts,
                            size_t start_count, Sweep& out) {
#if defined(__AVX512F__)
  if (platform::has_vector_popcount()) {
    return Search<true>(input, out).run(symbols, starts, start_count);
  }
#endif
  return Search<false>(input, out).run(symbols, starts, start_count);
}

}  // namespace gridwright::boggle::GW_SIMD
