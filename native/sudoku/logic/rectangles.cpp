// Rectangles that would let two `digits` swap, beyond the four types that the scale knows.
// `groups[0]` are the corners: the first and last are opposite.
#include <algorithm>

#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

struct Rectangle {
  int corner, beside, below, opposite;
  std::vector<int> cells() const { return {corner, beside, below, opposite}; }
};

// A swap must leave every unit with the digits that it had.
bool is_deadly(const Board& board, const Rectangle& rectangle, Mask pair) {
  const Layout& layout = board.layout();
  for (int cell : rectangle.cells()) {
    if (!board.may_swap(cell, pair)) return false;
    for (const Layout::Seat seat : layout.seats(cell)) {
      const CellSet& unit = layout.members(seat.unit);
      const int one_diagonal = unit.has(rectangle.corner) + unit.has(rectangle.opposite);
      if (one_diagonal != 1 || unit.has(rectangle.beside) == unit.has(rectangle.below))
        return false;
    }
  }
  return true;
}

template <typename Visit>
void for_each_rectangle(int size, int corner, Visit visit) {
  const int row = corner / size, column = corner % size;
  for (int opposite = 0; opposite < size * size; ++opposite) {
    const int far_row = opposite / size, far_column = opposite % size;
    if (far_row == row || far_column == column) continue;
    visit(Rectangle{corner, row * size + far_column, far_row * size + column, opposite});
  }
}

// Calls visit(rectangle, digit, other) where the first corner has just these two candidates.
template <typename Visit>
void for_each_open_rectangle(const Board& board, Visit visit) {
  for (int corner = 0; corner < board.layout().cell_count(); ++corner) {
    const Mask pair = board.digits(corner);
    if (!is_pair(pair)) continue;
    for_each_rectangle(board.size(), corner, [&](const Rectangle& rectangle) {
      for (int cell : {rectangle.beside, rectangle.below, rectangle.opposite}) {
        if (!(board.digits(cell) & pair)) return;
      }
      if (!is_deadly(board, rectangle, pair)) return;
      for (int digit : Each{pair}) visit(rectangle, digit, lowest(pair & ~bit(digit)));
    });
  }
}

bool confines(const Board& board, int unit, int digit, const Rectangle& rectangle) {
  const Mask places = board.places(unit, digit);
  return places && !(places & ~board.layout().places(unit, rectangle.cells()));
}

Step rectangle_step(const char* technique, const char* argument, int rating,
                    const Rectangle& rectangle, int digit, int other) {
  Step step{technique, argument, rating};
  step.groups = {rectangle.cells()};
  step.digits = {digit, other};
  return step;
}

// The first corner holds `digit` and the one beside it `other`. Those of `groups[1]` are empty.
void offer_avoidable(const Board& board, const Rectangle& rectangle, int digit, int other,
                     Search& search) {
  Step step =
      rectangle_step("avoidable rectangle", "avoidable rectangle", 46, rectangle, digit, other);
  std::vector<int> open;
  Mask escaping = 0;
  for (const auto& [cell, deadly] :
       {Candidate{rectangle.beside, other}, Candidate{rectangle.below, other},
        Candidate{rectangle.opposite, digit}}) {
    if (!has(board.possible(cell), deadly)) return;
    if (board.placed(cell)) continue;
    open.push_back(cell);
    escaping |= board.digits(cell) & ~bit(deadly);
    board.collect(cell, ~bit(deadly), step.escapes);
  }
  if (open.size() == 1) {
    board.collect(open[0], ~escaping, step.eliminations);
  } else if (open.size() == 2 && step.escapes.size() == 2 && is_single(escaping)) {
    board.collect_seeing(open, lowest(escaping), step.eliminations);
  }
  step.groups.push_back(open);
  if (is_deadly(board, rectangle, bit(digit) | bit(other))) search.offer(std::move(step));
}

}  // namespace

// In `units`, the row and column of the opposite corner, the first digit lies in the rectangle.
void find_hidden_rectangles(const Board& board, int, Search& search) {
  for_each_open_rectangle(board, [&](const Rectangle& rectangle, int digit, int other) {
    const int row = board.layout().unit_of(rectangle.opposite, kRow);
    const int column = board.layout().unit_of(rectangle.opposite, kColumn);
    if (!confines(board, row, digit, rectangle) || !confines(board, column, digit, rectangle))
      return;
    Step step = rectangle_step("hidden rectangle", "hidden rectangle", 47, rectangle, digit, other);
    board.collect(rectangle.opposite, bit(other), step.eliminations);
    step.units = {row, column};
    search.offer(std::move(step));
  });
}

// Opposite corners hold just the pair, and in two parallel `units` the first digit lies in the
// rectangle.
void find_diagonal_rectangles(const Board& board, int, Search& search) {
  for_each_open_rectangle(board, [&](const Rectangle& rectangle, int digit, int other) {
    if (board.digits(rectangle.opposite) != board.digits(rectangle.corner)) return;
    for (UnitKind kind : {kRow, kColumn}) {
      const int near = board.layout().unit_of(rectangle.corner, kind);
      const int far = board.layout().unit_of(rectangle.opposite, kind);
      if (!confines(board, near, digit, rectangle) || !confines(board, far, digit, rectangle))
        continue;
      Step step = rectangle_step("unique rectangle type 6", "diagonal rectangle", 47, rectangle,
                                 digit, other);
      for (int cell : {rectangle.beside, rectangle.below}) {
        board.collect(cell, bit(digit), step.eliminations);
      }
      step.units = {near, far};
      search.offer(std::move(step));
    }
  });
}

void find_avoidable_rectangles(const Board& board, int, Search& search) {
  for (int corner = 0; corner < board.layout().cell_count(); ++corner) {
    if (!board.placed(corner) || !board.may_swap(corner, board.placed(corner))) continue;
    for_each_rectangle(board.size(), corner, [&](const Rectangle& rectangle) {
      const Mask other = board.placed(rectangle.beside) | board.placed(rectangle.below);
      if (!is_single(other)) return;
      offer_avoidable(board, rectangle, lowest(board.placed(corner)), lowest(other), search);
    });
  }
}

}  // namespace gridwright::logic
