#include "sudoku/engines/sat/simplifier.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace gridwright::sudoku {
namespace {

constexpr size_t kGroupsBetweenChecks = 1024;
// The pairs of a group grow with the square of its size.
constexpr size_t kLargestGroupToPair = 16;

}  // namespace

Simplifier::Simplifier(int box_height, int box_width, const Rows& clues)
    : box_height_(box_height),
      box_width_(box_width),
      side_(box_height * box_width),
      all_groups_(4 * side_ * side_) {
  for (int row = 0; row < side_; row++) {
    for (int column = 0; column < side_; column++) {
      const int clue = clues_.emplace_back(clues[row][column]);
      if (!clue) continue;
      for (Index group : groups_of(row, column, clue)) {
        contradicts_ |= std::exchange(all_groups_[group].has_clue, true);
      }
    }
  }
}

Simplifier::Groups Simplifier::groups_of(int row, int column, int digit) const {
  const int box = row / box_height_ * box_height_ + column / box_width_;
  const auto index = [&](int kind, int unit, int place) {
    return Index((kind * side_ + unit) * side_ + place);
  };
  return {index(0, row, column), index(1, row, digit - 1), index(2, column, digit - 1),
          index(3, box, digit - 1)};
}

void Simplifier::allow(int row, int column, int digit) {
  const Groups groups = groups_of(row, column, digit);
  if (std::ranges::any_of(groups, [&](Index group) { return all_groups_[group].has_clue; })) return;
  choices_.push_back({.groups = groups, .digit = uint16_t(digit)});
  for (Index group : groups) all_groups_[group].size++;
}

bool Simplifier::simplify(Stop& stop) {
  list_members();
  for (size_t examined = 1; !queue_.empty() && !contradicts_; examined++) {
    if (examined % kGroupsBetweenChecks == 0 && stop.requested()) return false;
    const Index group = queue_.back();
    queue_.pop_back();
    all_groups_[group].queued = false;
    subsume(group);
    if (queue_.empty()) {
      if (stop.requested()) return false;
      join_pairs();
      eliminate_repeats();
      if (!queue_.empty()) continue;
      join_opposites();
      eliminate_repeats();
    }
  }
  if (contradicts_) {
    groups_.emplace_back();
  } else {
    write_groups();
  }
  return true;
}

std::span<Simplifier::Index> Simplifier::members(Index group) {
  return {members_.data() + all_groups_[group].start, all_groups_[group].size};
}

void Simplifier::list_members() {
  Index start = 0;
  for (Index index = 0; index < all_groups_.size(); index++) {
    Group& group = all_groups_[index];
    group.start = start;
    start += std::exchange(group.size, 0);
    if (!group.has_clue) enqueue(index);
  }
  members_.resize(start);
  for (Index choice = 0; choice < choices_.size(); choice++) {
    for (Index index : choices_[choice].groups) {
      Group& group = all_groups_[index];
      members_[group.start + group.size++] = choice;
    }
  }
}

void Simplifier::enqueue(Index group) {
  if (!std::exchange(all_groups_[group].queued, true)) queue_.push_back(group);
}

void Simplifier::eliminate(Index choice) {
  if (!std::exchange(choices_[choice].open, false)) return;
  for (Index group : choices_[choice].groups) {
    const std::span<Index> open = members(group);
    const auto place = std::ranges::find(open, choice);
    std::move(place + 1, open.end(), place);
    all_groups_[group].size--;
    enqueue(group);
  }
}

// Whether all of the group lies in one group of this kind.
bool Simplifier::is_within(Index group, int kind) {
  const std::span<Index> open = members(group);
  const Index other = choices_[open[0]].groups[kind];
  return std::ranges::all_of(open,
                             [&](Index each) { return choices_[each].groups[kind] == other; });
}

void Simplifier::subsume(Index group) {
  if (members(group).empty()) {
    contradicts_ = true;
    return;
  }
  const int own_kind = group / (side_ * side_);
  for (int kind = 0; kind < 4; kind++) {
    const Index other = choices_[members(group)[0]].groups[kind];
    if (all_groups_[other].size <= all_groups_[group].size || !is_within(group, kind)) continue;
    // Backwards, because eliminating a choice moves those after it.
    for (size_t place = all_groups_[other].size; place-- > 0;) {
      const Index choice = members(other)[place];
      if (choices_[choice].groups[own_kind] != group) eliminate(choice);
    }
  }
}

