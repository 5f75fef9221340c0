// The law of leftovers. Some lines, `units`, hold the same digits as do as many regions, `covers`.
// So the cells that are only in the one, `groups[0]`, hold those of the cells that are only in the
// other, `groups[1]`. `digits` are those that the second group is known to have, if the step needs
// any.
#include <algorithm>
#include <numeric>

#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

constexpr int kMostCells = 5;

void offer_side(const Board& board, Step step, Search& search) {
  Mask there = 0, placed_there = 0, placed_here = 0;
  for (int cell : step.groups[0]) placed_here |= board.placed(cell);
  for (int cell : step.groups[1]) {
    there |= board.possible(cell);
    placed_there |= board.placed(cell);
  }
  for (int digit : Each{placed_there & ~placed_here}) {
    const std::vector<int> places = board.holders(step.groups[0], digit);
    if (places.empty()) continue;
    Step required = step;
    required.digits = {digit};
    if (places.size() == 1) {
      required.placements = {{places[0], digit}};
      required.effort = -1;
    } else {
      board.collect_seeing(places, digit, required.eliminations);
    }
    search.offer(std::move(required));
  }
  for (int cell : step.groups[0]) board.collect(cell, ~there, step.eliminations);
  search.offer(std::move(step));
}

// Where the regions are ordinary boxes, players know the same deductions as intersections.
bool has_jigsaw_region(const Layout& layout) {
  for (int region = 0; region < layout.unit_count(kBox); ++region) {
    Mask rows = 0, columns = 0;
    layout.members(region).for_each([&](int cell) {
      rows |= bit(cell / layout.size());
      columns |= bit(cell % layout.size());
    });
    if (count(rows) * count(columns) != layout.size()) return true;
  }
  return false;
}

void seek_in(const Board& board, const std::vector<int>& lines, Search& search) {
  const Layout& layout = board.layout();
  CellSet band, covered;
  for (int line : lines) band = band | layout.members(line);
  std::vector<int> regions(layout.unit_count(kBox));
  std::iota(regions.begin(), regions.end(), 0);
  std::ranges::stable_sort(regions, {},
                           [&](int region) { return (layout.members(region) - band).size(); });
  regions.resize(lines.size());
  std::ranges::sort(regions);
  for (int region : regions) covered = covered | layout.members(region);
  const std::vector<int> innies = (band - covered).listed(), outies = (covered - band).listed();
  if (innies.empty() || innies.size() > kMostCells) return;
  Step step{"law of leftovers", "leftovers", 24 + 3 * int(innies.size())};
  step.units = lines;
  step.covers = regions;
  for (const Groups& sides : {Groups{innies, outies}, Groups{outies, innies}}) {
    step.groups = sides;
    offer_side(board, step, search);
  }
}

}  // namespace

void find_leftovers(const Board& board, int, Search& search) {
  const Layout& layout = board.layout();
  if (!has_jigsaw_region(layout)) return;
  for (int length = 1; length <= layout.unit_count(kBox); ++length) {
    for (UnitKind kind : {kRow, kColumn}) {
      for (int first = 0; first + length <= layout.size(); ++first) {
        std::vector<int> lines(length);
        std::iota(lines.begin(), lines.end(), layout.unit(kind, first));
        seek_in(board, lines, search);
      }
    }
  }
}

}  // namespace gridwright::logic
