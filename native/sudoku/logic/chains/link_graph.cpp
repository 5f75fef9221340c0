#include "sudoku/logic/chains/link_graph.h"

namespace gridwright::logic {

// Chains look at the box, then the row, then the column.
constexpr int kSlots[] = {1, 3, 2};

// A cell with one candidate counts as filled: chains are sought only once no single is left.
LinkGraph::LinkGraph(const Board& board)
    : board_(board), numbers_(board.layout().cell_count() * board.size(), -1) {
  const Layout& layout = board.layout();
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (is_single(board.digits(cell))) continue;
    for (int digit : Each{board.digits(cell)}) {
      numbers_[cell * board.size() + digit] = candidates_.size();
      members_.push_back(candidates_.size());
      candidates_.push_back({cell, digit});
      choices_.emplace_back();
    }
    close_choice(kNoUnit, 0);
  }
  for (int unit = 0; unit < layout.unit_count(); ++unit) {
    for (int digit = 0; digit < board.size(); ++digit) {
      for (int place : Each{board.places(unit, digit)}) {
        const int member = number({layout.cell(unit, place), digit});
        if (member >= 0) members_.push_back(member);
      }
      close_choice(unit, kSlots[layout.kind(unit)]);
    }
  }
}

int LinkGraph::number(Candidate candidate) const {
  return numbers_[candidate.cell * board_.size() + candidate.digit];
}

void LinkGraph::close_choice(int unit, int slot) {
  if (starts_.back() == std::ssize(members_)) return;
  const int choice = choice_count();
  starts_.push_back(members_.size());
  units_.push_back(unit);
  Tally tally{0, 0};
  for (int member : members(choice)) {
    choices_[member][slot] = choice;
    ++tally.left;
    tally.xored ^= member;
  }
  tallies_.push_back(tally);
}

}  // namespace gridwright::logic
