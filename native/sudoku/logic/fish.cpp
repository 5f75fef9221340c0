// In the lines `units`, a digit fits only in `groups[0]`, within as many crossing lines, `covers`.
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

Step fish_step(const Board& board, int digit, UnitKind kind, Mask lines, Mask crossings) {
  constexpr const char* kNames[] = {"X-wing", "swordfish", "jellyfish"};
  constexpr int kRatings[] = {32, 38, 52};
  const Layout& layout = board.layout();
  const UnitKind across = kind == kRow ? kColumn : kRow;
  Step step{kNames[count(lines) - 2], "fish", kRatings[count(lines) - 2]};
  for (int index : Each{crossings}) {
    board.collect(layout.unit(across, index), ~lines, bit(digit), step.eliminations);
  }
  if (step.eliminations.empty()) return step;
  step.digits = {digit};
  step.groups.emplace_back();
  for (int index : Each{crossings}) step.covers.push_back(layout.unit(across, index));
  for (int index : Each{lines}) {
    const int line = layout.unit(kind, index);
    step.units.push_back(line);
    for (int place : Each{board.places(line, digit)}) {
      step.groups[0].push_back(layout.cell(line, place));
    }
  }
  return step;
}

}  // namespace

void find_fish(const Board& board, int order, Search& search) {
  for (UnitKind kind : {kColumn, kRow}) {
    for (int digit = 0; digit < board.size(); ++digit) {
      std::array<Mask, kLargestSize> by_line{};
      for (int index = 0; index < board.size(); ++index) {
        by_line[index] = board.places(board.layout().unit(kind, index), digit);
      }
      const auto found = [&](Mask lines, Mask crossings) {
        return count(crossings) == order &&
               search.offer(fish_step(board, digit, kind, lines, crossings));
      };
      const Mask eligible = undecided(std::span(by_line).first(board.size()), order);
      if (any_confined(by_line, eligible, order, order, found)) return;
    }
  }
}

}  // namespace gridwright::logic
