#include "sudoku/engines/propagation/branching.h"

#include <algorithm>

#include "sudoku/engines/propagation/vectors.h"

namespace gridwright::propagation {
namespace {

constexpr float kGrowthOfBlame = 1.001f;
constexpr float kFirstBlameOfAPropagator = 10;
// Cells that may hold the most blamed digit get this share of its blame.
constexpr float kDigitShare = 0.1f;
// What the cells of the propagator that failed get, beside those that were placed.
constexpr float kCulpritShare = 0.3f;
constexpr float kLargestBlame = 1e20f;
constexpr Mask kUnknown = ~Mask{0};

constexpr auto kInverses = [] {
  std::array<float, kLargestSide + 1> inverses{};
  for (int count = 1; count <= kLargestSide; ++count) inverses[count] = 1.0f / count;
  return inverses;
}();

// A number that orders cells by their scores, which are positive, and the first cell among equals.
uint64_t ranked(float score, Cell cell) {
  return uint64_t{std::bit_cast<uint32_t>(score)} << 32 | Cell(~cell);
}

}  // namespace

Branching::Branching(const Network& network)
    : network_(&network),
      cell_blame_(network.cell_count, 1),
      open_cells_(network.cell_count),
      twice_in_unit_(network.units.size()) {
  for (const auto& propagator : network.slots) {
    if (!propagator) continue;
    for (Cell cell : propagator->cells) {
      cell_blame_[cell] += kFirstBlameOfAPropagator / propagator->cells.size();
    }
  }
}

std::optional<Guess> Branching::choose(const Mask* grid) {
  const auto open = std::span(open_cells_).first(list_open_cells(grid));
  if (open.empty()) return std::nullopt;
  const auto worst = std::max_element(digit_blame_.begin(), digit_blame_.begin() + network_->side);
  const int worst_bit = worst - digit_blame_.begin();
  const std::array<float, 2> bonus{0, *worst * kDigitShare};
  uint64_t best = 0;
  for (Cell cell : open) {
    const float blame = cell_blame_[cell] + bonus[grid[cell] >> worst_bit & 1];
    best = std::max(best, ranked(blame * kInverses[count_of(grid[cell])], cell));
  }
  const Cell chosen = ~best;
  Guess guess{chosen, lowest_bit(grid[chosen]), count_of(grid[chosen])};
  if (guess.ways == 2) return guess;

  float to_beat = cell_blame_[chosen] * 2 / guess.ways;
  std::ranges::fill(twice_in_unit_, kUnknown);
  for (Cell cell : open) {
    if (cell_blame_[cell] < to_beat) continue;
    if (const Mask digits = digits_with_two_places(cell, grid)) {
      guess = {cell, lowest_bit(digits), 2};
      to_beat = cell_blame_[cell];
    }
  }
  return guess;
}

void Branching::blame(const Fixpoint& fixpoint) {
  const auto placed = fixpoint.placed();
  for (const auto [cell, digit] : placed) {
    const float share = next_blame_ / placed.size();
    cell_blame_[cell] += share;
    if (digit) digit_blame_[std::countr_zero(digit)] += share;
  }
  if (const Propagator* culprit = fixpoint.culprit()) {
    for (Cell cell : culprit->cells) {
      cell_blame_[cell] += next_blame_ * kCulpritShare / culprit->cells.size();
    }
  }
  next_blame_ *= kGrowthOfBlame;
  if (next_blame_ < kLargestBlame) return;
  for (float& blame : cell_blame_) blame = std::max(blame / next_blame_, 1e-6f);
  for (float& blame : digit_blame_) blame = std::max(blame / next_blame_, 1e-6f);
  next_blame_ = 1;
}

int Branching::list_open_cells(const Mask* grid) {
  int count = 0;
  for_each_cell(
      network_->padded_count,
      [&](int first) {
        const auto digits = load<Vector32>(grid + first);
        return digits & (digits - 1);
      },
      [&](Cell cell) { open_cells_[count++] = cell; });
  return count;
}

Mask Branching::digits_with_two_places(Cell cell, const Mask* grid) {
  Mask digits = 0;
  for (int unit : network_->units_of_cell[cell]) {
    if (twice_in_unit_[unit] == kUnknown) {
      Mask once = 0, twice = 0, thrice = 0;
      for (Cell member : network_->units[unit]) {
        thrice |= twice & grid[member];
        twice |= once & grid[member];
        once |= grid[member];
      }
      twice_in_unit_[unit] = twice & ~thrice;
    }
    digits |= twice_in_unit_[unit];
  }
  return digits & grid[cell];
}

}  // namespace gridwright::propagation
