#include "sudoku/logic/variants/trial.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "sudoku/logic/techniques.h"
#include "sudoku/logic/variants/clue_steps.h"

namespace gridwright::logic {
namespace {

constexpr std::size_t kMostDeadEndsTried = 6, kMaskBits = 32;

const Names kTrialTechniques = {"naked single", "hidden single", "pointing",
                                "claiming",     "naked pair",    "required digit"};

bool narrows(const Board& board, const Clue& clue, const Clue::Outcome& outcome) {
  Mask lost = 0;
  for (std::size_t index = 0; index < clue.cells().size(); ++index)
    lost |= board.digits(clue.cells()[index]) & ~outcome.digits[index];
  return lost;
}

}  // namespace

Trial::Trial(const Board& start, const Clues& clues, int hardest_look, Stop& stop)
    : start_(start),
      clues_(clues),
      hardest_look_(hardest_look),
      stop_(stop),
      board_(start),
      touched_(clues.size() / kMaskBits + 1) {
  clues_by_cell_.assign(start.layout().cell_count(), touched_);
  for (std::size_t number = 0; number < clues.size(); ++number) {
    for (int cell : clues[number]->cells())
      clues_by_cell_[cell][number / kMaskBits] |= bit(number % kMaskBits);
  }
}

bool Trial::follow(Step supposition, int rounds) {
  board_ = start_;
  events_.clear();
  removers_.assign(start_.layout().cell_count() * start_.size(), kNever);
  changed_ = unsettled_ = {};
  apply(std::move(supposition), 0);
  for (int round = 0;; ++round) {
    find_dead_ends();
    if (!dead_ends_.empty()) return true;
    if (round == rounds || stop_.requested()) return false;
    const int round_start = events_.size();
    std::vector<Step> steps = next_steps();
    changed_ = {};
    for (Step& step : steps) apply(std::move(step), round_start);
    if (std::ssize(events_) == round_start) return false;
  }
}

int Trial::progress() const {
  return std::ssize(removers_) - std::ranges::count(removers_, kNever);
}

// A step of the same round may have come first. If it took a single's digit, a dead end shows that.
void Trial::apply(Step step, int round_start) {
  const auto is_gone = [&](Candidate each) { return !has(board_.digits(each.cell), each.digit); };
  std::erase_if(step.placements, is_gone);
  std::erase_if(step.eliminations, is_gone);
  if (step.placements.empty() && step.eliminations.empty()) return;
  Candidates gone = step.eliminations;
  for (const auto [cell, digit] : step.placements) {
    board_.collect(cell, ~bit(digit), gone);
    board_.collect_seeing(std::array{cell}, digit, gone);
  }
  for (Candidate candidate : step.placements) changed_.add(candidate.cell);
  for (Candidate candidate : gone) {
    remover(candidate) = events_.size();
    changed_.add(candidate.cell);
  }
  board_.apply(step);
  events_.push_back({std::move(step), round_start});
}

const std::vector<const Clue*>& Trial::clues_at(const CellSet& cells) {
  std::ranges::fill(touched_, 0);
  cells.for_each([&](int cell) {
    std::ranges::transform(touched_, clues_by_cell_[cell], touched_.begin(), std::bit_or{});
  });
  due_.clear();
  for (std::size_t word = 0; word < touched_.size(); ++word) {
    for (int place : Each{touched_[word]}) {
      const Clue& clue = *clues_[word * kMaskBits + place];
      if (full_rating(board_, clue) <= hardest_look_) due_.push_back(&clue);
    }
  }
  return due_;
}

void Trial::find_dead_ends() {
  const Layout& layout = board_.layout();
  dead_ends_.clear();
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (!board_.possible(cell)) dead_ends_.push_back({"", "no digit", 0, {}, {}, {{cell}}});
  }
  for (int unit = 0; unit < layout.unit_count(); ++unit) {
    if ((layout.members(unit) & changed_).empty()) continue;
    Mask missing = bit(layout.size()) - 1;
    for (int place = 0; place < layout.size(); ++place)
      missing &= ~board_.possible(layout.cell(unit, place));
    for (int digit : Each{missing})
      dead_ends_.push_back({"", "no place", 0, {}, {}, {}, {digit}, {unit}});
  }
  if (dead_ends_.empty()) look_at_clues();
}

void Trial::look_at_clues() {
  outcomes_.clear();
  for (const Clue* clue : clues_at(changed_)) {
    const Clue::Outcome& outcome = clue->fillings(board_);
    outcomes_.emplace_back(clue, &outcome);
    if (!outcome.is_possible()) dead_ends_.push_back(clue_step(board_, *clue, "no filling", 0));
  }
}

