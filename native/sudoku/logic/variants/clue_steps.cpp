#include "sudoku/logic/variants/clue_steps.h"

#include <algorithm>

#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

constexpr int kMostCellsRated = 6, kKeyBonus = 5, kPointingRating = 26;

int cells_past(int few, const Board& board, const Clue& clue) {
  return std::clamp(clue.empty_cells(board), few, kMostCellsRated) - few;
}

Mask placed_digits(const Board& board, const Clue& clue) {
  Mask placed = 0;
  for (int cell : clue.cells()) placed |= board.placed(cell);
  return placed;
}

// Whether the empty cells can take only one set of digits.
bool is_locked(const Board& board, const Clue& clue, const Clue::Outcome& outcome) {
  return count(outcome.certain & ~placed_digits(board, clue)) == clue.empty_cells(board);
}

// Calls visit(outcome, rating) for the clue at a glance, and then in full, until it returns true.
template <typename Visit>
void for_each_look(const Board& board, const Clue& clue, Visit visit) {
  const Clue::Grade& grade = clue.grade();
  if (grade.glance != Glance::kNone && clue.empty_cells(board) > 2) {
    const Clue::Outcome& outcome = clue.fillings_at_a_glance(board);
    const int bonus =
        is_locked(board, clue, outcome) ? 0 : grade.growth * cells_past(3, board, clue) / 2;
    if (visit(outcome, grade.rating + bonus)) return;
  }
  visit(clue.fillings(board), full_rating(board, clue));
}

// The fewer candidates a step leaves in a cell, the sooner a player takes it.
int effort_of(const Board& board, const Step& step) {
  int left = -std::ssize(step.eliminations);
  for (int cell : step.groups[0]) left += count(board.digits(cell));
  return 10 * left / std::ssize(step.groups[0]);
}

bool offer_key_part(Step step, const Clue& clue, Search& search) {
  const Clue::Grade& grade = clue.grade();
  std::erase_if(step.eliminations, [&](Candidate gone) {
    return !has(grade.key_digits, gone.digit) &&
           !(grade.has_key_cell && gone.cell == clue.cells()[0]);
  });
  if (step.eliminations.empty()) return false;
  step.rating = std::min(step.rating, grade.rating + kKeyBonus);
  search.offer(std::move(step));
  return true;
}

}  // namespace

int full_rating(const Board& board, const Clue& clue) {
  return clue.grade().rating + clue.grade().growth * cells_past(2, board, clue);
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
    if (step.eliminations.empty()) return false;
    step.effort = effort_of(board, step);
    if (step.groups[0].size() == 1 &&
        std::ssize(step.eliminations) + 1 == count(board.digits(step.groups[0][0]))) {
      const int cell = step.groups[0][0];
      const Mask left =
          outcome.digits[std::ranges::find(clue.cells(), cell) - clue.cells().begin()];
      step.placements = {{cell, lowest(left)}};
      step.eliminations.clear();
    }
    if (!offer_key_part(step, clue, search)) search.offer(std::move(step));
    return true;
  });
}

void offer_required_digits(const Board& board, const Clue& clue, const char* technique,
                           Search& search) {
  if (clue.empty_cells(board) < 2) return;
  // A whole unit requires every digit, which is for intersections to use.
  if (std::ssize(clue.cells()) == board.size() &&
      !board.layout().shared_units(clue.cells()).empty())
    return;
  for_each_look(board, clue, [&](const Clue::Outcome& outcome, int rating) {
    const Mask required = outcome.certain & ~placed_digits(board, clue);
    if (!required) return false;
    if (!is_locked(board, clue, outcome)) rating = std::max(rating, kPointingRating);
    Step step = clue_step(board, clue, "required digit", rating);
    step.technique = technique;
    for (int digit : Each{required}) {
      const std::size_t known = step.eliminations.size();
      const std::vector<int> places = board.holders(step.groups[0], digit);
      if (!places.empty()) board.collect_seeing(places, digit, step.eliminations);
      if (step.eliminations.size() > known) step.digits.push_back(digit);
    }
    const bool helps = !step.eliminations.empty();
    search.offer(std::move(step));
    return helps;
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
