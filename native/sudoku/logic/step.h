// A deduction as data. Digits count from 0 here. sudoku/logic/steps.py is its Python twin.
#pragma once

#include <memory>
#include <vector>

namespace gridwright::logic {

struct Candidate {
  int cell;
  int digit;
  bool operator==(const Candidate&) const = default;
};

using Candidates = std::vector<Candidate>;

struct Step;

enum class Reason { kAssumed, kCell, kUnit, kStep };

// One node of a chain: a candidate is true or false, because of earlier nodes.
struct Inference {
  Candidate candidate;
  bool holds;
  Reason reason;
  int unit = -1;
  std::vector<int> causes{};
  std::shared_ptr<const Step> step{};
};

using Chain = std::vector<Inference>;

// What `groups`, `digits`, `units` and `covers` mean is said beside each technique.
struct Step {
  const char* technique;
  // The shape of the argument, which chooses its wording. Techniques share these.
  const char* argument;
  // In tenths.
  int rating;
  Candidates placements{};
  Candidates eliminations{};
  std::vector<std::vector<int>> groups{};
  std::vector<int> digits{};
  std::vector<int> units{};
  std::vector<int> covers{};
  // In a uniqueness step, the candidates of which one must be true.
  Candidates escapes{};
  std::vector<Chain> chains{};
  // For a direct step, the pattern that uncovers the single.
  std::shared_ptr<const Step> basis{};
};

}  // namespace gridwright::logic
