// Naked and hidden sets: in `units[0]`, the cells `groups[0]` and as many `digits` take each other.
// The cells of a naked set need only see each other, so in a variant it may have no unit.
#include "sudoku/logic/direct.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

struct SetKind {
  const char* name;
  int rating;
};

// By the size of the set, from 2.
constexpr SetKind kNaked[] = {{"naked pair", 30}, {"naked triple", 36}, {"naked quad", 50}};
constexpr SetKind kHidden[] = {{"hidden pair", 34}, {"hidden triple", 40}, {"hidden quad", 54}};
constexpr SetKind kDirect[] = {{"direct hidden pair", 20}, {"direct hidden triple", 25}};

struct Set {
  int unit;
  Mask places, digits;
};

Step set_step(const Board& board, SetKind kind, const char* argument, Set set, Mask losing_places,
              Mask lost_digits) {
  Step step{kind.name, argument, kind.rating};
  board.collect(set.unit, losing_places, lost_digits, step.eliminations);
  if (step.eliminations.empty()) return step;
  step.groups = {board.layout().cells(set.unit, set.places)};
  step.digits = listed(set.digits);
  step.units = {set.unit};
  return step;
}

Step hidden_step(const Board& board, Set set) {
  return set_step(board, kHidden[count(set.digits) - 2], "hidden set", set, set.places,
                  ~set.digits);
}

template <typename Visit>
void for_each_hidden_set(const Board& board, int order, int least_empty, Visit visit) {
  for (int unit = 0; unit < board.layout().unit_count(); ++unit) {
    if (count(board.empty_places(unit)) < least_empty) continue;
    const auto by_digit = board.places(unit);
    const auto found = [&](Mask digits, Mask places) {
      return count(places) == order && visit(Set{unit, places, digits});
    };
    if (any_confined(by_digit, undecided(by_digit, order), order, order, found)) return;
  }
}

Step naked_step(const Board& board, const std::vector<int>& cells, Mask digits) {
  const Layout& layout = board.layout();
  const SetKind kind = kNaked[cells.size() - 2];
  Step step{kind.name, "naked set", kind.rating};
  CellSet victims;
  layout.common_peers(cells).for_each([&](int cell) {
    board.collect(cell, digits, step.eliminations);
    if (board.digits(cell) & digits) victims.add(cell);
  });
  for (int unit : layout.shared_units(cells)) {
    if (!(victims & layout.members(unit)).empty()) step.units.push_back(unit);
    victims = victims - layout.members(unit);
  }
  step.groups = {cells};
  step.digits = listed(digits);
  return step;
}

// Adds cells of `eligible`, which see all those so far. Returns whether the search is over.
bool grow_naked_set(const Board& board, int order, std::vector<int>& cells, Mask digits,
                    CellSet eligible, Search& search) {
  if (std::ssize(cells) == order) {
    return count(digits) == order && search.offer(naked_step(board, cells, digits));
  }
  for (int cell : eligible.listed()) {
    eligible.remove(cell);
    const Mask wider = digits | board.digits(cell);
    if (count(wider) > order) continue;
    cells.push_back(cell);
    if (grow_naked_set(board, order, cells, wider, eligible & board.layout().peers(cell), search)) {
      return true;
    }
    cells.pop_back();
  }
  return false;
}

void find_any_naked_sets(const Board& board, int order, Search& search) {
  CellSet eligible;
  for (int cell = 0; cell < board.layout().cell_count(); ++cell) {
    const int digits = count(board.digits(cell));
    if (digits >= 2 && digits <= order) eligible.add(cell);
  }
  std::vector<int> cells;
  grow_naked_set(board, order, cells, 0, eligible, search);
}

}  // namespace

void find_naked_sets(const Board& board, int order, Search& search) {
  if (search.is_thorough()) return find_any_naked_sets(board, order, search);
  for (int unit = 0; unit < board.layout().unit_count(); ++unit) {
    if (count(board.empty_places(unit)) < 2 * order) continue;
    const auto by_place = board.digits_by_place(unit);
    const auto found = [&](Mask places, Mask digits) {
      return count(digits) == order &&
             search.offer(set_step(board, kNaked[order - 2], "naked set", {unit, places, digits},
                                   ~places, digits));
    };
    const Mask eligible = undecided(std::span(by_place).first(board.size()), order);
    if (any_confined(by_place, eligible, order, order, found)) return;
  }
}

void find_hidden_sets(const Board& board, int order, Search& search) {
  for_each_hidden_set(board, order, (search.is_thorough() ? order : 2 * order) + 1,
                      [&](Set set) { return search.offer(hidden_step(board, set)); });
}

void find_direct_hidden_sets(const Board& board, int order, Search& search) {
  const SetKind kind = kDirect[order - 2];
  for_each_hidden_set(board, order, order + 1, [&](Set set) {
    for (int digit = 0; digit < board.size(); ++digit) {
      const Mask places = board.places(set.unit, digit), left = places & ~set.places;
      if (left == places || !is_single(left)) continue;
      const Candidate single{board.layout().cell(set.unit, lowest(left)), digit};
      if (search.offer(
              direct_step(kind.name, kind.rating, hidden_step(board, set), set.unit, single))) {
        return true;
      }
    }
    return false;
  });
}

}  // namespace gridwright::logic
