// Aligned pair and triple exclusion. The cells `groups[0]` all see each cell of `groups[1]`, so
// they cannot take all of its candidates. A candidate that is in no other combination goes.
#include <algorithm>

#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

class Exclusion {
 public:
  explicit Exclusion(const Board& board) : board_(board) {}

  // Returns whether the search is over.
  bool offer(std::span<const int> cells, const CellSet& witnesses, Search& search) {
    cells_ = cells;
    Mask digits = 0;
    for (int cell : cells) digits |= board_.digits(cell);
    witnesses_.clear();
    witnesses.for_each([&](int cell) {
      if (!(board_.digits(cell) & ~digits)) witnesses_.push_back(cell);
    });
    if (witnesses_.size() < 2) return false;
    possible_ = {};
    combine(0, 0);

    const bool pair = cells.size() == 2;
    Step step{pair ? "aligned pair exclusion" : "aligned triple exclusion", "exclusion",
              pair ? 62 : 75};
    for (std::size_t index = 0; index < cells.size(); ++index) {
      for (int digit : Each{board_.digits(cells[index]) & ~possible_[index]}) {
        step.eliminations.push_back({cells[index], digit});
      }
    }
    if (step.eliminations.empty()) return false;
    step.groups = {{cells.begin(), cells.end()}, witnesses_};
    return search.offer(std::move(step));
  }

 private:
  void combine(std::size_t filled, Mask taken) {
    if (std::ranges::any_of(witnesses_,
                            [&](int cell) { return !(board_.digits(cell) & ~taken); })) {
      return;
    }
    if (filled == cells_.size()) {
      for (std::size_t index = 0; index < filled; ++index) possible_[index] |= chosen_[index];
      return;
    }
    Mask digits = board_.digits(cells_[filled]);
    for (std::size_t index = 0; index < filled; ++index) {
      if (board_.layout().sees(cells_[index], cells_[filled])) digits &= ~chosen_[index];
    }
    for (int digit : Each{digits}) {
      chosen_[filled] = bit(digit);
      combine(filled + 1, taken | bit(digit));
    }
  }

  const Board& board_;
  std::span<const int> cells_;
  std::vector<int> witnesses_;
  std::array<Mask, 3> chosen_{}, possible_{};
};

}  // namespace

void find_aligned_exclusions(const Board& board, int order, Search& search) {
  const Layout& layout = board.layout();
  std::vector<int> empty, narrow;
  CellSet narrow_set;
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (count(board.digits(cell)) < 2) continue;
    empty.push_back(cell);
    if (count(board.digits(cell)) > order) continue;
    narrow.push_back(cell);
    narrow_set.add(cell);
  }
  Exclusion exclusion(board);
  for (int second : empty) {
    if (search.stop().requested()) return;
    for (int first : empty) {
      if (first == second) break;
      const CellSet witnesses = narrow_set & layout.peers(first) & layout.peers(second);
      if (witnesses.empty()) continue;
      if (order == 2) {
        if (exclusion.offer(std::array{first, second}, witnesses, search)) return;
        continue;
      }
      // The scale takes as a third cell only one with few candidates that sees one of the two.
      for (int third : narrow) {
        if (third == first || third == second) continue;
        if (!layout.sees(third, first) && !layout.sees(third, second)) continue;
        if (exclusion.offer(std::array{first, second, third}, witnesses & layout.peers(third),
                            search)) {
          return;
        }
      }
    }
  }
}

}  // namespace gridwright::logic