std::vector<Step> Trial::next_steps() {
  Search search(Keep::kAll, stop_, &kTrialTechniques);
  find_naked_singles(board_, 0, search);
  find_hidden_singles(board_, 0, search);
  std::vector<Step>& steps = search.steps();
  for (const auto& [clue, outcome] : outcomes_) {
    if (!narrows(board_, *clue, *outcome)) continue;
    steps.push_back(narrowing(board_, *clue, *outcome, 0));
  }
  unsettled_ = unsettled_ | changed_;
  if (steps.empty()) {
    find_intersections(board_, 0, search);
    find_naked_sets(board_, 2, search);
    for (const Clue* clue : clues_at(std::exchange(unsettled_, {})))
      offer_required_digits(board_, *clue, "required digit", search);
  }
  return std::move(steps);
}

// A step relies on some cells' candidates, or else on a digit's places in its unit.
Candidates Trial::premises(const Step& step, int before) const {
  Candidates scope;
  const std::string_view argument = step.argument;
  if (step.source) {
    for (int cell : step.source->cells()) start_.collect(cell, ~Mask{0}, scope);
  } else if (argument == "naked single") {
    start_.collect(step.placements[0].cell, ~Mask{0}, scope);
  } else if (argument == "naked set" || argument == "no digit") {
    for (int cell : step.groups[0]) start_.collect(cell, ~Mask{0}, scope);
  } else {
    const int digit = step.digits.empty() ? step.placements[0].digit : step.digits[0];
    start_.collect(step.units[0], ~Mask{0}, bit(digit), scope);
  }
  std::erase_if(scope,
                [&](Candidate each) { return remover(each) == kNever || remover(each) >= before; });
  return scope;
}

// Drops what each event did to each cell, if the clue says as much without it. Events that nothing
// else needs go first.
void Trial::thin(const Step& step, const Needs& needs, Candidates& premises) const {
  const std::vector<int>& cells = step.source->cells();
  const auto suffices = [&](const Candidates& fewer) {
    std::vector<Mask> domains;
    for (int cell : cells) domains.push_back(start_.possible(cell));
    for (const auto [cell, digit] : fewer) domains[step.source->index_of(cell)] &= ~bit(digit);
    const Clue::Outcome& outcome = step.source->fillings(domains);
    const auto is_out = [&](Candidate gone) {
      return !has(outcome.digits[step.source->index_of(gone.cell)], gone.digit);
    };
    return step.eliminations.empty() ? !outcome.is_possible()
                                     : std::ranges::all_of(step.eliminations, is_out);
  };
  const auto part_of = [&](Candidate gone) {
    return std::tuple(needs.contains(remover(gone)), -remover(gone), gone.cell);
  };
  std::set<std::tuple<bool, int, int>> parts;
  for (Candidate gone : premises) parts.insert(part_of(gone));
  for (const auto& part : parts) {
    Candidates fewer = premises;
    std::erase_if(fewer, [&](Candidate gone) { return part_of(gone) == part; });
    if (suffices(fewer)) premises = std::move(fewer);
  }
}

std::vector<Step> Trial::refutation(const Step& dead_end) const {
  Needs needs{{0, {}}};
  std::vector<Step> steps;
  const auto add = [&](Step step, int before) {
    Candidates gone = premises(step, before);
    if (step.source && step.digits.empty()) thin(step, needs, gone);
    for (Candidate candidate : gone) needs[remover(candidate)].push_back(candidate);
    steps.push_back(std::move(step));
  };
  add(dead_end, events_.size());
  for (int event = events_.size() - 1; event > 0; --event) {
    if (!needs.contains(event)) continue;
    Step step = events_[event].step;
    std::erase_if(step.eliminations,
                  [&](Candidate gone) { return std::ranges::count(needs[event], gone) == 0; });
    if (step.source) {
      std::erase_if(step.digits, [&](int digit) {
        return std::ranges::count(step.eliminations, digit, &Candidate::digit) == 0;
      });
    }
    add(std::move(step), events_[event].round_start);
  }
  steps.push_back(events_[0].step);
  std::ranges::reverse(steps);
  return steps;
}

std::vector<Step> Trial::shortest_refutation() const {
  std::vector<Step> best;
  for (const Step& dead_end :
       std::span(dead_ends_).first(std::min(dead_ends_.size(), kMostDeadEndsTried))) {
    std::vector<Step> steps = refutation(dead_end);
    if (best.empty() || steps.size() < best.size()) best = std::move(steps);
  }
  return best;
}

}  // namespace gridwright::logic
