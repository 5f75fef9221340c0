// Chains in which each node follows from the one before: cycles and forcing chains.
#include <algorithm>
#include <climits>

#include "sudoku/logic/chains/arguments.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

class PlainChains {
 public:
  PlainChains(const Board& board, Search& search)
      : graph_(board), stop_(search.stop()), best_(search) {}

  void seek(Rules rules, const char* cycle_name) {
    const int cycle_rating = is_uniform(rules) ? 65 : 70;
    const int chain_rating = is_uniform(rules) ? 66 : 70;
    Trace trace(graph_, rules, stop_);
    for (int candidate = 0; candidate < graph_.candidate_count(); ++candidate) {
      if (candidate % 64 == 63 && stop_.requested()) return;
      for (Fact assumption : {is_true(candidate), is_false(candidate)}) {
        trace.follow(assumption, longest_useful(cycle_rating));
        if (holds(assumption)) seek_cycles(trace, rules, cycle_name, cycle_rating);
        // On the scale, links within cells alone make cycles but no forcing chains.
        if (rules.last_places && trace.knows(opposite(assumption)) &&
            improves(best_.rival(opposite(assumption)), chain_rating,
                     trace.weight(opposite(assumption)))) {
          best_.keep(opposite(assumption), forcing_chain(graph_, trace, rules));
        }
      }
    }
  }

  void offer() { best_.offer(); }

 private:
  static bool improves(const Weighed* rival, int base_rating, int weight) {
    return !rival || std::pair(base_rating + length_bonus(weight), weight) <
                         std::pair(rival->step.rating, rival->weight);
  }

  int longest_useful(int base_rating) const {
    if (!best_.rival()) return INT16_MAX;
    int weight = 1;
    while (improves(best_.rival(), base_rating, weight + 1)) ++weight;
    return weight;
  }

  // A cycle has no one conclusion, so it is listed under a number that is no fact.
  static Fact cycle_through(int candidate) { return ~candidate; }

  // A cycle closes where the trace rules out the only alternative to its assumption.
  void seek_cycles(Trace& trace, Rules rules, const char* name, int base_rating) {
    const int start = subject(trace.nodes()[0].fact);
    for (int closing : graph_.choices_of(start)) {
      const bool in_cell = graph_.unit(closing) == kNoUnit;
      const auto [members, both] = graph_.tallies()[closing];
      if (members != 2 || !(in_cell ? rules.within_cells : rules.last_places)) continue;
      const int last = both ^ start;
      for (int choice : graph_.choices_of(last).subspan(!rules.within_cells)) {
        for (int before : graph_.members(choice)) {
          if (before == last || before == start || !trace.knows(is_true(before))) continue;
          const int weight = trace.weight(is_true(before)) + 1;
          if (!improves(best_.rival(cycle_through(start)), base_rating, weight)) continue;
          Chain chain = trace.chain_to({is_true(before)});
          append(chain, is_false(last), choice);
          append(chain, is_true(start), closing);
          offer_cycle(std::move(chain), {name, "cycle", base_rating + length_bonus(weight)});
        }
      }
    }
  }

  void append(Chain& chain, Fact fact, int choice) const {
    const int unit = graph_.unit(choice);
    const Reason reason = unit == kNoUnit ? Reason::kCell : Reason::kUnit;
    const int cause = chain.size() - 1;
    chain.push_back({graph_.candidate(subject(fact)), holds(fact), reason, unit, {cause}});
  }

  // Either the true nodes of a cycle are all true, or its false ones are.
  void offer_cycle(Chain chain, Step step) {
    const Layout& layout = graph_.board().layout();
    const auto ring = std::span(chain).first(chain.size() - 1);
    for (const Inference& node : ring) {
      if (std::ranges::count(ring, node.candidate, &Inference::candidate) > 1) return;
    }
    for (int number = 0; number < graph_.candidate_count(); ++number) {
      const Candidate outsider = graph_.candidate(number);
      bool sees[2] = {false, false}, in_ring = false;
      for (const Inference& node : ring) {
        in_ring |= node.candidate.cell == outsider.cell;
        sees[node.holds] |= node.candidate.digit == outsider.digit &&
                            layout.sees(node.candidate.cell, outsider.cell);
      }
      if (sees[0] && sees[1] && !in_ring) step.eliminations.push_back(outsider);
    }
    if (step.eliminations.empty()) return;
    const int weight = ring.size();
    const int start = graph_.number(chain[0].candidate);
    step.chains = {std::move(chain)};
    best_.keep(cycle_through(start), {std::move(step), weight});
  }

  const LinkGraph graph_;
  Stop& stop_;
  Shortlist best_;
};

}  // namespace

void find_plain_chains(const Board& board, int, Search& search) {
  PlainChains chains(board, search);
  chains.seek({.within_cells = false}, "X-cycle");
  chains.seek({.last_places = false}, "Y-cycle");
  chains.seek({}, "cycle");
  chains.offer();
}

}  // namespace gridwright::logic
