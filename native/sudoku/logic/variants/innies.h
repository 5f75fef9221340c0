// The rule of 45. Whole units have a known total. Take away that of some cages, and what is left is
// a sum of the innies, which are in the units but in none of the cages, less the outies, which are
// in a cage but outside the units. Such a sum is a clue like any other.
#pragma once

#include <map>
#include <vector>

#include "sudoku/logic/variants/clue.h"
#include "sudoku/logic/variants/tight_sums.h"

namespace gridwright::logic {

class Innies {
 public:
  Innies(const Layout& layout, const Clues& clues);

  // The sums that have at most so many empty cells. The board must only ever fill up.
  const Clues& sums(const Board& board, int most_cells);

  std::vector<const Clue*> cages() const;
  // Sought when they are first needed.
  std::optional<std::vector<TightSum>> tight;

 private:
  struct Cage {
    const Clue* clue;
    CellSet cells;
  };

  struct Area {
    std::vector<int> units;
    CellSet cells;
    std::vector<int> cages;
  };

  // What to do with a cage that lies partly outside: leave it, count it, or whichever leaves less.
  enum class Policy { kInnies, kOuties, kFewest };

  void add_area(std::vector<int> units);
  void add_box_areas();
  std::shared_ptr<const Clue> sum_of(const Board& board, const CellSet& empty, const Area& area,
                                     Policy policy, int most_cells);

  const Layout& layout_;
  std::vector<Cage> cages_;
  std::vector<Area> areas_;
  std::vector<int> counted_;
  // By the most cells: the sums, which stand until a cell is filled, and the cells that were empty.
  std::map<int, std::pair<CellSet, Clues>> latest_;
  // By their empty innies and outies. Steps point at them, so they are kept.
  std::map<std::pair<std::vector<int>, std::vector<int>>, std::shared_ptr<const Clue>> known_;
};

}  // namespace gridwright::logic
