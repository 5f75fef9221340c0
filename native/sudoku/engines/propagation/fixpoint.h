// Runs the propagators until none of them has anything to add.
//
// Propagators write to the grid freely, and tell nobody. Comparing the grid with a copy, a vector
// at a time, then finds the cells that changed: that is cheaper than a branch at every write.
#pragma once

#include <vector>

#include "sudoku/engines/propagation/network.h"

namespace gridwright::propagation {

class Fixpoint {
 public:
  explicit Fixpoint(const Network& network);

  // Each returns false if the grid has no solution.
  // Narrows any grid.
  bool start(Mask* grid);
  // Narrows a grid that differs from the last one settled, or recalled, by having fewer candidates.
  bool settle(Mask* grid);

  // Goes back to a grid that was settled earlier.
  void recall(const Mask* grid);
  // Rests the implied propagators that have found too few conflicts for their cost.
  void review();

  // The propagator that found the last conflict, if one did.
  const Propagator* culprit() const { return culprit_; }
  // The cell that was left empty, if none did.
  Cell emptied() const { return emptied_; }
  // A measure of the time spent that is the same on every machine.
  int64_t work() const { return work_; }

 private:
  struct Record {
    int runs = 0;
    int conflicts = 0;
  };

  bool run(Mask* grid);
  int note_changes(const Mask* grid);
  bool run_stage(int stage, Mask* grid);
  bool is_waiting(int stage) const;

  const Network& network_;
  Grid known_;
  Cells placed_;
  std::vector<uint64_t> waiting_;
  std::vector<uint64_t> active_;
  std::vector<Record> records_;
  const Propagator* culprit_ = nullptr;
  Cell emptied_ = 0;
  int64_t work_ = 0;
  int64_t reviewed_work_ = 0;
  int64_t conflicts_ = 0;
  int reviews_ = 0;
};

}  // namespace gridwright::propagation
