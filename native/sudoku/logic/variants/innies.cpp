#include "sudoku/logic/variants/innies.h"

#include <algorithm>
#include <set>

#include "sudoku/logic/techniques.h"
#include "sudoku/logic/variants/clue_steps.h"

namespace gridwright::logic {
namespace {

constexpr int kMostBoxes = 4;

Clue::Grade grade_of(int units, int innies, int outies) {
  const int rating =
      15 + 3 * std::min(units - 1, 4) + (innies + outies > 1 ? 9 : 0) + (innies && outies ? 6 : 0);
  return {"rule of 45", rating, 6, Glance::kBounds};
}

}  // namespace

Innies::Innies(const Layout& layout, const Clues& clues) : layout_(layout) {
  for (const auto& clue : clues) {
    if (clue->total) cages_.push_back({clue.get(), CellSet(clue->cells())});
  }
  if (cages_.empty()) return;
  add_box_areas();
  for (int index = 0; index < layout.unit_count(kExtra); ++index)
    add_area({layout.unit(kExtra, index)});
  for (UnitKind kind : {kRow, kColumn}) {
    for (int first = 0; first < layout.size(); ++first) {
      std::vector<int> lines;
      for (int last = first; last < layout.size(); ++last) {
        lines.push_back(layout.unit(kind, last));
        add_area(lines);
      }
    }
  }
  std::ranges::stable_sort(areas_, {}, [](const Area& area) { return area.units.size(); });
}

// Boxes are taken together where a cage joins them.
void Innies::add_box_areas() {
  std::vector<Mask> joined(layout_.unit_count(kBox));
  for (const Cage& cage : cages_) {
    Mask boxes = 0;
    for (int cell : cage.clue->cells()) {
      if (const int box = layout_.unit_of(cell, kBox); box != kNoUnit) boxes |= bit(box);
    }
    for (int box : Each{boxes}) joined[box] |= boxes;
  }
  std::set<Mask> areas;
  for (int box = 0; box < std::ssize(joined); ++box) areas.insert(bit(box));
  // A larger area is a larger number, so the loop comes to it in its turn.
  for (Mask boxes : areas) {
    add_area(listed(boxes));
    if (count(boxes) == kMostBoxes) continue;
    for (int box : Each{boxes}) {
      for (int next : Each{joined[box]}) areas.insert(boxes | bit(next));
    }
  }
}

void Innies::add_area(std::vector<int> units) {
  Area area{std::move(units), {}, {}};
  for (int unit : area.units) area.cells = area.cells | layout_.members(unit);
  for (int cage = 0; cage < std::ssize(cages_); ++cage) {
    if (!(cages_[cage].cells & area.cells).empty()) area.cages.push_back(cage);
  }
  // Where cages overlap, those that lie inside are counted.
  std::ranges::stable_partition(area.cages,
                                [&](int cage) { return area.cells.includes(cages_[cage].cells); });
  if (!area.cages.empty()) areas_.push_back(std::move(area));
}

std::vector<const Clue*> Innies::cages() const {
  std::vector<const Clue*> clues;
  for (const Cage& cage : cages_) clues.push_back(cage.clue);
  return clues;
}

const Clues& Innies::sums(const Board& board, int most_cells) {
  CellSet empty;
  for (int cell = 0; cell < layout_.cell_count(); ++cell) {
    if (!board.placed(cell)) empty.add(cell);
  }
  auto& [empty_then, found] = latest_[most_cells];
  if (empty.includes(empty_then) && !empty_then.empty()) return found;
  empty_then = empty;
  found.clear();
  for (const Area& area : areas_) {
    for (Policy policy : {Policy::kInnies, Policy::kOuties, Policy::kFewest}) {
      auto sum = sum_of(board, empty, area, policy, most_cells);
      if (sum && std::ranges::find(found, sum) == found.end()) found.push_back(std::move(sum));
    }
  }
  return found;
}

std::shared_ptr<const Clue> Innies::sum_of(const Board& board, const CellSet& empty,
                                           const Area& area, Policy policy, int most_cells) {
  CellSet covered;
  counted_.clear();
  int total = area.units.size() * layout_.size() * (layout_.size() + 1) / 2;
  for (int number : area.cages) {
    const Cage& cage = cages_[number];
    int inside = 0, outside = 0;
    for (int cell : cage.clue->cells())
      (area.cells.has(cell) ? inside : outside) += empty.has(cell);
    const int allowed = policy == Policy::kInnies   ? 0
                        : policy == Policy::kOuties ? outside
                                                    : inside - 1;
    const bool counts = area.cells.includes(cage.cells) || (inside > 0 && outside <= allowed);
    if (!counts || !(covered & cage.cells).empty()) continue;
    covered = covered | cage.cells;
    total -= *cage.clue->total;
    counted_.push_back(cage.clue->origin.clues[0]);
  }
  const CellSet inner = area.cells - covered, outer = covered - area.cells;
  const int open = ((inner | outer) & empty).size();
  if (open == 0 || open > most_cells || (covered & empty).empty()) return nullptr;
  const std::vector<int> innies = (inner & empty).listed(), outies = (outer & empty).listed();
  std::shared_ptr<const Clue>& known = known_[{innies, outies}];
  if (known) return known;

  std::vector<int> cells;
  std::vector<std::vector<Machine::State>> values;
  (inner | outer).for_each([&](int cell) {
    const int sign = inner.has(cell) ? 1 : -1;
    if (board.placed(cell)) {
      total -= sign * (lowest(board.placed(cell)) + 1);
      return;
    }
    cells.push_back(cell);
    values.emplace_back();
    for (int digit = 1; digit <= layout_.size(); ++digit) values.back().push_back(sign * digit);
  });
  auto sum = std::make_shared<Clue>(
      layout_, cells, std::make_unique<Adder>(values, std::vector<Machine::State>{total}),
      std::vector<Clue::Pairing>{}, grade_of(area.units.size(), innies.size(), outies.size()));
  sum->origin.units = area.units;
  sum->origin.clues = counted_;
  return known = sum;
}

// `order` is the most empty innies and outies.
void find_innies(const Board& board, int order, Search& search) {
  for (const auto& sum : board.setting().innies->sums(board, order)) {
    if (sum->grade().rating > search.ceiling()) continue;
    offer_narrowings(board, *sum, search);
    offer_required_digits(board, *sum, sum->grade().technique.c_str(), search);
  }
}

}  // namespace gridwright::logic
