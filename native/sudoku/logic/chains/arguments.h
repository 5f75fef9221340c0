// The ways to turn traces into a step, and their ratings.
#pragma once

#include <map>
#include <span>

#include "sudoku/logic/chains/trace.h"
#include "sudoku/logic/search.h"

namespace gridwright::logic {

struct Weighed {
  Step step;
  // The nodes that the conclusion depends on.
  int weight;
};

// The best argument so far: one in all, or, for a list of steps, one for each conclusion.
class Shortlist {
 public:
  explicit Shortlist(Search& search) : search_(search) {}

  // What an argument for this conclusion must beat, if anything.
  const Weighed* rival(Fact conclusion) const {
    const auto found = best_.find(search_.keeps_all() ? conclusion : 0);
    return found == best_.end() ? nullptr : &found->second;
  }
  // What any argument must beat.
  const Weighed* rival() const { return search_.keeps_all() ? nullptr : rival(0); }

  void keep(Fact conclusion, Weighed found) {
    if (!search_.wants(found.step.technique)) return;
    best_.insert_or_assign(search_.keeps_all() ? conclusion : 0, std::move(found));
  }

  void offer() {
    for (auto& [conclusion, found] : best_) search_.offer(std::move(found.step));
  }

 private:
  Search& search_;
  std::map<Fact, Weighed> best_;
};

// What the scale adds for a chain of so many nodes, in tenths.
int length_bonus(int weight);

// Whether a plain chain has links of one kind only, which makes it easier to see.
constexpr bool is_uniform(Rules rules) { return !rules.within_cells || !rules.last_places; }

// A static trace that reaches the opposite of its assumption.
Weighed forcing_chain(const LinkGraph& graph, Trace& trace, Rules rules);

// A dynamic trace that ends in a contradiction.
Weighed contradiction_chains(const LinkGraph& graph, Trace& trace, Rules rules);

// Traces that all reach `conclusion`: one for each member of a choice, or, with kEitherWay, one
// for a candidate and one for its opposite. `groups[0]` are the cells of the cases.
constexpr int kEitherWay = -1;
Weighed case_chains(const LinkGraph& graph, std::span<Trace* const> cases, int choice,
                    Fact conclusion, Rules rules);

}  // namespace gridwright::logic
