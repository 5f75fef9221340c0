// A puzzle's two networks. Most puzzles are solved sooner than all their sums could be derived.
#pragma once

#include <memory>
#include <mutex>

#include "sudoku/engines/propagation/network.h"

namespace gridwright::propagation {

// Any number of threads may share it.
class Compilation {
 public:
  explicit Compilation(Constraints constraints)
      : constraints_(std::move(constraints)), quick_(constraints_, Effort::kQuick) {}

  bool has_sums() const { return !constraints_.sums.empty(); }
  const Network& quick() const { return quick_; }

  // It is made when it is first asked for.
  const Network& thorough() const {
    if (!has_sums()) return quick_;
    const std::lock_guard lock(mutex_);
    if (!thorough_) thorough_ = std::make_unique<Network>(constraints_, Effort::kThorough);
    return *thorough_;
  }

 private:
  Constraints constraints_;
  Network quick_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<Network> thorough_;
};

}  // namespace gridwright::propagation
