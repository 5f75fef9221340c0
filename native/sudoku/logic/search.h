// Where a technique puts what it finds.
#pragma once

#include <utility>
#include <vector>

#include "stop.h"
#include "sudoku/logic/step.h"

namespace gridwright::logic {

enum class Keep { kFirst, kEasiest, kAll };

class Search {
 public:
  Search(Keep keep, Stop& stop) : keep_(keep), stop_(stop) {}

  // Drops a step that changes nothing. Returns whether the search is over.
  bool offer(Step step) {
    if (step.placements.empty() && step.eliminations.empty()) return false;
    if (keep_ == Keep::kEasiest && !steps_.empty()) {
      if (rank(step) < rank(steps_[0])) steps_[0] = std::move(step);
    } else {
      steps_.push_back(std::move(step));
    }
    return keep_ == Keep::kFirst;
  }

  std::vector<Step>& steps() { return steps_; }
  Stop& stop() { return stop_; }

 private:
  static std::pair<int, int> rank(const Step& step) {
    return {step.rating, -static_cast<int>(step.eliminations.size())};
  }

  Keep keep_;
  Stop& stop_;
  std::vector<Step> steps_;
};

}  // namespace gridwright::logic
