// A deduction as data. Digits count from 0 here. sudoku/logic/steps.py is its Python twin.
#pragma once

#include <compare>
#include <memory>
#include <vector>

namespace gridwright::logic {

struct Candidate {
  int cell;
  int digit;
  auto operator<=>(const Candidate&) const = default;
};

using Candidates = std::vector<Candidate>;

class Clue;
struct Step;

enum class Reason { kAssumed, kCell, kUnit, kStep, kPeer };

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

// That one of the cells holds the digit.
struct Claim {
  int digit;
  std::vector<int> cells;
};

// If `from` is false, `to` is true: because they are all the places of a digit in `unit`, or else
// because the cells of `set` have only one digit to spare.
struct StrongLink {
  Claim from, to;
  int unit = -1;
  std::vector<int> set{};
};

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
  // In an alternating chain, each link's end rules out the start of the next.
  std::vector<StrongLink> path{};
  // The clue that a variant's step is about, and the numbers of the setting's clues that make it.
  const Clue* source = nullptr;
  std::vector<int> clues{};
  std::vector<int> weights{};
  // In a contradiction, the supposition and all that follows.
  std::vector<Step> consequences{};
  // Among steps of one rating, the one with the least is taken.
  int effort = 0;
};

}  // namespace gridwright::logic
