// Naked and hidden sets: in `units[0]`, the cells `groups[0]` and as many `digits` take each other.
#include "sudoku/logic/direct.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

struct Grade {
  const char* name;
  int rating;
};

// By the size of the set, from 2.
constexpr Grade kNaked[] = {{"naked pair", 30}, {"naked triple", 36}, {"naked quad", 50}};
constexpr Grade kHidden[] = {{"hidden pair", 34}, {"hidden triple", 40}, {"hidden quad", 54}};
constexpr Grade kDirect[] = {{"direct hidden pair", 20}, {"direct hidden triple", 25}};

struct Set {
  int unit;
  Mask places, digits;
};

Step set_step(const Board& board, Grade grade, const char* argument, Set set, Mask losing_places,
              Mask lost_digits) {
  Step step{grade.name, argument, grade.rating};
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

}  // namespace

void find_naked_sets(const Board& board, int order, Search& search) {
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
  for_each_hidden_set(board, order, 2 * order + 1,
                      [&](Set set) { return search.offer(hidden_step(board, set)); });
}

void find_direct_hidden_sets(const Board& board, int order, Search& search) {
  const Grade grade = kDirect[order - 2];
  for_each_hidden_set(board, order, order + 1, [&](Set set) {
    for (int digit = 0; digit < board.size(); ++digit) {
      const Mask places = board.places(set.unit, digit), left = places & ~set.places;
      if (left == places || !is_single(left)) continue;
      const Candidate single{board.layout().cell(set.unit, lowest(left)), digit};
      if (search.offer(
              direct_step(grade.name, grade.rating, hidden_step(board, set), set.unit, single))) {
        return true;
      }
    }
    return false;
  });
}

}  // namespace gridwright::logic
