#include "sudoku/logic/scale.h"

#include <algorithm>
#include <map>
#include <string_view>

namespace gridwright::logic {
namespace {

// Reading the clock costs more than the scale's techniques below this rating.
constexpr int kSlowFrom = 30;

// A step or none. It stays where the search put it, since to move one costs more than a single.
using Found = std::vector<Step>;

Found step_of(const Rung& rung, const Board& board, const Names* wanted, int cap, Stop& stop) {
  Search search(rung.finder->keep, stop, wanted, cap);
  rung.finder->find(board, rung.order, search);
  return std::move(search.steps());
}

Found first_step(const Board& board, const Repertoire& scale, int cap, Stop& stop) {
  const std::size_t last = scale.rungs.size() - 1;
  for (std::size_t index = 0;; ++index) {
    Rung rung = scale.rungs[std::min(index, last)];
    if (index > last) rung.order += index - last;
    if (rung.least_rating > cap) return {};
    Found step = step_of(rung, board, nullptr, cap, stop);
    if (rung.least_rating >= kSlowFrom && stop.requested()) return {};
    if (!step.empty()) return step;
  }
}

Found easiest_step(const Board& board, const Repertoire& repertoire, int cap, Stop& stop) {
  Found best;
  for (const Rung& rung : repertoire.rungs) {
    if (rung.least_rating > cap) break;
    Found step = step_of(rung, board, &repertoire.techniques, cap, stop);
    if (stop.requested()) return {};
    if (step.empty() || step[0].rating > cap) continue;
    cap = step[0].rating - 1;
    best = std::move(step);
  }
  return best;
}

// A placement is told from an elimination by its sign.
std::vector<int> changes_of(const Step& step) {
  std::vector<int> changes;
  for (const auto [cell, digit] : step.placements)
    changes.push_back(~(cell * kLargestSize + digit));
  for (const auto [cell, digit] : step.eliminations) changes.push_back(cell * kLargestSize + digit);
  std::ranges::sort(changes);
  return changes;
}

std::vector<Step> without_outdone(std::vector<Step> steps) {
  std::ranges::stable_sort(steps, {}, [](const Step& step) {
    return std::tuple(step.rating, step.effort, -std::ssize(step.eliminations));
  });
  std::vector<Step> kept;
  std::map<std::string_view, std::vector<std::vector<int>>> known;
  for (Step& step : steps) {
    std::vector<int> changes = changes_of(step);
    auto& rivals = known[step.technique];
    const auto outdoes = [&](const auto& rival) { return std::ranges::includes(rival, changes); };
    if (std::ranges::any_of(rivals, outdoes)) continue;
    rivals.push_back(std::move(changes));
    kept.push_back(std::move(step));
  }
  return kept;
}

}  // namespace

Ending solve_by_logic(Board board, const Repertoire& repertoire, int cap, Stop& stop,
                      const std::function<bool(Step&&, Board&)>& take) {
  const auto next_step = repertoire.is_the_scale ? first_step : easiest_step;
  while (!board.solved()) {
    Found step = next_step(board, repertoire, cap, stop);
    if (step.empty() || step[0].rating > cap)
      return stop.requested() ? Ending::kStopped : Ending::kStuck;
    board.apply(step[0]);
    if (!take(std::move(step[0]), board)) return Ending::kEnough;
  }
  return Ending::kSolved;
}

std::vector<Step> every_step(const Board& board, const Repertoire& repertoire, Stop& stop) {
  Search search(Keep::kAll, stop, &repertoire.techniques);
  for (const Rung& rung : repertoire.rungs) {
    if (stop.requested()) break;
    if (rung.finder->is_last_resort && !search.steps().empty()) continue;
    rung.finder->find(board, rung.order, search);
  }
  return without_outdone(std::move(search.steps()));
}

}  // namespace gridwright::logic
