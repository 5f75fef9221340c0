#include "sudoku/engines/propagation/branching.h"

#include <algorithm>

#include "sudoku/engines/propagation/vectors.h"

namespace gridwright::propagation {

Branching::Branching(const Network& network)
    : network_(network), weights_(network.cell_count, 0.01) {
  for (const auto& propagator : network.slots) {
    if (!propagator) continue;
    for (Cell cell : propagator->cells) weights_[cell] += 1.0 / propagator->cells.size();
  }
  for (int count = 1; count <= kLargestSide; ++count)
    shares_[count] = 1.0f / (count * count * count);
}

std::optional<Guess> Branching::choose(const Mask* grid) const {
  uint64_t best = 0;
  const int end = network_.padded_count;
  for (int first = 0; first < end; first += 64) {
    uint64_t open = 0;
    for (int block = first; block < std::min(first + 64, end); block += kBlockCells) {
      open |= nonzero_cells([&](int i) {
                const auto digits = load<Vector32>(grid + block + i);
                return digits & (digits - 1);
              })
              << (block - first);
    }
    for (; open; open &= open - 1) {
      const int cell = first + std::countr_zero(open);
      // Positive floats are ordered as their bits are.
      const uint64_t score =
          std::bit_cast<uint32_t>(weights_[cell] * shares_[count_of(grid[cell])]);
      best = std::max(best, score << 32 | ~uint32_t(cell));
    }
  }
  if (!best) return std::nullopt;
  const Cell cell = ~best;
  const Mask digits = grid[cell];
  Mask high = digits;
  for (int count = count_of(digits) / 2; count > 0; --count) high &= high - 1;
  return Guess{cell, digits ^ high};
}

void Branching::blame(Guess guess, const Fixpoint& fixpoint) {
  weights_[guess.cell] += bump_;
  if (const Propagator* culprit = fixpoint.culprit()) {
    for (Cell cell : culprit->cells) weights_[cell] += bump_ / culprit->cells.size();
  }
  bump_ *= 1.002f;
  if (bump_ < 1e20f) return;
  for (float& weight : weights_) weight = weight / bump_ + 1e-6f;
  bump_ = 1;
}

}  // namespace gridwright::propagation
