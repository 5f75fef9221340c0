// The law of leftovers. Where some units overlap as many other units, the cells that are only in
// the first hold the same digits as the cells that are only in the second.
//
// With one unit on each side this is locked candidates, which band.cpp does faster for plain boxes.
#include <algorithm>
#include <set>

#include "sudoku/engines/propagation/propagator.h"

namespace gridwright::propagation {
namespace {

// The first half of the cells holds the same digits as the second half.
class SameDigits final : public Propagator {
 public:
  explicit SameDigits(const Cells& cells) : Propagator(cells, Stage::kSums, cells.size()) {
    implied = true;
  }

  bool narrow(Mask* grid) const override {
    const size_t half = cells.size() / 2;
    Mask first = 0, second = 0;
    for (size_t i = 0; i < half; ++i) {
      first |= grid[cells[i]];
      second |= grid[cells[half + i]];
    }
    if (first == second) return true;
    bool emptied = false;
    for (Cell cell : cells) emptied |= !(grid[cell] &= first & second);
    return !emptied;
  }
};

// `excess` says, for each cell, how many more units of the first side hold it than of the second.
Cells leftover_cells(const std::vector<int>& excess) {
  Cells cells;
  for (int sign : {1, -1}) {
    for (size_t cell = 0; cell < excess.size(); ++cell) {
      if (excess[cell] * sign > 0) cells.insert(cells.end(), excess[cell] * sign, cell);
    }
  }
  return cells;
}

int overlap(const Cells& unit, const std::vector<int>& excess) {
  return std::ranges::count_if(unit, [&](Cell cell) { return excess[cell] > 0; });
}

void add_to(std::vector<int>& excess, const Cells& unit, int amount) {
  for (Cell cell : unit) excess[cell] += amount;
}

// Each unit that is not a line or a plain box, against each unit before it.
void add_crossings(const Constraints& constraints, const std::vector<Cells>& units,
                   std::set<Cells>& found) {
  const int side = constraints.side;
  std::vector<int> excess(constraints.cell_count());
  for (size_t odd = (constraints.box_height ? 3 : 2) * side; odd < units.size(); ++odd) {
    add_to(excess, units[odd], 1);
    for (size_t other = 0; other < odd; ++other) {
      if (overlap(units[other], excess) < 2) continue;
      add_to(excess, units[other], -1);
      found.insert(leftover_cells(excess));
      add_to(excess, units[other], 1);
    }
    add_to(excess, units[odd], -1);
  }
}

// Each run of rows or of columns, against the regions that lie mostly inside it.
void add_runs(const Constraints& constraints, const std::vector<Cells>& units,
              std::set<Cells>& found) {
  const int side = constraints.side;
  for (int first = 0; first < 2 * side; ++first) {
    std::vector<int> lines(constraints.cell_count());
    for (int last = first; last / side == first / side; ++last) {
      add_to(lines, units[last], 1);
      std::vector<int> excess = lines;
      int regions = 0;
      for (size_t region = 2 * side; region < units.size(); ++region) {
        if (2 * overlap(units[region], excess) <= side) continue;
        add_to(excess, units[region], -1);
        ++regions;
      }
      if (regions != last - first + 1) continue;
      Cells cells = leftover_cells(excess);
      if (std::ssize(cells) < 2 * side) found.insert(std::move(cells));
    }
  }
}

}  // namespace

void add_leftovers(const Source& source, Propagators& propagators) {
  const Constraints& constraints = source.constraints;
  std::vector<Cells> units;
  for (const Cells& cells : constraints.all_different) {
    const bool has_room = std::ssize(units) < 8 * constraints.side;
    if (std::ssize(cells) == constraints.side && has_room) units.push_back(cells);
  }
  std::set<Cells> found;
  add_crossings(constraints, units, found);
  if (!constraints.box_height) add_runs(constraints, units, found);
  for (const Cells& cells : found) {
    if (!cells.empty()) propagators.push_back(std::make_unique<SameDigits>(cells));
  }
}

}  // namespace gridwright::propagation
