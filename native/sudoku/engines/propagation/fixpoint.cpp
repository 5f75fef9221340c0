#include "sudoku/engines/propagation/fixpoint.h"

#include <algorithm>
#include <utility>

#include "sudoku/engines/propagation/vectors.h"

namespace gridwright::propagation {
namespace {

// An implied propagator must find conflicts at this share of the whole search's rate.
constexpr double kLeastUsefulness = 0.6;
// Where conflicts are rarer than this, as among many solutions, few are worth their cost.
constexpr double kLeastRate = 0.0003;
constexpr int kReviewsBetweenChances = 64;

}  // namespace

Fixpoint::Fixpoint(const Network& network)
    : network_(&network),
      known_(network.padded_count, 1),
      // A cell can be placed, and then emptied.
      placed_(2 * network.cell_count + 1),
      waiting_(network.word_count),
      active_(network.word_count, ~uint64_t{0}),
      records_(network.slots.size()) {}

bool Fixpoint::start(Mask* grid) {
  std::fill_n(known_.begin(), network_->cell_count, ~Mask{0});
  // Even a propagator with no cells has its say.
  for (size_t slot = 0; slot < network_->slots.size(); ++slot) {
    if (network_->slots[slot]) waiting_[slot / 64] |= uint64_t{1} << slot % 64;
  }
  return settle(grid);
}

bool Fixpoint::settle(Mask* grid) {
  placed_count_ = 0;
  culprit_ = nullptr;
  if (run(grid)) return true;
  std::ranges::fill(waiting_, 0);
  ++conflicts_;
  return false;
}

void Fixpoint::recall(const Mask* grid) { std::copy_n(grid, known_.size(), known_.begin()); }

void Fixpoint::review() {
  if (++reviews_ == kReviewsBetweenChances) {
    std::ranges::fill(active_, ~uint64_t{0});
    std::ranges::fill(records_, Record{});
    reviews_ = conflicts_ = 0;
    earlier_work_ = work_;
    return;
  }
  const double rate = std::max(double(conflicts_) / (work_ - earlier_work_ + 1), kLeastRate);
  for (size_t slot = 0; slot < records_.size(); ++slot) {
    const Propagator* propagator = network_->slots[slot].get();
    if (!propagator || !propagator->implied) continue;
    const double expected = rate * records_[slot].runs * propagator->cost * kLeastUsefulness;
    if (records_[slot].conflicts + 1 < expected) active_[slot / 64] &= ~(uint64_t{1} << slot % 64);
  }
}

bool Fixpoint::run(Mask* grid) {
  for (;;) {
    int next = placed_count_;
    note_changes(grid);
    if (next < placed_count_) {
      for (; next < placed_count_; ++next) {
        if (!clear_peers(placed_[next], grid)) return false;
      }
      continue;
    }
    int stage = 0;
    while (stage < kStageCount && !is_waiting(stage)) ++stage;
    if (stage == kStageCount) return true;
    if (!run_stage(stage, grid)) return false;
  }
}

// Wakes the watchers of the cells that changed, and lists those that were placed.
inline void Fixpoint::note_changes(const Mask* grid) {
  Mask* const known = known_.data();
  Placement* const placed = placed_.data();
  uint64_t* const waiting = waiting_.data();
  const uint64_t* const watchers = network_->watchers.data();
  const int words = network_->word_count;
  int count = placed_count_;
  // Most puzzles need no more than these four words, which stay in registers.
  Vector64 low = load<Vector64>(waiting), high = load<Vector64>(waiting + 2);
  for_each_cell(
      network_->padded_count,
      [&](int first) {
        const auto now = load<Vector32>(grid + first);
        const auto changes = now ^ load<Vector32>(known + first);
        store(known + first, now);
        return changes;
      },
      [&](Cell cell) {
        const Mask digits = grid[cell];
        placed[count] = {cell, digits};
        count += !has_several(digits);
        const uint64_t* woken = watchers + cell * words;
        low |= load<Vector64>(woken);
        high |= load<Vector64>(woken + 2);
        for (int word = 4; word < words; word += 2) {
          store(waiting + word, load<Vector64>(waiting + word) | load<Vector64>(woken + word));
        }
      });
  store(waiting, low);
  store(waiting + 2, high);
  placed_count_ = count;
  work_ += network_->padded_count / 6 + words;
}

inline bool Fixpoint::clear_peers(Placement placement, Mask* grid) {
  const Mask digit = grid[placement.cell];
  if (!digit) return false;
  const Cells& peers = network_->peers.of(placement.cell);
#pragma GCC unroll 4
  for (Cell peer : peers) grid[peer] &= ~digit;
  work_ += peers.size() / 2;
  return true;
}

inline bool Fixpoint::is_waiting(int stage) const {
  for (int word = network_->first_word[stage]; word < network_->first_word[stage + 1]; ++word) {
    if (waiting_[word] & active_[word]) return true;
  }
  return false;
}

inline bool Fixpoint::run_stage(int stage, Mask* grid) {
  for (int word = network_->first_word[stage]; word < network_->first_word[stage + 1]; ++word) {
    for (uint64_t due = std::exchange(waiting_[word], 0) & active_[word]; due; due &= due - 1) {
      const int slot = word * 64 + std::countr_zero(due);
      const Propagator& propagator = *network_->slots[slot];
      work_ += propagator.cost;
      ++records_[slot].runs;
      if (propagator.narrow(grid)) continue;
      ++records_[slot].conflicts;
      culprit_ = &propagator;
      return false;
    }
  }
  return true;
}

}  // namespace gridwright::propagation
