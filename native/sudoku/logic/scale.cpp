#include "sudoku/logic/scale.h"

#include <algorithm>
#include <optional>

#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

struct Technique {
  int least_rating;
  Finder* find;
  int order = 0;
  Keep keep = Keep::kFirst;
};

constexpr Technique kScale[] = {
    {10, find_last_cells},
    {12, find_hidden_singles},
    {17, find_direct_intersections},
    {20, find_direct_hidden_sets, 2},
    {23, find_naked_singles},
    {25, find_direct_hidden_sets, 3},
    {26, find_intersections},
    {30, find_naked_sets, 2},
    {32, find_fish, 2},
    {34, find_hidden_sets, 2},
    {36, find_naked_sets, 3},
    {38, find_fish, 3},
    {40, find_hidden_sets, 3},
    {40, find_strong_link_fish, 2, Keep::kEasiest},
    {42, find_pivot_wings, 2},
    {44, find_pivot_wings, 3},
    {45, find_unique_loops, 0, Keep::kEasiest},
    {50, find_naked_sets, 4},
    {52, find_fish, 4},
    {54, find_hidden_sets, 4},
    {54, find_strong_link_fish, 3, Keep::kEasiest},
    {55, find_set_wings, 4, Keep::kEasiest},
    {56, find_bugs},
    {62, find_set_wings, 5, Keep::kEasiest},
    {62, find_aligned_exclusions, 2},
    {65, find_plain_chains},
    {75, find_aligned_exclusions, 3},
    {75, find_nishio},
    {80, find_multiple_chains},
    {85, find_dynamic_chains, 0},
    {90, find_dynamic_chains, 1},
    {95, find_dynamic_chains, 2},
    {100, find_dynamic_chains, 3},
    {105, find_dynamic_chains, 4},
    {110, find_dynamic_chains, 5},
};

// Reading the clock costs more than the techniques below this rating.
constexpr int kSlowFrom = 30;

// Past its end the scale nests ever deeper, so some technique always applies.
Technique technique_at(std::size_t index) {
  const std::size_t last = std::size(kScale) - 1;
  Technique technique = kScale[std::min(index, last)];
  if (index > last) technique.order += index - last;
  return technique;
}

std::optional<Step> easiest_step(const Board& board, int cap, Stop& stop) {
  for (std::size_t index = 0;; ++index) {
    const Technique technique = technique_at(index);
    if (technique.least_rating > cap) return std::nullopt;
    Search search(technique.keep, stop);
    technique.find(board, technique.order, search);
    if (technique.least_rating >= kSlowFrom && stop.requested()) return std::nullopt;
    if (!search.steps().empty()) return std::move(search.steps()[0]);
  }
}

}  // namespace

Ending solve_by_logic(Board board, int cap, Stop& stop, const std::function<bool(Step&&)>& take) {
  while (!board.solved()) {
    std::optional<Step> step = easiest_step(board, cap, stop);
    if (!step || step->rating > cap) {
      return stop.requested() ? Ending::kStopped : Ending::kPastCap;
    }
    board.apply(*step);
    if (!take(std::move(*step))) return Ending::kEnough;
  }
  return Ending::kSolved;
}

}  // namespace gridwright::logic
