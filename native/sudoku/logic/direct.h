// A direct step places the hidden single that a pattern uncovers, and keeps no eliminations.
#pragma once

#include "sudoku/logic/step.h"

namespace gridwright::logic {

inline Step direct_step(const char* technique, int rating, Step basis, int unit, Candidate single) {
  std::erase_if(basis.eliminations, [&](Candidate other) { return other.digit != single.digit; });
  Step step{technique, "direct", rating, {single}};
  step.units = {unit};
  step.basis = std::make_shared<Step>(std::move(basis));
  return step;
}

}  // namespace gridwright::logic
