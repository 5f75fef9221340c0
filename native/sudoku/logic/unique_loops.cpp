// Unique rectangles and loops: cells that could swap two `digits` if they held nothing else.
#include <algorithm>

#include "sudoku/logic/escapes.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

// No loop on 9x9 is longer, and larger grids have too many to try.
constexpr std::size_t kLongestLoop = 18;

class Loops {
 public:
  Loops(const Board& board, Mask pair, Search& search)
      : board_(board),
        layout_(board.layout()),
        pair_(pair),
        search_(search),
        sides_(layout_.unit_count()) {}

  // Adds a cell on one of the two sides, which take opposite digits. A loop is closed when each of
  // its units has a cell of each side.
  void grow(int cell, int side, int escaping_cells = 0, Mask escaping_digits = 0) {
    const Mask extra = board_.digits(cell) & ~pair_;
    escaping_cells += extra != 0;
    escaping_digits |= extra;
    if (escaping_cells > 2 && !is_single(escaping_digits)) return;
    // Each loop is found once, from its first cell that holds just the pair.
    if (!extra && !loop_.empty() && cell < loop_[0]) return;
    if (!board_.may_swap(cell, pair_) || std::ranges::find(loop_, cell) != loop_.end()) return;
    const auto seats = layout_.seats(cell);
    for (const Layout::Seat seat : seats) {
      if (has(sides_[seat.unit], side) || !needs_pair(seat.unit)) return;
    }

    for (const Layout::Seat seat : seats) sides_[seat.unit] ^= bit(side);
    loop_.push_back(cell);
    const int open = std::ranges::find_if(sides_, is_single) - sides_.begin();
    if (open == std::ssize(sides_)) {
      conclude();
    } else {
      for (int place : Each{next_places(open)}) {
        grow(layout_.cell(open, place), 1 - lowest(sides_[open]), escaping_cells, escaping_digits);
      }
    }
    loop_.pop_back();
    for (const Layout::Seat seat : seats) sides_[seat.unit] ^= bit(side);
  }

 private:
  bool needs_pair(int unit) const {
    return board_.places(unit, lowest(pair_)) && board_.places(unit, lowest(pair_ & (pair_ - 1)));
  }

  // A rectangle is as deadly where a corner has lost one of the pair, but the scale passes it by.
  Mask next_places(int unit) const {
    const Mask first = board_.places(unit, lowest(pair_));
    const Mask second = board_.places(unit, lowest(pair_ & (pair_ - 1)));
    if (!search_.is_thorough()) return loop_.size() < kLongestLoop ? first & second : 0;
    if (loop_.size() < 4) return first | second;
    const auto is_whole = [&](int cell) { return !(pair_ & ~board_.digits(cell)); };
    return loop_.size() < kLongestLoop && std::ranges::all_of(loop_, is_whole) ? first & second : 0;
  }

  void conclude() {
    escapes_ = {};
    for (int cell : loop_) {
      if (board_.digits(cell) != pair_) escapes_.cells.push_back(cell);
      escapes_.digits |= board_.digits(cell) & ~pair_;
    }
    if (escapes_.cells.empty()) return;
    if (escapes_.cells.size() == 1) return type_1();
    if (is_single(escapes_.digits)) type_2();
    if (escapes_.cells.size() > 2) return;
    for (int unit : layout_.shared_units(escapes_.cells)) {
      type_4(unit);
      if (!is_single(escapes_.digits)) type_3(unit);
    }
  }

  Step pattern(int type, const char* argument, int bonus = 0) const {
    constexpr const char* kRectangles[] = {"unique rectangle type 1", "unique rectangle type 2",
                                           "unique rectangle type 3", "unique rectangle type 4"};
    constexpr const char* kLoops[] = {"unique loop type 1", "unique loop type 2",
                                      "unique loop type 3", "unique loop type 4"};
    const int length = loop_.size();
    Step step{(length == 4 ? kRectangles : kLoops)[type - 1], argument,
              (length >= 10 ? 50 : 43 + length / 2) + bonus};
    step.groups = {loop_, escapes_.cells};
    for (auto& cells : step.groups) std::ranges::sort(cells);
    step.digits = listed(pair_);
    for (int cell : step.groups[1]) {
      for (int digit : Each{board_.digits(cell) & ~pair_}) step.escapes.push_back({cell, digit});
    }
    return step;
  }

  void type_1() {
    Step step = pattern(1, "one escape cell");
    board_.collect(escapes_.cells[0], pair_, step.eliminations);
    search_.offer(std::move(step));
  }

  void type_2() {
    Step step = pattern(2, "one escape digit");
    board_.collect_seeing(escapes_.cells, lowest(escapes_.digits), step.eliminations);
    search_.offer(std::move(step));
  }

  void type_3(int unit) {
    const int empty = search_.is_thorough() ? kLargestSize : count(board_.empty_places(unit));
    for (int order = 2; 2 * order <= empty && order <= 4; ++order) {
      any_naked_set_with(board_, escapes_, unit, order, pattern(3, "escape set", order - 1),
                         search_.is_thorough(),
                         [&](Step step) { return search_.offer(std::move(step)); });
      if (2 * order < empty) hidden_type_3(unit, order);
    }
  }

  // At most one of the two cells holds a digit of the pair, so they count as one place for it.
  // The digits of the hidden set follow the pair in `digits`.
  void hidden_type_3(int unit, int order) {
    const Mask own = layout_.places(unit, escapes_.cells);
    const auto by_digit = board_.places(unit);
    Mask pair_places = 0;
    for (int digit : Each{pair_}) pair_places |= by_digit[digit];
    const auto found = [&](Mask digits, Mask places) {
      if (count(places & ~own) != order - 1) return false;
      Step step = pattern(3, "escape hidden set", order - 2);
      board_.collect(unit, places & ~own, ~(digits | pair_), step.eliminations);
      step.groups.push_back(layout_.cells(unit, places & ~own));
      for (int digit : Each{digits}) step.digits.push_back(digit);
      step.units = {unit};
      return search_.offer(std::move(step));
    };
    const Mask eligible = undecided(by_digit, order) & ~pair_ & ~escapes_.digits;
    any_confined(by_digit, eligible, order - 2, order + 1, found, 0, pair_places);
  }

  // The digit that is locked in the two cells follows the pair in `digits`.
  void type_4(int unit) {
    const Mask own = layout_.places(unit, escapes_.cells);
    for (int digit : Each{pair_}) {
      if (board_.places(unit, digit) & ~own) continue;
      Step step = pattern(4, "escape lock");
      board_.collect(unit, own, pair_ & ~bit(digit), step.eliminations);
      step.units = {unit};
      step.digits.push_back(digit);
      search_.offer(std::move(step));
    }
  }

  const Board& board_;
  const Layout& layout_;
  const Mask pair_;
  Search& search_;
  std::vector<int> loop_;
  std::vector<Mask> sides_;
  Escapes escapes_;
};

}  // namespace

void find_unique_loops(const Board& board, int, Search& search) {
  for (int cell = 0; cell < board.layout().cell_count(); ++cell) {
    if (is_pair(board.digits(cell))) Loops(board, board.digits(cell), search).grow(cell, 0);
  }
}

}  // namespace gridwright::logic
