// Skyscrapers, kites and their kin. In each of `units` a digit lies in one of two `groups` of
// cells. Each of `covers` holds the end of one such link and the start of the next, so the digit
// is in the first group or the last.
#include <algorithm>

#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

struct End {
  std::vector<int> cells;
  std::vector<int> units;
  CellSet seen_by;
};

struct Link {
  int unit;
  End from, to;
  bool grouped() const { return from.cells.size() > 1 || to.cells.size() > 1; }
};

End end_of(const Board& board, int unit, Mask places, const CellSet& holders) {
  End end{board.layout().cells(unit, places), {}, holders};
  end.units = board.layout().shared_units(end.cells);
  for (int cell : end.cells) end.seen_by = end.seen_by & board.layout().peers(cell);
  return end;
}

// The ways to part a digit's places in two, each within one crossing unit. Both directions count.
std::vector<Mask> splits(const Layout& layout, int unit, Mask places) {
  if (is_pair(places)) return {places & -places, places & (places - 1)};
  const auto crossings = [&](int place) { return layout.units_of(layout.cell(unit, place)); };
  std::vector<Mask> parts;
  for (int place : Each{places}) {
    for (int crossing : crossings(place)) {
      const Mask part = places & layout.overlap(unit, crossing), rest = places & ~part;
      if (!rest) continue;
      for (int other : crossings(lowest(rest))) {
        if (other == unit || rest & ~layout.overlap(unit, other)) continue;
        for (Mask side : {part, rest}) {
          if (std::ranges::find(parts, side) == parts.end()) parts.push_back(side);
        }
      }
    }
  }
  return parts;
}

std::vector<Link> strong_links(const Board& board, int digit) {
  const Layout& layout = board.layout();
  CellSet holders;
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (has(board.digits(cell), digit)) holders.add(cell);
  }
  std::vector<Link> links;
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
    for (const Link& link : links_) {
      if (link.from.seen_by.empty()) continue;
      path_ = {&link};
      extend();
    }
  }

 private:
  void extend() {
    if (std::ssize(path_) == length_) return finish();
    const End& end = path_.back()->to;
    for (const Link& link : links_) {
      if (!end.seen_by.has(link.from.cells[0])) continue;
      const auto cover = std::ranges::find_first_of(end.units, link.from.units);
      if (cover == end.units.end() || !is_fresh(link)) continue;
      path_.push_back(&link);
      covers_.push_back(*cover);
      extend();
      covers_.pop_back();
      path_.pop_back();
    }
  }

  bool is_fresh(const Link& link) const {
    const Layout& layout = board_.layout();
    return std::ranges::none_of(path_, [&](const Link* earlier) {
      return board_.places(link.unit, digit_) & layout.overlap(link.unit, earlier->unit);
    });
  }

  void finish() {
    const CellSet victims = path_.front()->from.seen_by & path_.back()->to.seen_by;
    if (victims.empty()) return;
    Step step = graded();
    victims.for_each([&](int cell) { step.eliminations.push_back({cell, digit_}); });
    step.digits = {digit_};
    step.covers = covers_;
    for (const Link* link : path_) {
      step.units.push_back(link->unit);
      step.groups.push_back(link->from.cells);
      step.groups.push_back(link->to.cells);
    }
    search_.offer(std::move(step));
  }

  // Parallel lines are the easiest to see, then any lines, then boxes, then groups of cells.
  Step graded() const {
    constexpr const char* kNames[][4] = {
        {"skyscraper", "two-string kite", "turbot fish", "grouped turbot fish"},
        {"three-link skyscraper", "three-string kite", "three-link fish",
         "grouped three-link fish"}};
    Mask kinds = 0;
    for (const Link* link : path_) kinds |= bit(board_.layout().kind(link->unit));
    const bool grouped = std::ranges::any_of(path_, &Link::grouped);
    const int shape = grouped ? 3 : has(kinds, kBox) ? 2 : is_single(kinds) ? 0 : 1;
    return {kNames[length_ - 2][shape], "strong links", (length_ == 2 ? 40 : 54) + shape};
  }

  const Board& board_;
  const int digit_, length_;
  Search& search_;
  std::vector<Link> links_;
  std::vector<const Link*> path_;
  std::vector<int> covers_;
};

}  // namespace

void find_strong_link_fish(const Board& board, int order, Search& search) {
  for (int digit = 0; digit < board.size(); ++digit) Walk(board, digit, order, search).run();
}

}  // namespace gridwright::logic
