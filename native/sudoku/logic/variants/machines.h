// A constraint as a machine that reads the digits of a clue's cells in turn, from the state 0.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "sudoku/logic/sets.h"

namespace gridwright::logic {

class Machine {
 public:
  using State = std::int64_t;

  struct Move {
    int digit;
    State next;
  };

  virtual ~Machine() = default;
  // Appends the moves for some digits in the cell at `index`.
  virtual void list_moves(int index, State state, Mask digits, std::vector<Move>& moves) const = 0;
  virtual bool accepts(State) const { return true; }
};

// Each digit of each cell has a value, and the values must add up to one of the totals.
class Adder : public Machine {
 public:
  Adder(std::vector<std::vector<State>> values, std::vector<State> totals);
  void list_moves(int index, State state, Mask digits, std::vector<Move>& moves) const override;
  bool accepts(State state) const override;

 private:
  std::vector<std::vector<State>> values_;
  std::vector<State> totals_;
};

// The moves are listed, as a state, a digit and the next state, in one layer for each cell.
class Automaton : public Machine {
 public:
  explicit Automaton(const std::vector<std::vector<std::array<int, 3>>>& layers);
  void list_moves(int index, State state, Mask digits, std::vector<Move>& moves) const override;

 private:
  std::vector<std::map<State, std::vector<Move>>> layers_;
};

// The digits differ, and come from one of the sets.
class SetPicker : public Machine {
 public:
  explicit SetPicker(std::vector<Mask> sets) : sets_(std::move(sets)) {}
  void list_moves(int index, State state, Mask digits, std::vector<Move>& moves) const override;

 private:
  std::vector<Mask> sets_;
};

// The first digit is the number of different digits: after it, or with it if it counts itself.
class DigitCounter : public Machine {
 public:
  explicit DigitCounter(bool counts_itself) : counts_itself_(counts_itself) {}
  void list_moves(int index, State state, Mask digits, std::vector<Move>& moves) const override;
  bool accepts(State state) const override;

 private:
  bool counts_itself_;
};

}  // namespace gridwright::logic
