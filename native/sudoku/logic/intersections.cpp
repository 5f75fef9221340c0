// Pointing and claiming: in `units[0]` a digit fits only in `groups[0]`, within `covers[0]`. In a
// variant, cells may see all of those without one unit to cover them.
#include "sudoku/logic/direct.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

struct Lock {
  int unit, cover, digit;
};

template <typename Visit>
void for_each_lock(const Board& board, Visit visit) {
  constexpr std::pair<UnitKind, UnitKind> kCrossings[] = {
      {kBox, kColumn}, {kBox, kRow}, {kColumn, kBox}, {kRow, kBox}};
  const Layout& layout = board.layout();
  for (const auto& [kind, cover_kind] : kCrossings) {
    for (int index = 0; index < layout.unit_count(kind); ++index) {
      const int unit = layout.unit(kind, index);
      for (int digit = 0; digit < board.size(); ++digit) {
        const Mask places = board.places(unit, digit);
        if (!places || is_single(places)) continue;
        const int cover = layout.unit_of(layout.cell(unit, lowest(places)), cover_kind);
        if (cover == kNoUnit || places & ~layout.overlap(unit, cover)) continue;
        if (!(board.places(cover, digit) & ~layout.overlap(cover, unit))) continue;
        if (visit(Lock{unit, cover, digit})) return;
      }
    }
  }
}

Step intersection(const Board& board, int unit, int digit) {
  const bool pointing = board.layout().kind(unit) == kBox;
  Step step{pointing ? "pointing" : "claiming", "intersection", pointing ? 26 : 28};
  step.groups = {board.layout().cells(unit, board.places(unit, digit))};
  step.digits = {digit};
  step.units = {unit};
  return step;
}

Step lock_step(const Board& board, Lock lock) {
  Step step = intersection(board, lock.unit, lock.digit);
  board.collect(lock.cover, ~board.layout().overlap(lock.cover, lock.unit), bit(lock.digit),
                step.eliminations);
  step.covers = {lock.cover};
  return step;
}

void find_any_intersections(const Board& board, Search& search) {
  const Layout& layout = board.layout();
  std::array<CellSet, kLargestSize> holders;
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    for (int digit : Each{board.digits(cell)}) holders[digit].add(cell);
  }
  for (int unit = 0; unit < layout.unit_count(); ++unit) {
    for (int digit = 0; digit < board.size(); ++digit) {
      const Mask places = board.places(unit, digit);
      const int ways = count(places);
      if (ways < 2 || ways > layout.most_seen(unit)) continue;
      CellSet victims = holders[digit];
      for (int place : Each{places}) victims.intersect(layout.peers(layout.cell(unit, place)));
      if (victims.empty()) continue;
      Step step = intersection(board, unit, digit);
      victims.for_each([&](int cell) { step.eliminations.push_back({cell, digit}); });
      for (int cover : layout.shared_units(step.groups[0])) {
        if (layout.members(cover).includes(victims)) step.covers = {cover};
      }
      if (search.offer(std::move(step))) return;
    }
  }
}

}  // namespace

void find_intersections(const Board& board, int, Search& search) {
  if (search.is_thorough()) return find_any_intersections(board, search);
  for_each_lock(board, [&](Lock lock) { return search.offer(lock_step(board, lock)); });
}

void find_direct_intersections(const Board& board, int, Search& search) {
  const Layout& layout = board.layout();
  for_each_lock(board, [&](Lock lock) {
    const UnitKind kind = layout.kind(lock.unit);
    for (int index = 0; index < layout.unit_count(kind); ++index) {
      const int other = layout.unit(kind, index);
      const Mask places = board.places(other, lock.digit);
      const Mask left = places & ~layout.overlap(other, lock.cover);
      if (other == lock.unit || left == places || !is_single(left)) continue;
      Step basis = lock_step(board, lock);
      std::erase_if(basis.eliminations,
                    [&](Candidate gone) { return !layout.members(other).has(gone.cell); });
      if (search.offer(direct_step(kind == kBox ? "direct pointing" : "direct claiming",
                                   kind == kBox ? 17 : 19, std::move(basis), other,
                                   {layout.cell(other, lowest(left)), lock.digit}))) {
        return true;
      }
    }
    return false;
  });
}

}  // namespace gridwright::logic
