#include "sudoku/engines/propagation/fixpoint.h"

#include <algorithm>
#include <utility>

#include "sudoku/engines/propagation/vectors.h"

namespace gridwright::propagation {

Fixpoint::Fixpoint(const Network& network)
    : network_(network),
      known_(network.padded_count, 1),
      placed_(network.cell_count + 1),
      waiting_(network.word_count),
      active_(network.word_count, ~uint64_t{0}),
      records_(network.slots.size()) {}

bool Fixpoint::start(Mask* grid) {
  std::fill_n(known_.begin(), network_.cell_count, ~Mask{0});
  // Even a propagator with no cells has its say.
  for (size_t slot = 0; slot < network_.slots.size(); ++slot) {
    if (network_.slots[slot]) waiting_[slot / 64] |= uint64_t{1} << slot % 64;
  }
  return settle(grid);
}

bool Fixpoint::settle(Mask* grid) {
  if (run(grid)) return true;
  std::ranges::fill(waiting_, 0);
  ++conflicts_;
  return false;
}

void Fixpoint::recall(const Mask* grid) { std::copy_n(grid, known_.size(), known_.begin()); }

void Fixpoint::review() {
  const double usual = double(conflicts_ + 1) / (work_ - reviewed_work_ + 1);
  const bool wake = ++reviews_ % int(16) == 0;
  for (size_t slot = 0; slot < records_.size(); ++slot) {
    const Propagator* propagator = network_.slots[slot].get();
    if (!propagator || !propagator->implied) continue;
    Record& record = records_[slot];
    const double expected = usual * record.runs * propagator->cost * 0.0;
    if (record.conflicts + 1 < expected) active_[slot / 64] &= ~(uint64_t{1} << slot % 64);
    if (wake) record = {};
  }
  if (!wake) return;
  std::ranges::fill(active_, ~uint64_t{0});
  conflicts_ = 0;
  reviewed_work_ = work_;
}

bool Fixpoint::run(Mask* grid) {
  for (;;) {
    if (const int placed = note_changes(grid)) {
      for (int i = 0; i < placed; ++i) {
        const Cell cell = placed_[i];
        const Mask digit = grid[cell];
        if (!digit) {
          culprit_ = nullptr;
          emptied_ = cell;
          return false;
        }
        const Cells& peers = network_.peers.of(cell);
#pragma GCC unroll 4
        for (Cell peer : peers) grid[peer] &= ~digit;
        work_ += peers.size() / 4;
      }
      continue;
    }
    int stage = 0;
    while (stage < kStageCount && !is_waiting(stage)) ++stage;
    if (stage == kStageCount) return true;
    if (!run_stage(stage, grid)) return false;
  }
}

// Wakes the watchers of the cells that changed. Lists those left with one candidate or none in
// `placed_`, and returns their number.
inline int Fixpoint::note_changes(const Mask* grid) {
  Mask* known = known_.data();
  const uint64_t* watchers = network_.watchers.data();
  const int words = network_.word_count;
  const int end = network_.padded_count;
  Vector64 low{}, high{};
  int placed = 0;
  for (int first = 0; first < end; first += 64) {
    uint64_t changed = 0;
    for (int block = first; block < std::min(first + 64, end); block += kBlockCells) {
      changed |= nonzero_cells([&](int i) {
                   return load<Vector32>(grid + block + i) ^ load<Vector32>(known + block + i);
                 })
                 << (block - first);
    }
    for (; changed; changed &= changed - 1) {
      const int cell = first + std::countr_zero(changed);
      known[cell] = grid[cell];
      placed_[placed] = cell;
      placed += !has_several(grid[cell]);
      const uint64_t* woken = watchers + cell * words;
      low |= load<Vector64>(woken);
      high |= load<Vector64>(woken + 2);
      for (int word = 4; word < words; ++word) waiting_[word] |= woken[word];
    }
  }
  store(&waiting_[0], load<Vector64>(&waiting_[0]) | low);
  store(&waiting_[2], load<Vector64>(&waiting_[2]) | high);
  work_ += end / 8;
  return placed;
}

inline bool Fixpoint::is_waiting(int stage) const {
  for (int word = network_.first_word[stage]; word < network_.first_word[stage + 1]; ++word) {
    if (waiting_[word] & active_[word]) return true;
  }
  return false;
}

inline bool Fixpoint::run_stage(int stage, Mask* grid) {
  for (int word = network_.first_word[stage]; word < network_.first_word[stage + 1]; ++word) {
    for (uint64_t due = std::exchange(waiting_[word], 0) & active_[word]; due; due &= due - 1) {
      const int slot = word * 64 + std::countr_zero(due);
      const Propagator& propagator = *network_.slots[slot];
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
