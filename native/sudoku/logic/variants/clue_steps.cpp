#include "sudoku/logic/variants/clue_steps.h"

#include <algorithm>
#include <functional>

#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

constexpr int kMostCellsRated = 6, kFewKeys = 3, kKeyBonus = 5, kPointingRating = 26;

int past(int few, int many) { return std::clamp(many, few, kMostCellsRated) - few; }

Mask placed_digits(const Board& board, const Clue& clue) {
  Mask placed = 0;
  for (int cell : clue.cells()) placed |= board.placed(cell);
  return placed;
}

// Whether the empty cells can take only one set of digits.
bool is_locked(const Board& board, const Clue& clue, const Clue::Outcome& outcome) {
  return count(outcome.certain & ~placed_digits(board, clue)) == clue.empty_cells(board);
}

// The choices that a glance leaves: of keys if the clue has any, and else of cells to fill.
int doubt_at_a_glance(const Board& board, const Clue& clue, const Clue::Outcome& outcome) {
  if (clue.grade().glance != Glance::kKeys)
    return is_locked(board, clue, outcome) ? 0 : past(3, clue.empty_cells(board));
  int places = 0;
  for (int index = 0; index < std::ssize(clue.cells()); ++index)
    places += bool(outcome.digits[index] & clue.keys(index) & board.digits(clue.cells()[index]));
  return past(kFewKeys, clue.grade().has_key_cell ? count(outcome.digits[0]) + 1 : places);
}

// Calls visit(outcome, rating) for ever closer looks at the clue, until it returns true.
template <typename Visit>
void for_each_look(const Board& board, const Clue& clue, Visit visit) {
  const Clue::Grade& grade = clue.grade();
  if (grade.glance != Glance::kNone && (clue.empty_cells(board) > 2 || clue.is_whole_unit())) {
    const Clue::Outcome& outcome = clue.fillings_at_a_glance(board);
    const int bonus = grade.growth * doubt_at_a_glance(board, clue, outcome) / 2;
    if (visit(outcome, grade.rating + bonus)) return;
  }
  if (grade.glance == Glance::kKeys) {
    const std::span<const int> scope = clue.scope(board);
    const int empty = std::ranges::count_if(scope, [&](int cell) { return !board.placed(cell); });
    if (visit(clue.fillings_by(board, scope), grade.rating + grade.growth * past(2, empty))) return;
  }
  visit(clue.fillings(board), full_rating(board, clue));
}

// What a row would lose without its clue is for singles and subsets to find.
void drop_plain_eliminations(const Board& board, const Clue& clue, Step& step) {
  const std::vector<Mask>& left = clue.arrangements(board).digits;
  std::erase_if(step.eliminations,
                [&](Candidate gone) { return !has(left[clue.index_of(gone.cell)], gone.digit); });
}

// The fewer candidates a step leaves in a cell, the sooner a player takes it.
int effort_of(const Board& board, const Step& step) {
  int left = -std::ssize(step.eliminations);
  for (int cell : step.groups[0]) left += count(board.digits(cell));
  return 10 * left / std::ssize(step.groups[0]);
}

// A player settles the keys first, and without looking as closely.
void keep_to_keys(const Clue& clue, Step& step) {
  const auto is_key = [&](Candidate gone) {
    return has(clue.keys(clue.index_of(gone.cell)), gone.digit);
  };
  if (std::ranges::none_of(step.eliminations, is_key)) return;
  std::erase_if(step.eliminations, std::not_fn(is_key));
  step.rating = std::min(step.rating, clue.grade().rating + kKeyBonus);
}

// Where the only empty cell, or the key cell, keeps one candidate.
void make_placement(const Board& board, const Clue& clue, Step& step) {
  const int cell = step.eliminations[0].cell;
  const bool is_key = clue.grade().has_key_cell && cell == clue.cells()[0];
  if (step.groups[0].size() > 1 && !is_key) return;
  Mask left = board.digits(cell);
  for (Candidate gone : step.eliminations) left &= ~bit(gone.digit);
  if (!is_single(left)) return;
  step.placements = {{cell, lowest(left)}};
  step.eliminations.clear();
}

}  // namespace

