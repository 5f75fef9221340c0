// Where a technique puts what it finds.
#pragma once

#include <algorithm>
#include <climits>
#include <functional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "stop.h"
#include "sudoku/logic/step.h"

namespace gridwright::logic {

enum class Keep { kFirst, kEasiest, kAll };

constexpr int kNoCap = INT_MAX;

using Names = std::set<std::string, std::less<>>;

class Search {
 public:
  // With no `techniques`, the search is the rating scale's own.
  Search(Keep keep, Stop& stop, const Names* techniques = nullptr, int cap = kNoCap)
      : keep_(keep), stop_(stop), techniques_(techniques), cap_(cap) {}

  // The scale skips what its other techniques would find anyway, and some forms that players know.
  // A thorough search does not.
  bool is_thorough() const { return techniques_; }
  bool keeps_all() const { return keep_ == Keep::kAll; }
  bool wants(const char* technique) const {
    return !techniques_ || techniques_->contains(technique);
  }

  // A step that is rated above this will not be taken, and need not be sought.
  int ceiling() const {
    return keeps_all() || steps_.empty() ? cap_ : std::min(cap_, steps_[0].rating);
  }

  // Drops a step that changes nothing, or is not wanted. Returns whether the search is over.
  bool offer(Step&& step) {
    if (step.placements.empty() && step.eliminations.empty()) return false;
    if (!wants(step.technique)) return false;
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
  static std::tuple<int, int, int> rank(const Step& step) {
    return {step.rating, step.effort, -static_cast<int>(step.eliminations.size())};
  }

  Keep keep_;
  Stop& stop_;
  const Names* techniques_;
  int cap_;
  std::vector<Step> steps_;
};

}  // namespace gridwright::logic
