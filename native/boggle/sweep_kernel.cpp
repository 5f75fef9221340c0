// Four passes take turns, with a state in each lane. They make a step from each queued state, read
// the letters around the new states, read their nodes, and queue those that have somewhere to go.
// Kept apart, no load waits for a recent store, so the loads of many nodes overlap.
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

namespace gridwright::boggle::GW_SIMD {
namespace {

constexpr size_t kStepsInRound = 256;  // so that a round stays in the first-level cache
constexpr int kTrailStride = 6, kTrailCentre = 14;
constexpr int kFirstStep = 7;  // steps are shifted down by this, to fit half a lane
constexpr uint32_t kTrailCells = 0b011111'011111'011111'011111'011111;

struct Direction {
  constexpr int shift() const { return kTrailStride * down + across; }
  constexpr uint32_t step() const { return 1u << (kTrailCentre + shift() - kFirstStep); }
  // Where its letter lies in `west_and_middle`, or else in `east`.
  constexpr int letter_at() const { return 5 * (down + 1) + 16 * (across == 0); }

  int down, across;
};
constexpr Direction kDirections[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                     {0, 1},   {1, -1}, {1, 0},  {1, 1}};
constexpr int kOwnLetterAt = Direction{0, 0}.letter_at();

constexpr uint32_t steps_towards(int down, int across) {
  uint32_t steps = 0;
  for (const Direction direction : kDirections) {
    if (direction.down * down + direction.across * across > 0) steps |= direction.step();
  }
  return steps;
}
constexpr uint32_t kNorthward = steps_towards(-1, 0), kSouthward = steps_towards(1, 0);
constexpr uint32_t kWestward = steps_towards(0, -1), kEastward = steps_towards(0, 1);

class Search {
 public:
  Search(const SweepInput& input, Sweep& out) : in_(input), out_(out) {}

  bool run(uint32_t symbols, const uint32_t* starts, size_t start_count) {
    for (const uint32_t* start = starts; start != starts + start_count; ++start) {
      prefetch_rows_below(*start);
      enter(in_.nodes[kRoot], symbols, *start,
            [&](uint32_t node) { add(node, *start, 0, state_count_); });
    }
    while (!full() && (first_new_ < state_count_ || queued_ > 0)) {
      read_nodes();
      queue_states();
      make_steps();
      if (!full()) read_letters();
    }
    out_.state_count = state_count_;
    out_.hit_count = hit_count_;
    return !full();
  }

 private:
  struct Queued {
    Lanes base, place, trail, steps_and_state;
  };

  // Later starts lie there, and a large board does not stay in the cache from symbol to symbol.
  void prefetch_rows_below(size_t start) const {
    for (size_t rows = 4; rows <= 5; ++rows) {
      const size_t place = start + rows * in_.stride;
      if (place < in_.place_count) __builtin_prefetch(in_.pillars + place);
    }
  }

  // Finds the steps of the newest states, and lists those that end a word.
  void read_nodes() {
    const size_t first = first_new_, count = state_count_ - first;
    const Node* const nodes = in_.nodes;
    Sweep& out = out_;
    store(out.states.node + state_count_, Lanes{} + kDeadEnd);  // for the spare lanes
    size_t hits = hit_count_;
    for (size_t at = 0; at < count; at += kLanes) {
      const NodeLanes node = gather(nodes, out.states.node + first + at);
      store(out.newest.base + at, node.base);
      store(out.newest.steps + at, steps_to(node.symbols & kAllSymbols, out.newest, at));
      if (const LaneMask are_hits = word_ends(node.symbols)) {
        store(out.hits + hits, compress(lane_numbers() + uint32_t(first + at), are_hits));
        hits += count_lanes(are_hits);
      }
    }
    hit_count_ = hits;
  }

  Lanes steps_to(Lanes symbols, const Sweep::Newest& newest, size_t at) const {
    if (in_.has_wildcards) symbols |= Lanes(symbols != 0) & 1u << kWildcard;
    const Lanes west_and_middle = load(newest.west_and_middle + at), east = load(newest.east + at);
    Lanes steps{};
#pragma GCC unroll 8
    for (const Direction direction : kDirections) {
      const Lanes pillars = direction.across > 0 ? east : west_and_middle;
      steps |= if_bit(symbols, pillars >> direction.letter_at(), direction.step());
    }
    return steps & ~(load(newest.trail + at) >> kFirstStep);
  }

  // Queues the newest states that have steps.
  void queue_states() {
    const size_t first = first_new_, count = state_count_ - first;
    Sweep& out = out_;
    size_t queued = queued_;
    Lanes state = (lane_numbers() + uint32_t(first)) << 16;
    for (size_t at = 0; at < count; at += kLanes, state += kLanes << 16) {
      const Lanes steps = load(out.newest.steps + at);
      const Queued states{load(out.newest.base + at), load(out.states.place + first + at),
                          load(out.newest.trail + at), steps | state};
      push(out.queue, queued, states, nonzero(steps));
    }
    queued_ = queued;
  }

