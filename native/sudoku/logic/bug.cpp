// The bivalue universal grave: if each empty cell had two candidates, and each candidate two
// places in every unit, solutions would come in pairs.
#include <optional>

#include "sudoku/logic/escapes.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

// The board without its escapes, if that is a grave.
std::optional<Board> grave_of(const Board& board) {
  const Layout& layout = board.layout();
  Board grave = board;
  for (int unit = 0; unit < layout.unit_count(); ++unit) {
    Mask crowded = 0;
    for (int place : Each{board.empty_places(unit)}) {
      const int cell = layout.cell(unit, place);
      if (!board.may_swap(cell, board.digits(cell))) return std::nullopt;
      if (!is_pair(board.digits(cell))) crowded |= bit(place);
    }
    for (int digit = 0; digit < board.size(); ++digit) {
      const Mask places = board.places(unit, digit), suspects = places & crowded;
      if (!places || is_pair(places)) continue;
      if (!suspects) return std::nullopt;
      if (is_single(suspects)) grave.remove({layout.cell(unit, lowest(suspects)), digit});
    }
  }
  for (int unit = 0; unit < layout.unit_count(); ++unit) {
    for (int place : Each{board.empty_places(unit)}) {
      if (!is_pair(grave.digits(layout.cell(unit, place)))) return std::nullopt;
    }
    for (Mask places : grave.places(unit)) {
      if (places && !is_pair(places)) return std::nullopt;
    }
  }
  return grave;
}

class Bug {
 public:
  Bug(const Board& board, const Board& grave) : board_(board), grave_(grave) {
    for (int cell = 0; cell < board.layout().cell_count(); ++cell) {
      const Mask extra = board.digits(cell) & ~grave.digits(cell);
      if (board.digits(cell)) empty_cells_.push_back(cell);
      if (extra) escapes_.cells.push_back(cell);
      escapes_.digits |= extra;
    }
  }

  void offer_to(Search& search) const {
    if (escapes_.cells.empty()) return;
    if (escapes_.cells.size() == 1 && search.offer(type_1())) return;
    if (is_single(escapes_.digits) && search.offer(type_2())) return;
    const std::vector<int> units = board_.layout().shared_units(escapes_.cells);
    if (units.empty()) return;
    if (escapes_.cells.size() == 2 && search.offer(type_4(units[0]))) return;
    for (int order = 2; order <= 5; ++order) {
      for (int unit : units) {
        if (any_naked_set_with(
                board_, escapes_, unit, order, pattern("BUG type 3", "escape set", 56 + order),
                search.is_thorough(), [&](Step step) { return search.offer(std::move(step)); })) {
          return;
        }
      }
    }
  }

 private:
  Step pattern(const char* technique, const char* argument, int rating) const {
    Step step{technique, argument, rating};
    step.groups = {empty_cells_, escapes_.cells};
    for (int cell : escapes_.cells) {
      for (int digit : Each{board_.digits(cell) & ~grave_.digits(cell)}) {
        step.escapes.push_back({cell, digit});
      }
    }
    return step;
  }

  Step type_1() const {
    Step step = pattern("BUG type 1", "one escape cell", 56);
    const int cell = escapes_.cells[0];
    for (int digit : Each{grave_.digits(cell)}) step.eliminations.push_back({cell, digit});
    return step;
  }

  Step type_2() const {
    Step step = pattern("BUG type 2", "one escape digit", 57);
    board_.collect_seeing(escapes_.cells, lowest(escapes_.digits), step.eliminations);
    return step;
  }

  // A digit that both cells keep in the grave has no other place in their unit.
  Step type_4(int unit) const {
    Step step = pattern("BUG type 4", "escape lock", 57);
    const Mask locked = grave_.digits(escapes_.cells[0]) & grave_.digits(escapes_.cells[1]);
    if (!is_single(locked)) return step;
    for (int cell : escapes_.cells) {
      step.eliminations.push_back({cell, lowest(grave_.digits(cell) & ~locked)});
    }
    step.units = {unit};
    return step;
  }

  const Board& board_;
  const Board& grave_;
  std::vector<int> empty_cells_;
  Escapes escapes_;
};

}  // namespace

void find_bugs(const Board& board, int, Search& search) {
  if (const std::optional<Board> grave = grave_of(board)) Bug(board, *grave).offer_to(search);
}

}  // namespace gridwright::logic
