#include "sudoku/logic/chains/link_graph.h"

#include <algorithm>

namespace gridwright::logic {

LinkGraph::LinkGraph(const Board& board)
    : board_(board), numbers_(board.layout().cell_count() * board.size(), -1) {
  const Layout& layout = board.layout();
  std::vector<int> of_cell(layout.cell_count()), of_places(layout.unit_count() * board.size());
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (is_settled(cell)) continue;
    for (int digit : Each{board.digits(cell)}) {
      numbers_[cell * board.size() + digit] = candidates_.size();
      members_.add(candidates_.size());
      candidates_.push_back({cell, digit});
    }
    of_cell[cell] = close_choice(kNoUnit);
  }
  for (int unit = 0; unit < layout.unit_count(); ++unit) {
    for (int digit = 0; digit < board.size(); ++digit) {
      for (int place : Each{board.places(unit, digit)}) {
        const int member = number({layout.cell(unit, place), digit});
        if (member >= 0) members_.add(member);
      }
      of_places[unit * board.size() + digit] = close_choice(unit);
    }
  }
  for (const auto [cell, digit] : candidates_) {
    choices_.add(of_cell[cell]);
    // Chains look at the box, then the row, then the column.
    for (UnitKind kind : {kBox, kRow, kColumn}) {
      const int unit = layout.unit_of(cell, kind);
      if (unit != kNoUnit) choices_.add(of_places[unit * board.size() + digit]);
    }
    for (const Layout::Seat seat : layout.seats(cell)) {
      if (layout.kind(seat.unit) == kExtra)
        choices_.add(of_places[seat.unit * board.size() + digit]);
    }
    choices_.close();
    for (int peer : layout.distant_peers(cell)) {
      if (const int rival = number({peer, digit}); rival >= 0) rivals_.add(rival);
    }
    rivals_.close();
  }
}

int LinkGraph::number(Candidate candidate) const {
  return numbers_[candidate.cell * board_.size() + candidate.digit];
}

// A cell with one candidate counts as filled, once the rest of its units have lost that digit.
bool LinkGraph::is_settled(int cell) const {
  const Mask digits = board_.digits(cell);
  return is_single(digits) && std::ranges::all_of(board_.layout().seats(cell), [&](auto seat) {
           return is_single(board_.places(seat.unit, lowest(digits)));
         });
}

// Returns the number that the choice has, if it has any member.
int LinkGraph::close_choice(int unit) {
  const int choice = choice_count();
  if (!members_.is_open()) return choice;
  members_.close();
  units_.push_back(unit);
  Tally tally{0, 0};
  for (int member : members(choice)) {
    ++tally.left;
    tally.xored ^= member;
  }
  tallies_.push_back(tally);
  return choice;
}

}  // namespace gridwright::logic