  // The states at the top of the queue make their first step, and stay if they have more. A new
  // state's node is left at its parent's base.
  void make_steps() {
    Sweep& out = out_;
    Sweep::States& states = out.states;
    Sweep::Queue& queue = out.queue;
    const size_t count = queued_ < kStepsInRound ? queued_ : kStepsInRound;
    const size_t bottom = queued_ - count, first = first_new_ = state_count_;
    state_count_ = first + count < Sweep::kCapacity ? first + count : Sweep::kCapacity;
    if (full()) return;
    store(queue.steps_and_state + queued_, Lanes{});  // for the spare lanes
    const uint32_t stride = in_.stride;
    size_t queued = bottom;
    for (size_t at = 0; at < count; at += kLanes) {
      const size_t entry = bottom + at;
      Queued from{load(queue.base + entry), load(queue.place + entry), load(queue.trail + entry),
                  load(queue.steps_and_state + entry)};
      const Lanes step = from.steps_and_state & -from.steps_and_state;
      from.steps_and_state ^= step;
      push(queue, queued, from, nonzero(from.steps_and_state & 0xFFFF));

      Lanes place = from.place, trail = from.trail | 1u << kTrailCentre;
      const auto move = [&](uint32_t steps, uint32_t distance, Lanes moved_trail) {
        const auto stays = (step & steps) == 0;
        place += ~Lanes(stays) & distance;
        trail = stays ? trail : moved_trail;
      };
      move(kNorthward, -stride, trail << kTrailStride);
      move(kSouthward, stride, trail >> kTrailStride);
      move(kWestward, -1, trail << 1);
      move(kEastward, 1, trail >> 1);
      store(states.node + first + at, from.base);
      store(states.place + first + at, place);
      store(out.newest.trail + at, trail & kTrailCells);
      store(states.parent + first + at, from.steps_and_state >> 16);
    }
    queued_ = queued;
  }

  // Reads the board around the newest states, and moves each to the node of its letter.
  void read_letters() {
    const size_t first = first_new_, count = state_count_ - first;
    Sweep& out = out_;
    store(out.states.place + state_count_, Lanes{});  // a corner of the border, for the spare lanes
    const uint16_t* const pillars = in_.pillars;
    size_t unusual_count = 0;
    for (size_t at = 0; at < count; at += kLanes) {
      const PairLanes around = gather_pairs(pillars, out.states.place + first + at);
      const Lanes letter = around.low >> kOwnLetterAt & 31;
      store(out.states.node + first + at, load(out.states.node + first + at) + letter);
      store(out.newest.west_and_middle + at, around.low);
      store(out.newest.east + at, around.high);
      // The top bit is that of the middle pillar: a wildcard, or perhaps a long tile.
      for (LaneMask rest = top_bits(around.low); rest; rest &= rest - 1) {
        const uint32_t state = out.unusual[unusual_count++] = first + at + __builtin_ctz(rest);
        __builtin_prefetch(in_.firsts + out.states.place[state]);
        __builtin_prefetch(in_.kinds + out.states.place[state]);
      }
    }
    while (unusual_count > 0 && !full()) redo_step(out.unusual[--unusual_count]);
  }

  // Replaces the state with one for each reading of its tile. The last state fills the gap, so
  // later states must be redone first.
  void redo_step(uint32_t state) {
    Sweep::States& states = out_.states;
    const uint32_t place = states.place[state], trail = out_.newest.trail[state - first_new_];
    const uint32_t parent = states.parent[state], from = states.node[parent];
    const size_t last = --state_count_;
    set(state, states.node[last], states.place[last], out_.newest.trail[last - first_new_],
        states.parent[last]);
    enter(in_.nodes[from], kAllSymbols, place,
          [&](uint32_t node) { add(node, place, trail, parent); });
  }

  static void push(Sweep::Queue& queue, size_t& end, const Queued& states, LaneMask kept) {
    store(queue.base + end, compress(states.base, kept));
    store(queue.place + end, compress(states.place, kept));
    store(queue.trail + end, compress(states.trail, kept));
    store(queue.steps_and_state + end, compress(states.steps_and_state, kept));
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
      if (!(in_.long_tile_symbols >> first & 1)) return arrive(from.base + first);
      finish_tile(in_.nodes, in_.tiles[in_.kinds[place]], child_of(from, first), arrive);
    }
  }

  template <typename Visit>
  void each_descendant(uint32_t node, int depth, Visit visit) const {
    if (depth == 0) return visit(node);
    const Node parent = in_.nodes[node];
    for (uint32_t rest = parent.symbols & kAllSymbols; rest; rest &= rest - 1) {
      each_descendant(parent.base + __builtin_ctz(rest), depth - 1, visit);
    }
  }

  bool full() const { return state_count_ == Sweep::kCapacity; }

  void add(uint32_t node, uint32_t place, uint32_t trail, uint32_t parent) {
    if (!full()) set(state_count_++, node, place, trail, parent);
  }

  void set(size_t state, uint32_t node, uint32_t place, uint32_t trail, uint32_t parent) {
    Sweep::States& states = out_.states;
    states.node[state] = node;
    states.place[state] = place;
    states.parent[state] = parent;
    const size_t at = state - first_new_;
    const uint16_t* const pillars = in_.pillars + place;
    out_.newest.west_and_middle[at] = pillars[0] | uint32_t{pillars[1]} << 16;
    out_.newest.east[at] = pillars[2];
    out_.newest.trail[at] = trail;
  }

  const SweepInput in_;
  Sweep& out_;
  size_t state_count_ = 0, first_new_ = 0, queued_ = 0, hit_count_ = 0;
};

}  // namespace

[[gnu::flatten]] bool sweep(const SweepInput& input, uint32_t symbols, const uint32_t* starts,
                            size_t start_count, Sweep& out) {
  return Search(input, out).run(symbols, starts, start_count);
}

}  // namespace gridwright::boggle::GW_SIMD
