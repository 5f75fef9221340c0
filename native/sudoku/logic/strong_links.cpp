// Skyscrapers, kites and their kin. In each of `units` a digit lies in one of two `groups` of
// cells. The end of one such link sees the start of the next, as a rule in one of `covers`, so the
// digit is in the first group or the last.
#include <algorithm>

#include "sudoku/logic/splits.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

struct End {
  std::vector<int> cells;
  CellSet seen_by;
};

struct StrongLink {
  int unit;
  End from, to;
  bool grouped() const { return from.cells.size() > 1 || to.cells.size() > 1; }
};

End end_of(const Board& board, int unit, Mask places, const CellSet& holders) {
  End end{board.layout().cells(unit, places), holders};
  end.seen_by = end.seen_by & board.layout().common_peers(end.cells);
  return end;
}

std::vector<StrongLink> strong_links(const Board& board, int digit) {
  const Layout& layout = board.layout();
  const CellSet holders = board.holders(digit);
  std::vector<StrongLink> links;
  for (int unit = 0; unit < layout.unit_count(); ++unit) {
    const Mask places = board.places(unit, digit);
    for (Mask part : splits(layout, unit, places)) {
      links.push_back(
          {unit, end_of(board, unit, part, holders), end_of(board, unit, places & ~part, holders)});
    }
  }
  return links;
}

class Walk {
 public:
  Walk(const Board& board, int digit, int length, Search& search)
      : board_(board), digit_(digit), length_(length), search_(search) {}

  void run() {
    links_ = strong_links(board_, digit_);
    for (const StrongLink& link : links_) {
      if (link.from.seen_by.empty()) continue;
      path_ = {&link};
      extend();
    }
  }

 private:
  void extend() {
    if (std::ssize(path_) == length_) return finish();
    const End& end = path_.back()->to;
    for (const StrongLink& link : links_) {
      if (!end.seen_by.has(link.from.cells[0])) continue;
      if (!end.seen_by.includes(CellSet(link.from.cells)) || !is_fresh(link)) continue;
      path_.push_back(&link);
      extend();
      path_.pop_back();
    }
  }

  bool is_fresh(const StrongLink& link) const {
    const Layout& layout = board_.layout();
    return std::ranges::none_of(path_, [&](const StrongLink* earlier) {
      return board_.places(link.unit, digit_) & layout.overlap(link.unit, earlier->unit);
    });
  }

  void finish() {
    const CellSet victims = path_.front()->from.seen_by & path_.back()->to.seen_by;
    if (victims.empty()) return;
    Step step = graded();
    victims.for_each([&](int cell) { step.eliminations.push_back({cell, digit_}); });
    step.digits = {digit_};
    for (const StrongLink* link : path_) {
      if (!step.groups.empty()) add_cover(step, link->from.cells);
      step.path.push_back({{digit_, link->from.cells}, {digit_, link->to.cells}, link->unit});
      step.units.push_back(link->unit);
      step.groups.push_back(link->from.cells);
      step.groups.push_back(link->to.cells);
    }
    search_.offer(std::move(step));
  }

  void add_cover(Step& step, std::vector<int> joined) const {
    joined.insert(joined.end(), step.groups.back().begin(), step.groups.back().end());
    const std::vector<int> shared = board_.layout().shared_units(joined);
    if (!shared.empty()) step.covers.push_back(shared[0]);
  }

  // Parallel lines are the easiest to see, then any lines, then boxes, then groups of cells.
  Step graded() const {
    constexpr const char* kNames[][4] = {
        {"skyscraper", "two-string kite", "turbot fish", "grouped turbot fish"},
        {"three-link skyscraper", "three-string kite", "three-link fish",
         "grouped three-link fish"}};
    Mask kinds = 0;
    for (const StrongLink* link : path_) kinds |= bit(board_.layout().kind(link->unit));
    const bool grouped = std::ranges::any_of(path_, &StrongLink::grouped);
    const int shape = grouped                             ? 3
                      : kinds & (bit(kBox) | bit(kExtra)) ? 2
                      : is_single(kinds)                  ? 0
                                                          : 1;
    return {kNames[length_ - 2][shape], "strong links", (length_ == 2 ? 40 : 54) + shape};
  }

  const Board& board_;
  const int digit_, length_;
  Search& search_;
  std::vector<StrongLink> links_;
  std::vector<const StrongLink*> path_;
};

}  // namespace

void find_strong_link_fish(const Board& board, int order, Search& search) {
  for (int digit = 0; digit < board.size(); ++digit) Walk(board, digit, order, search).run();
}

}  // namespace gridwright::logic
