// Runs the propagators until none of them has anything to add.
//
// Propagators write to the grid freely, and tell nobody. Comparing the grid with a copy, a vector
// at a time, then finds the cells that changed: that is cheaper than a branch at every write.
#pragma once

#include <span>
#include <vector>

#include "sudoku/engines/propagation/network.h"

namespace gridwright::propagation {

// A cell that was left with one candidate, or none.
struct Placement {
  Cell cell;
  Mask digit;
};

class Fixpoint {
 public:
  explicit Fixpoint(const Network& network);

  // Narrows any grid. Returns false if it has no solution.
  bool start(Mask* grid);
  // The same, for a grid that has fewer candidates than the last one settled or recalled.
  bool settle(Mask* grid);
  // Goes back to a grid that was settled earlier.
  void recall(const Mask* grid);
  // Rests the implied propagators that have found too few conflicts for their cost. Now and then
  // it gives them all another chance.
  void review();

  // What the last call placed, and the propagator that found its conflict, if one did.
  std::span<const Placement> placed() const { return std::span(placed_).first(placed_count_); }
  const Propagator* culprit() const { return culprit_; }
  // A measure of the time spent that is the same on every machine.
  int64_t work() const { return work_; }

 private:
  struct Record {
    int runs = 0;
    int conflicts = 0;
  };

  bool run(Mask* grid);
  void note_changes(const Mask* grid);
  bool clear_peers(Placement placement, Mask* grid);
  bool is_waiting(int stage) const;
  bool run_stage(int stage, Mask* grid);

  const Network* network_;
  Grid known_;
  std::vector<Placement> placed_;
  int placed_count_ = 0;
  const Propagator* culprit_ = nullptr;
  std::vector<uint64_t> waiting_;
  std::vector<uint64_t> active_;
  int64_t work_ = 0;
  // These count from when all propagators were last given a chance.
  std::vector<Record> records_;
  int64_t conflicts_ = 0;
  int64_t earlier_work_ = 0;
  int reviews_ = 0;
};

}  // namespace gridwright::propagation