Simplifier::Index Simplifier::representative(Index literal) {
  while (parent_[literal] != literal) literal = parent_[literal] = parent_[parent_[literal]];
  return literal;
}

void Simplifier::make_opposite(Index first, Index second) {
  first = representative(first);
  second = representative(second);
  contradicts_ |= first == second;
  if (contradicts_) return;
  parent_[second] = first ^ 1;
  parent_[second ^ 1] = first;
}

void Simplifier::join_pairs() {
  parent_.resize(2 * choices_.size());
  std::iota(parent_.begin(), parent_.end(), 0);
  for (Index group = 0; group < all_groups_.size(); group++) {
    if (all_groups_[group].size == 2) make_opposite(2 * members(group)[0], 2 * members(group)[1]);
  }
}

void Simplifier::join_opposites() {
  // Only a choice in a group of two has a negation that is another choice.
  std::vector<bool> has_negation(choices_.size());
  for (Index group = 0; group < all_groups_.size(); group++) {
    if (all_groups_[group].size != 2) continue;
    for (Index choice : members(group)) has_negation[choice] = true;
  }
  const auto packed = [](uint64_t a, uint64_t b) { return std::min(a, b) << 32 | std::max(a, b); };
  std::vector<uint64_t> exclusions;
  std::vector<Index> literals;
  for (Index group = 0; group < all_groups_.size(); group++) {
    if (all_groups_[group].size <= 2 || all_groups_[group].size > kLargestGroupToPair) continue;
    literals.clear();
    for (Index choice : members(group)) {
      if (!has_negation[choice]) continue;
      const Index literal = representative(2 * choice);
      for (Index other : literals) exclusions.push_back(packed(literal, other));
      literals.push_back(literal);
    }
  }
  std::ranges::sort(exclusions);
  for (uint64_t exclusion : exclusions) {
    const Index first = exclusion >> 32, second = Index(exclusion);
    if (first % 2 == 0 && std::ranges::binary_search(exclusions, packed(first ^ 1, second ^ 1))) {
      make_opposite(first, second);
    }
  }
}

void Simplifier::eliminate_repeats() {
  constexpr Index kNowhere = UINT32_MAX;
  std::vector<Index> last_seen_in(parent_.size(), kNowhere), false_choices;
  for (Index group = 0; group < all_groups_.size(); group++) {
    if (all_groups_[group].size <= 2) continue;
    for (Index choice : members(group)) {
      const Index literal = representative(2 * choice);
      if (std::exchange(last_seen_in[literal], group) == group) false_choices.push_back(choice);
      if (last_seen_in[literal ^ 1] != group) continue;
      for (Index other : members(group)) {
        if (representative(2 * other) / 2 != literal / 2) false_choices.push_back(other);
      }
    }
  }
  for (Index choice : false_choices) eliminate(choice);
}

void Simplifier::write_groups() {
  std::vector<int> variable_of(choices_.size());
  for (Index index = 0; index < choices_.size(); index++) {
    Choice& choice = choices_[index];
    if (!choice.open || all_groups_[choice.groups[0]].size == 1) continue;
    const Index literal = representative(2 * index);
    int& variable = variable_of[literal / 2];
    if (!variable) variable = ++variables_;
    choice.literal = literal % 2 ? -variable : variable;
  }
  for (Index group = 0; group < all_groups_.size(); group++) {
    if (all_groups_[group].size <= 2) continue;
    // A group that lies within another is by now the same as it.
    const int own_kind = group / (side_ * side_);
    bool is_a_copy = false;
    for (int kind = 0; kind < own_kind; kind++) is_a_copy |= is_within(group, kind);
    if (is_a_copy) continue;
    std::vector<int>& literals = groups_.emplace_back();
    literals.reserve(all_groups_[group].size);
    for (Index choice : members(group)) literals.push_back(choices_[choice].literal);
  }
}

std::vector<uint16_t> Simplifier::read(const std::vector<int>& model,
                                       std::vector<int>& blocking_clause) const {
  std::vector<uint16_t> cells = clues_;
  std::vector<bool> is_blocked(variables_ + 1);
  for (const Choice& choice : choices_) {
    const int literal = choice.literal, variable = std::abs(literal);
    if (!choice.open || (literal && model[variable - 1] != literal)) continue;
    cells[choice.groups[0]] = choice.digit;
    if (literal && !is_blocked[variable]) blocking_clause.push_back(-literal);
    is_blocked[variable] = true;
  }
  return cells;
}

}  // namespace gridwright::sudoku
