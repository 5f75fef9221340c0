// The steps of a tight sum. `clues` and `units` are its terms, with their `weights` in that order.
// Its empty cells are bounded in `groups`: one for each of `covers`, or with no covers, groups of
// cells that all see each other.
#include <algorithm>

#include "sudoku/logic/techniques.h"
#include "sudoku/logic/variants/innies.h"

namespace gridwright::logic {
namespace {

constexpr int kLittleSlack = 3;

// Empty cells that differ, and the digits that they draw from.
struct Pool {
  std::vector<int> cells;
  Mask digits;
  int unit = kNoUnit;
};

using Pools = std::vector<Pool>;

// The least that a pool adds to the sum, if the candidate is true, or with none as it stands.
int least_in(const Pool& pool, const TightSum& sum, Candidate supposed = {-1, 0}) {
  std::array<int, kLargestSize> weights{};
  int known = 0, others = 0;
  Mask digits = pool.digits;
  for (int cell : pool.cells) {
    if (cell == supposed.cell) {
      known = sum.cells[cell] * (supposed.digit + 1);
      digits &= ~bit(supposed.digit);
    } else {
      weights[others++] = sum.cells[cell];
    }
  }
  return known + least_sum(std::span(weights).first(count(digits)), digits);
}

Pools unit_pools(const Board& board, const TightSum& sum) {
  const Layout& layout = board.layout();
  Pools pools;
  for (int part = 0; part < board.size(); ++part) {
    const int unit = layout.unit(sum.parts, part);
    Pool pool{layout.cells(unit, board.empty_places(unit)), bit(board.size()) - 1, unit};
    for (int place = 0; place < board.size(); ++place)
      pool.digits &= ~board.placed(layout.cell(unit, place));
    if (std::ranges::any_of(pool.cells, [&](int cell) { return sum.cells[cell]; }))
      pools.push_back(std::move(pool));
  }
  return pools;
}

// Each pool grows by the cell that leaves it the most to choose from. None if the cells are many.
Pools peer_pools(const Board& board, const TightSum& sum) {
  const Layout& layout = board.layout();
  CellSet free;
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (sum.cells[cell] && !board.placed(cell)) free.add(cell);
  }
  Pools pools;
  if (free.size() > 2 * board.size()) return pools;
  while (!free.empty()) {
    Pool& pool = pools.emplace_back();
    for (CellSet choices = free; !choices.empty();) {
      const int next = std::ranges::max(
          choices.listed(), {}, [&](int cell) { return (choices & layout.peers(cell)).size(); });
      pool.cells.push_back(next);
      pool.digits |= board.digits(next);
      choices.intersect(layout.peers(next));
      free.remove(next);
    }
    std::ranges::sort(pool.cells);
  }
  return pools;
}

Step tight_step(const Board& board, const TightSum& sum, const Pools& pools,
                const std::vector<const Clue*>& cages) {
  const Layout& layout = board.layout();
  Step step{"tight sum", "tight sum", 55};
  int slack = sum.total;
  for (int cell = 0; cell < layout.cell_count(); ++cell)
    slack -= sum.cells[cell] * std::bit_width(board.placed(cell));
  for (const Pool& pool : pools) slack -= least_in(pool, sum);
  for (const Pool& pool : pools) {
    const int most = least_in(pool, sum) + slack;
    step.groups.emplace_back();
    if (pool.unit != kNoUnit) step.covers.push_back(pool.unit);
    for (int cell : pool.cells) {
      if (sum.cells[cell]) step.groups.back().push_back(cell);
      for (int digit : Each{board.digits(cell)}) {
        if (least_in(pool, sum, {cell, digit}) > most) step.eliminations.push_back({cell, digit});
      }
    }
  }
  for (std::size_t cage = 0; cage < cages.size(); ++cage) {
    if (!sum.cages[cage]) continue;
    step.clues.push_back(cages[cage]->origin.clues[0]);
    step.weights.push_back(sum.cages[cage]);
  }
  for (int unit = 0; unit < layout.unit_count(); ++unit) {
    if (!sum.units[unit]) continue;
    step.units.push_back(unit);
    step.weights.push_back(sum.units[unit]);
  }
  if (slack > kLittleSlack) step.rating += 10;
  step.effort = sum.terms() - 2 * std::ssize(step.eliminations);
  return step;
}

}  // namespace

void find_tight_sums(const Board& board, int, Search& search) {
  Innies& innies = *board.setting().innies;
  const std::vector<const Clue*> cages = innies.cages();
  if (!innies.tight) innies.tight = tight_sums(board.layout(), cages, search.stop());
  // A sum that says nothing now seldom will later, and there may be thousands.
  std::erase_if(*innies.tight, [&](const TightSum& sum) {
    bool is_spent = true;
    for (const Pools& pools : {unit_pools(board, sum), peer_pools(board, sum)}) {
      Step step = tight_step(board, sum, pools, cages);
      is_spent &= step.eliminations.empty();
      if (step.clues.size() > 1) search.offer(std::move(step));
    }
    return is_spent;
  });
}

}  // namespace gridwright::logic
