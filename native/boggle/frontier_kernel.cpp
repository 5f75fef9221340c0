// Three passes take turns, with a state in each lane. They make the steps of the queued states,
// read the new states' nodes, and queue those that have somewhere to go. So no lane works on a dead
// end, and nothing branches on the data. Kept apart, each pass is short enough for the processor to
// overlap many rounds of it, and with them the loads of many nodes.
#include "boggle/cell_lookup.h"
#include "boggle/frontier.h"
#include "boggle/lanes.h"

namespace gridwright::boggle::GW_SIMD {
namespace {

template <int kCells>
class Search {
 public:
  Search(const Node* nodes, const SmallBoard& board, Frontier& out)
      : cells_with_(board), nodes_(nodes), board_(board), out_(out) {}

  bool run() {
    for (start(); state_count_ > 0; make_steps()) {
      if (board_.long_tiles != 0) finish_long_tiles();
      if (state_count_ + queued_ > Frontier::kCapacity) return false;
      if (state_count_ + word_count_ > Frontier::kCapacity) return false;
      read_nodes();
      queue_states();
    }
    out_.word_count = word_count_;
    return true;
  }

 private:
  // With 16 cells, one lane holds the used cells in its high half and those to try in its low half.
  // It stands in the states' `used` and the queue's `steps`, and saves a look-up and a column.
  static constexpr bool kPacked = kCells == 16;
  static constexpr uint32_t kUsedHalf = 0xFFFF0000;

  void start() {
    Frontier::States& states = out_.states;
    const Node root = nodes_[kRoot];
    for (int at = 0; at < board_.cell_count; at += kLanes) {
      const Lanes first = load(board_.firsts + at), cell = lane_numbers() + at;
      const Lanes begins_a_word = if_bit(Lanes{} + (root.symbols & kAllSymbols), first, 1);
      store(states.node + at, begins_a_word ? first + root.base : Lanes{} + kDeadEnd);
      store(states.cell + at, cell);
      if constexpr (kPacked) {
        const Lanes neighbours = load(board_.neighbours + at);
        store(states.used + at, (Lanes{} + 0x10000) << cell | neighbours);
        store(first_and_neighbours_ + at, first << 16 | neighbours);
      } else {
        store(states.used + at, (Lanes{} + 1) << cell);
      }
    }
    state_count_ = board_.cell_count;
  }

  void read_nodes() {
    Frontier::States& states = out_.states;
    const Node* const nodes = nodes_;
    const size_t end = state_count_;
    store(states.node + end, Lanes{} + kDeadEnd);  // for the spare lanes
    for (size_t at = 0; at < end; at += kLanes) {
      const NodeLanes node = gather(nodes, states.node + at);
      store(states.symbols + at, node.symbols);
      store(states.base + at, node.base);
    }
  }

  // Queues the states that have steps, and lists those that end a word.
  void queue_states() {
    Frontier& out = out_;
    const Frontier::States& states = out.states;
    const uint32_t* const neighbours = board_.neighbours;
    const size_t end = state_count_;
    size_t queued = queued_, words = word_count_;
    for (size_t at = 0; at < end; at += kLanes) {
      const Lanes symbols = load(states.symbols + at), used = load(states.used + at);
      const LaneMask are_words = word_ends(symbols);
      store(out.words + words, compress(load(states.node + at), are_words));
      words += count_lanes(are_words);
      const Lanes base = load(states.base + at), cells = cells_with_(symbols);
      if constexpr (kPacked) {
        push(out.queue, queued, base, Lanes{}, used & (cells | kUsedHalf));
      } else {
        const Lanes free = look_up<kCells>(neighbours, load(states.cell + at)) & ~used;
        push(out.queue, queued, base, used, cells & free);
      }
    }
    queued_ = queued;
    word_count_ = words;
  }

  // Each queued state makes its first step, and stays in the queue if it has more. This repeats
  // while it fills a few vectors; the last states wait for the company of the next round's.
  void make_steps() {
    Frontier::States& states = out_.states;
    Frontier::Queue& queue = out_.queue;
    const uint32_t* const firsts = board_.firsts;
    size_t count = 0, end = queued_;
    do {
      store(queue.steps + end, Lanes{});  // for the spare lanes
      size_t queued = 0;
      for (size_t at = 0; at < end; at += kLanes) {
        const Lanes base = load(queue.base + at), used = load(queue.used + at);
        const Lanes steps = load(queue.steps + at);
        const Lanes step = steps & -steps, cell = bit_position(step);
        push(queue, queued, base, used, steps ^ step);
        store(states.cell + count + at, cell);
        if constexpr (kPacked) {
          const Lanes entry = look_up<kCells>(first_and_neighbours_, cell);
          const Lanes free = entry & (~steps >> 16);
          store(states.node + count + at, base + (entry >> 16));
          store(states.used + count + at, (steps & kUsedHalf) | step << 16 | free);
        } else {
          store(states.node + count + at, base + look_up<kCells>(firsts, cell));
          store(states.used + count + at, used | step);
        }
      }
      count += end;
      end = queued;
    } while (end > 3 * kLanes && count + end <= Frontier::kCapacity);
    queued_ = end;
    state_count_ = count;
  }

  static void push(Frontier::Queue& queue, size_t& end, Lanes base, Lanes used, Lanes steps) {
    const LaneMask kept = nonzero(kPacked ? steps & ~kUsedHalf : steps);
    store(queue.base + end, compress(base, kept));
    if (!kPacked) store(queue.used + end, compress(used, kept));
    store(queue.steps + end, compress(steps, kept));
    end += count_lanes(kept);
  }

  // The lanes take only a tile's first symbol. Replaces such a state with one for each reading.
  void finish_long_tiles() {
    Frontier::States& states = out_.states;
    const size_t end = state_count_;
    for (size_t at = 0; at < end; at += kLanes) {
      const Lanes is_long = if_bit(Lanes{} + board_.long_tiles, load(states.cell + at), 1);
      for (LaneMask rest = nonzero(is_long) & first_lanes(end - at); rest; rest &= rest - 1) {
        const size_t state = at + __builtin_ctz(rest);
        const uint32_t entered = states.node[state], cell = states.cell[state];
        states.node[state] = kDeadEnd;
        finish_tile(nodes_, *board_.tiles[cell], entered, [&](uint32_t node) {
          if (state_count_ > Frontier::kCapacity) return;
          states.node[state_count_] = node;
          states.cell[state_count_] = cell;
          states.used[state_count_++] = states.used[state];
        });
      }
    }
  }

  const CellLookup<kCells> cells_with_;
  alignas(64) uint32_t first_and_neighbours_[16] = {};  // for each cell, if kPacked
  const Node* const nodes_;
  const SmallBoard& board_;
  Frontier& out_;
  size_t state_count_ = 0, queued_ = 0, word_count_ = 0;
};

}  // namespace

[[gnu::flatten]] bool search_frontier(const Node* nodes, const SmallBoard& board, Frontier& out) {
  if (board.cell_count <= 16) return Search<16>(nodes, board, out).run();
  return Search<kMostSmallCells>(nodes, board, out).run();
}

}  // namespace gridwright::boggle::GW_SIMD