int full_rating(const Board& board, const Clue& clue) {
  return clue.grade().rating + clue.grade().growth * past(2, clue.empty_cells(board));
}

Step clue_step(const Board& board, const Clue& clue, const char* argument, int rating) {
  Step step = clue.origin;
  step.technique = clue.grade().technique.c_str();
  step.argument = argument;
  step.rating = rating;
  step.groups = {clue.cells()};
  std::erase_if(step.groups[0], [&](int cell) { return board.placed(cell); });
  step.source = &clue;
  return step;
}

Step narrowing(const Board& board, const Clue& clue, const Clue::Outcome& outcome, int rating) {
  Candidates gone;
  for (std::size_t index = 0; index < clue.cells().size(); ++index) {
    board.collect(clue.cells()[index], ~outcome.digits[index], gone);
  }
  if (gone.empty()) return {};
  Step step = clue_step(board, clue, "narrowing", rating);
  step.eliminations = std::move(gone);
  return step;
}

void offer_narrowings(const Board& board, const Clue& clue, Search& search) {
  if (clue.empty_cells(board) == 0 || !search.wants(clue.grade().technique.c_str())) return;
  for_each_look(board, clue, [&](const Clue::Outcome& outcome, int rating) {
    Step step = narrowing(board, clue, outcome, rating);
    if (clue.is_whole_unit() && clue.grade().glance != Glance::kNone && !step.eliminations.empty())
      drop_plain_eliminations(board, clue, step);
    if (step.eliminations.empty()) return false;
    step.effort = effort_of(board, step);
    keep_to_keys(clue, step);
    make_placement(board, clue, step);
    search.offer(std::move(step));
    return true;
  });
}

void offer_required_digits(const Board& board, const Clue& clue, const char* technique,
                           Search& search) {
  if (clue.empty_cells(board) < 2) return;
  // A whole unit requires every digit, which is for intersections to use.
  if (clue.is_whole_unit()) return;
  for_each_look(board, clue, [&](const Clue::Outcome& outcome, int rating) {
    const Mask required = outcome.certain & ~placed_digits(board, clue);
    if (!required) return false;
    if (!is_locked(board, clue, outcome)) rating = std::max(rating, kPointingRating);
    Candidates gone;
    Mask useful = 0;
    for (int digit : Each{required}) {
      const std::size_t known = gone.size();
      const std::vector<int> places = board.holders(clue.cells(), digit);
      if (!places.empty()) board.collect_seeing(places, digit, gone);
      if (gone.size() > known) useful |= bit(digit);
    }
    if (!useful) return false;
    Step step = clue_step(board, clue, "required digit", rating);
    step.technique = technique;
    step.eliminations = std::move(gone);
    step.digits = listed(useful);
    search.offer(std::move(step));
    return true;
  });
}

// A player has pencil marks in a clue's cells anyway, so a naked single is easy to see there.
void find_pencilled_singles(const Board& board, int, Search& search) {
  for (const auto& clue : board.setting().clues) {
    for (int cell : clue->cells()) {
      if (!is_single(board.digits(cell))) continue;
      if (search.offer({"naked single", "naked single", 15, {{cell, lowest(board.digits(cell))}}}))
        return;
    }
  }
}

void find_narrowings(const Board& board, int, Search& search) {
  for (const auto& clue : board.setting().clues) {
    // A clue cannot give a step below its own rating, and a long one is slow to go through.
    if (clue->grade().rating > search.ceiling()) continue;
    if (clue->cells().size() > 2 && search.stop().requested()) return;
    offer_narrowings(board, *clue, search);
  }
}

void find_required_digits(const Board& board, int, Search& search) {
  for (const auto& clue : board.setting().clues) {
    if (clue->grade().rating > search.ceiling()) continue;
    if (clue->cells().size() > 2 && search.stop().requested()) return;
    offer_required_digits(board, *clue, "required digit", search);
  }
}

}  // namespace gridwright::logic
