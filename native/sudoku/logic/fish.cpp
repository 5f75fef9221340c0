// In the lines `units`, a digit fits only in `groups[0]`, within as many crossing lines, `covers`.
// A finned fish has more places, `groups[1]`, and removes only what sees them all.
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

struct Fish {
  int digit;
  UnitKind kind;
  Mask lines, crossings;
};

// The digit's cells in some places of the fish's lines.
std::vector<int> cells_of(const Board& board, const Fish& fish, Mask places) {
  std::vector<int> cells;
  for (int index : Each{fish.lines}) {
    const int line = board.layout().unit(fish.kind, index);
    for (int place : Each{board.places(line, fish.digit) & places}) {
      cells.push_back(board.layout().cell(line, place));
    }
  }
  return cells;
}

Step fish_step(const Board& board, const Fish& fish, Step step) {
  const Layout& layout = board.layout();
  const UnitKind across = fish.kind == kRow ? kColumn : kRow;
  for (int index : Each{fish.crossings}) {
    board.collect(layout.unit(across, index), ~fish.lines, bit(fish.digit), step.eliminations);
  }
  if (step.eliminations.empty()) return step;
  step.digits = {fish.digit};
  step.groups = {cells_of(board, fish, fish.crossings)};
  for (int index : Each{fish.crossings}) step.covers.push_back(layout.unit(across, index));
  for (int index : Each{fish.lines}) step.units.push_back(layout.unit(fish.kind, index));
  return step;
}

// Calls visit(fish) for any `order` lines whose places lie in at most `room` crossing lines.
template <typename Visit>
void for_each_base(const Board& board, int order, int room, Visit visit) {
  for (UnitKind kind : {kColumn, kRow}) {
    for (int digit = 0; digit < board.size(); ++digit) {
      std::array<Mask, kLargestSize> by_line{};
      for (int index = 0; index < board.size(); ++index) {
        by_line[index] = board.places(board.layout().unit(kind, index), digit);
      }
      const auto found = [&](Mask lines, Mask crossings) {
        return visit(Fish{digit, kind, lines, crossings});
      };
      const Mask eligible = undecided(std::span(by_line).first(board.size()), room);
      if (any_confined(by_line, eligible, order, room, found)) return;
    }
  }
}

// Gives up `spare` of the `eligible` crossing lines, whose places become fins.
void shed_fins(const Board& board, Fish fish, Mask eligible, int spare, const CellSet& victims,
               Search& search) {
  if (spare == 0) {
    constexpr int kRatings[] = {34, 40, 54};
    Step step =
        fish_step(board, fish, {"finned fish", "finned fish", kRatings[count(fish.lines) - 2]});
    std::erase_if(step.eliminations, [&](Candidate gone) { return !victims.has(gone.cell); });
    step.groups.push_back(cells_of(board, fish, ~fish.crossings));
    step.effort = step.groups.back().size();
    search.offer(std::move(step));
    return;
  }
  for (int index : Each{eligible}) {
    eligible &= ~bit(index);
    const CellSet left = victims & board.layout().common_peers(cells_of(board, fish, bit(index)));
    Fish smaller = fish;
    smaller.crossings &= ~bit(index);
    if (!left.empty()) shed_fins(board, smaller, eligible, spare - 1, left, search);
  }
}

}  // namespace

void find_fish(const Board& board, int order, Search& search) {
  constexpr const char* kNames[] = {"X-wing", "swordfish", "jellyfish"};
  constexpr int kRatings[] = {32, 38, 52};
  for_each_base(board, order, order, [&](const Fish& fish) {
    return count(fish.crossings) == order &&
           search.offer(fish_step(board, fish, {kNames[order - 2], "fish", kRatings[order - 2]}));
  });
}

void find_finned_fish(const Board& board, int order, Search& search) {
  constexpr int kMostFinLines = 2;
  for_each_base(board, order, order + kMostFinLines, [&](const Fish& fish) {
    const int spare = count(fish.crossings) - order;
    if (spare <= 0) return false;
    CellSet victims = board.holders(fish.digit);
    for (int index : Each{fish.lines}) {
      victims = victims - board.layout().members(board.layout().unit(fish.kind, index));
    }
    shed_fins(board, fish, fish.crossings, spare, victims, search);
    return false;
  });
}

}  // namespace gridwright::logic
