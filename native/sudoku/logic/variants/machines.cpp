#include "sudoku/logic/variants/machines.h"

#include <algorithm>

namespace gridwright::logic {

Adder::Adder(std::vector<std::vector<State>> values, std::vector<State> totals)
    : values_(std::move(values)), totals_(std::move(totals)) {
  std::ranges::sort(totals_);
}

void Adder::list_moves(int index, State state, Mask digits, std::vector<Move>& moves) const {
  const bool is_last = index + 1 == std::ssize(values_);
  for (int digit : Each{digits}) {
    const State next = state + values_[index][digit];
    if (!is_last || accepts(next)) moves.push_back({digit, next});
  }
}

bool Adder::accepts(State state) const { return std::ranges::binary_search(totals_, state); }

Automaton::Automaton(const std::vector<std::vector<std::array<int, 3>>>& layers) {
  for (const auto& layer : layers) {
    auto& by_state = layers_.emplace_back();
    for (const auto& [state, digit, next] : layer) by_state[state].push_back({digit, next});
  }
}

void Automaton::list_moves(int index, State state, Mask digits, std::vector<Move>& moves) const {
  const auto found = layers_[index].find(state);
  if (found == layers_[index].end()) return;
  for (const Move& move : found->second) {
    if (has(digits, move.digit)) moves.push_back(move);
  }
}

// The state is the digits so far.
void SetPicker::list_moves(int, State state, Mask digits, std::vector<Move>& moves) const {
  const Mask used = state;
  Mask fitting = 0;
  for (Mask set : sets_) fitting |= used & ~set ? 0 : set;
  for (int digit : Each{digits & fitting & ~used}) moves.push_back({digit, used | bit(digit)});
}

// The state has the digits so far in its low half, and the count that is wanted in its high half.
void DigitCounter::list_moves(int index, State state, Mask digits, std::vector<Move>& moves) const {
  for (int digit : Each{digits}) {
    State next = index == 0 ? State{digit + 1} << 32 : state;
    if (index > 0 || counts_itself_) next |= bit(digit);
    if (count(Mask(next)) <= next >> 32) moves.push_back({digit, next});
  }
}

bool DigitCounter::accepts(State state) const { return count(Mask(state)) == state >> 32; }

}  // namespace gridwright::logic
