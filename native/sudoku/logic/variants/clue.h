// What a rule says about a few cells, such as a cage, a line or a dot, and the ways to fill them.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sudoku/logic/board.h"
#include "sudoku/logic/variants/machines.h"
#include "sudoku/logic/variants/numbering.h"

namespace gridwright::logic {

// What a player looks at first, before the single candidates of each cell: nothing, the digits
// that the cells have between them, the lowest and highest of each, those digits and the places of
// the keys, or the rule as if its cells could repeat a digit.
enum class Glance { kNone, kDigits, kBounds, kKeys, kRuleAlone };

class Clue {
 public:
  // A digit in the cell at index `earlier` allows only some in the cell at `later`.
  struct Pairing {
    int earlier, later;
    std::vector<Mask> allowed;
  };

  struct Grade {
    std::string technique;
    // For up to two empty cells, and what each further one adds.
    int rating, growth;
    Glance glance = Glance::kNone;
    // Digits that are placed before the others, as the crusts of a sandwich are.
    Mask key_digits = 0;
    // Whether the first cell is settled before the others, as that of an X-sum is.
    bool has_key_cell = false;
  };

  // What all the fillings come to.
  struct Outcome {
    // For each cell, the digits that it has in some filling.
    std::vector<Mask> digits;
    // The digits that are in every filling.
    Mask certain = 0;
    bool is_possible() const { return digits[0]; }
  };

  // A filling obeys the machine, if any, and the pairings, and repeats no digit among peers.
  Clue(const Layout& layout, std::vector<int> cells, std::unique_ptr<Machine> machine,
       std::vector<Pairing> pairings, Grade grade);

  int size() const { return size_; }
  const std::vector<int>& cells() const { return cells_; }
  int index_of(int cell) const { return std::ranges::find(cells_, cell) - cells_.begin(); }
  const Grade& grade() const { return grade_; }
  int empty_cells(const Board& board) const;
  bool is_whole_unit() const { return is_whole_unit_; }
  // The digits of the cell at this index that are settled before the others.
  Mask keys(int index) const;
  // The cells that the keys can enclose or count: the rest only take the digits that are left.
  std::span<const int> scope(const Board& board) const;

  // The result lasts until the next call. Where the fillings are too many to go through, it may
  // have digits that none has, and lack certain ones.
  const Outcome& fillings(std::span<const Mask> domains) const;
  const Outcome& fillings(const Board& board) const;
  const Outcome& fillings_at_a_glance(const Board& board) const;
  // Only the cells `exact` keep to their own candidates. The others share theirs, but for keys.
  const Outcome& fillings_by(const Board& board, std::span<const int> exact) const;
  // What is left if the cells need only differ.
  const Outcome& arrangements(const Board& board) const;

  // What its steps start from: the `clues` that it stands for, and the `units` that it rests on.
  Step origin{};
  // If the digits simply add up to this, the rule of 45 can use it.
  std::optional<int> total;

 private:
  int size_;
  std::vector<int> cells_;
  std::unique_ptr<Machine> machine_;
  // By the index of the earlier cell.
  std::vector<std::vector<Pairing>> pairings_;
  Grade grade_;
  bool is_whole_unit_;

  // Which of the machine and the pairings a filling obeys.
  enum Parts : Mask { kBoth, kMachine, kPairings };

  mutable std::vector<Mask> domains_;
  mutable Numbering known_;
  mutable std::vector<Outcome> outcomes_;
  void read_domains(const Board& board) const;
  const Outcome& recall(Parts parts = kBoth) const;
};

using Clues = std::vector<std::shared_ptr<const Clue>>;

}  // namespace gridwright::logic
