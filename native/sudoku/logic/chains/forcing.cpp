// Chains that branch: Nishio, and multiple, dynamic and nested forcing chains.
#include <algorithm>
#include <climits>

#include "sudoku/logic/chains/arguments.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

class ForcingChains {
 public:
  ForcingChains(const Board& board, Rules rules, Search& search)
      : graph_(board),
        rules_(rules),
        search_(search),
        if_false_(graph_, rules, search.stop()),
        best_(search) {}

  void run() {
    if_true_.reserve(graph_.candidate_count());
    for (int candidate = 0; candidate < graph_.candidate_count(); ++candidate) {
      Trace& if_true = if_true_.emplace_back(graph_, rules_, search_.stop());
      if_true.follow(is_true(candidate), weight_of(best_.rival()));
      if (search_.stop().requested()) return;
      if (!rules_.dynamic) continue;
      seek_contradiction(if_true);
      // With nested chains, to assume a candidate false doubles the work and seldom helps.
      if (rules_.level >= 2) continue;
      if_false_.follow(is_false(candidate), weight_of(best_.rival()));
      seek_contradiction(if_false_);
      if (rules_.within_cells) seek_agreement(std::array{&if_true, &if_false_}, kEitherWay);
    }
    for (int choice = 0; choice < graph_.choice_count() && rules_.within_cells; ++choice) {
      if (search_.stop().requested()) return;
      if (is_passed_over(choice)) continue;
      std::vector<Trace*> cases;
      for (int member : graph_.members(choice)) cases.push_back(&if_true_[member]);
      seek_agreement(cases, choice);
    }
    best_.offer();
  }

 private:
  static int weight_of(const Weighed* rival) { return rival ? rival->weight : INT_MAX; }

  // The scale's multiple chains start only from cells with more than two candidates.
  bool is_passed_over(int choice) const {
    if (graph_.members(choice).size() == 1) return true;
    const int first_cell = graph_.choices_of(graph_.members(choice)[0])[0];
    return !search_.is_thorough() && !rules_.dynamic && graph_.members(first_cell).size() == 2;
  }

  void seek_contradiction(Trace& trace) {
    const std::optional<Fact> clash = trace.contradiction();
    const Fact conclusion = opposite(trace.nodes()[0].fact);
    if (clash && trace.weight(*clash) + trace.weight(opposite(*clash)) <
                     weight_of(best_.rival(conclusion))) {
      best_.keep(conclusion, contradiction_chains(graph_, trace, rules_));
    }
  }

  void seek_agreement(std::span<Trace* const> cases, int choice) {
    for (const Trace::Node& node : cases[0]->nodes()) {
      const Fact fact = node.fact;
      if (!std::ranges::all_of(cases, [&](Trace* trace) { return trace->knows(fact); })) continue;
      // Depths bound the weight from below, and each gives way to a weight while there is hope.
      const int lightest = weight_of(best_.rival(fact));
      int weight = 0;
      for (Trace* trace : cases) weight += trace->node(fact).depth;
      for (Trace* trace : cases) {
        if (weight < lightest) weight += trace->weight(fact) - trace->node(fact).depth;
      }
      if (weight < lightest) best_.keep(fact, case_chains(graph_, cases, choice, fact, rules_));
    }
  }

  const LinkGraph graph_;
  const Rules rules_;
  Search& search_;
  std::vector<Trace> if_true_;
  Trace if_false_;
  Shortlist best_;
};

}  // namespace

void find_nishio(const Board& board, int, Search& search) {
  ForcingChains(board, {.within_cells = false, .dynamic = true}, search).run();
}

void find_multiple_chains(const Board& board, int, Search& search) {
  ForcingChains(board, {}, search).run();
}

void find_dynamic_chains(const Board& board, int order, Search& search) {
  ForcingChains(board, {.dynamic = true, .level = order}, search).run();
}

}  // namespace gridwright::logic
