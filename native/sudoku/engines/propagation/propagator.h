// A propagator takes from its cells the candidates that its constraint rules out.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "sudoku/engines/propagation/constraints.h"
#include "sudoku/engines/propagation/peers.h"

namespace gridwright::propagation {

// Propagators of one stage run only when those of the stages before it have nothing left to do.
enum class Stage { kPairs, kGroups, kSums, kAutomata };
constexpr int kStageCount = 4;

// It keeps no state, so any number of searches can share it.
class Propagator {
 public:
  Propagator(Cells cells, Stage stage, int cost)
      : cells(std::move(cells)), stage(stage), cost(cost) {}
  virtual ~Propagator() = default;

  // `grid` holds every cell's candidates, of which some may have none. Returns false if the
  // constraint cannot hold. Once all its cells have one candidate, and peers differ, it must
  // either return false or empty a cell unless the constraint holds.
  virtual bool narrow(Mask* grid) const = 0;

  // It runs again whenever one of these changes, even by its own doing.
  const Cells cells;
  const Stage stage;
  // The work of one run, in units of about the time that it takes to look at a cell.
  const int cost;
  // Whether it follows from the others, so that a search may do without it.
  bool implied = false;
};

using Propagators = std::vector<std::unique_ptr<Propagator>>;

// What propagators are made from.
struct Source {
  const Constraints& constraints;
  const Peers& peers;
  const std::vector<Sum>& derived_sums;
};

// Each is in a file of its own under propagators/, and in the table in network.cpp.
void add_all_different(const Source& source, Propagators& propagators);
void add_automata(const Source& source, Propagators& propagators);
void add_bands(const Source& source, Propagators& propagators);
void add_digit_sets(const Source& source, Propagators& propagators);
void add_distinct_counts(const Source& source, Propagators& propagators);
void add_leftovers(const Source& source, Propagators& propagators);
void add_pairs(const Source& source, Propagators& propagators);
void add_sums(const Source& source, Propagators& propagators);
void add_tallies(const Source& source, Propagators& propagators);

}  // namespace gridwright::propagation
