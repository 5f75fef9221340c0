// The steps of a tight sum. `clues` and `units` are its terms, with their `weights` in that order.
// `covers` are the units in which its empty cells, `groups[0]`, are bounded.
#include <algorithm>

#include "sudoku/logic/techniques.h"
#include "sudoku/logic/variants/innies.h"

namespace gridwright::logic {
namespace {

constexpr int kLittleSlack = 3;

// The least that a unit adds to the sum, if the candidate is true, or with none as it stands.
int least_in(const Board& board, const TightSum& sum, int unit, Candidate supposed = {-1, 0}) {
  std::array<int, kLargestSize> weights;
  int known = 0, empty = 0;
  Mask missing = bit(board.size()) - 1;
  for (int place = 0; place < board.size(); ++place) {
    const int cell = board.layout().cell(unit, place);
    const Mask digit = cell == supposed.cell ? bit(supposed.digit) : board.placed(cell);
    missing &= ~digit;
    if (digit) {
      known += sum.cells[cell] * (lowest(digit) + 1);
    } else {
      weights[empty++] = sum.cells[cell];
    }
  }
  return count(missing) == empty ? known + least_sum(std::span(weights).first(empty), missing)
                                 : known;
}

Step tight_step(const Board& board, const TightSum& sum, const std::vector<const Clue*>& cages) {
  const Layout& layout = board.layout();
  Step step{"tight sum", "tight sum", 55};
  step.groups.emplace_back();
  int slack = sum.total;
  for (int part = 0; part < board.size(); ++part)
    slack -= least_in(board, sum, layout.unit(sum.parts, part));
  for (int part = 0; part < board.size(); ++part) {
    const int unit = layout.unit(sum.parts, part), most = least_in(board, sum, unit) + slack;
    const std::vector<int> empty = layout.cells(unit, board.empty_places(unit));
    const auto counts = [&](int cell) { return sum.cells[cell] != 0; };
    if (std::ranges::none_of(empty, counts)) continue;
    std::ranges::copy_if(empty, std::back_inserter(step.groups[0]), counts);
    step.covers.push_back(unit);
    for (int cell : empty) {
      for (int digit : Each{board.digits(cell)}) {
        if (least_in(board, sum, unit, {cell, digit}) > most)
          step.eliminations.push_back({cell, digit});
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
    Step step = tight_step(board, sum, cages);
    const bool is_spent = step.eliminations.empty();
    if (!step.clues.empty()) search.offer(std::move(step));
    return is_spent;
  });
}

}  // namespace gridwright::logic
