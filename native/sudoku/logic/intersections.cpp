// Pointing and claiming: in `units[0]` a digit fits only in `groups[0]`, within `covers[0]`.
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
    for (int index = 0; index < board.size(); ++index) {
      const int unit = layout.unit(kind, index);
      for (int digit = 0; digit < board.size(); ++digit) {
        const Mask places = board.places(unit, digit);
        if (!places || is_single(places)) continue;
        const int cover = layout.units_of(layout.cell(unit, lowest(places)))[cover_kind];
        if (places & ~layout.overlap(unit, cover)) continue;
        if (!(board.places(cover, digit) & ~layout.overlap(cover, unit))) continue;
        if (visit(Lock{unit, cover, digit})) return;
      }
    }
  }
}

Step lock_step(const Board& board, Lock lock) {
  const Layout& layout = board.layout();
  const bool pointing = layout.kind(lock.unit) == kBox;
  Step step{pointing ? "pointing" : "claiming", "intersection", pointing ? 26 : 28};
  board.collect(lock.cover, ~layout.overlap(lock.cover, lock.unit), bit(lock.digit),
                step.eliminations);
  step.groups = {layout.cells(lock.unit, board.places(lock.unit, lock.digit))};
  step.digits = {lock.digit};
  step.units = {lock.unit};
  step.covers = {lock.cover};
  return step;
}

}  // namespace

void find_intersections(const Board& board, int, Search& search) {
  for_each_lock(board, [&](Lock lock) { return search.offer(lock_step(board, lock)); });
}

void find_direct_intersections(const Board& board, int, Search& search) {
  const Layout& layout = board.layout();
  for_each_lock(board, [&](Lock lock) {
    const UnitKind kind = layout.kind(lock.unit);
    for (int index = 0; index < board.size(); ++index) {
      const int other = layout.unit(kind, index);
      const Mask places = board.places(other, lock.digit);
      const Mask left = places & ~layout.overlap(other, lock.cover);
      if (other == lock.unit || left == places || !is_single(left)) continue;
      Step basis = lock_step(board, lock);
      std::erase_if(basis.eliminations,
                    [&](Candidate gone) { return layout.units_of(gone.cell)[kind] != other; });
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
