#include "sudoku/logic/chains/arguments.h"

#include <algorithm>

namespace gridwright::logic {
namespace {

struct Grade {
  const char* name;
  int rating;
};

Grade dynamic_grade(Rules rules) {
  constexpr Grade kLevels[] = {
      {"dynamic forcing chains", 85},         {"dynamic forcing chains with patterns", 90},
      {"nested forcing chains", 95},          {"nested multiple forcing chains", 100},
      {"nested dynamic forcing chains", 105}, {"twice-nested forcing chains", 110}};
  if (!rules.within_cells) return {"Nishio", 75};
  return kLevels[std::min<int>(rules.level, std::size(kLevels) - 1)];
}

Weighed concluding(const LinkGraph& graph, Fact fact, Grade grade, const char* argument,
                   int weight) {
  Step step{grade.name, argument, grade.rating + length_bonus(weight)};
  (holds(fact) ? step.placements : step.eliminations).push_back(graph.candidate(subject(fact)));
  return {std::move(step), weight};
}

}  // namespace

// The limits run 4, 6, 8, 12, 16, 24 and so on.
int length_bonus(int weight) {
  int bonus = 0;
  for (int limit = 4; weight - 2 > limit; ++bonus) limit += limit / (bonus % 2 ? 3 : 2);
  return bonus;
}

Weighed forcing_chain(const LinkGraph& graph, Trace& trace, Rules rules) {
  const Fact conclusion = opposite(trace.nodes()[0].fact);
  const Grade grade = is_uniform(rules) ? Grade{"forcing X-chain", 66} : Grade{"forcing chain", 70};
  Weighed found = concluding(graph, conclusion, grade, "contradiction", trace.weight(conclusion));
  found.step.chains = {trace.chain_to({conclusion})};
  return found;
}

Weighed contradiction_chains(const LinkGraph& graph, Trace& trace, Rules rules) {
  const Fact clash = *trace.contradiction();
  Weighed found = concluding(graph, opposite(trace.nodes()[0].fact), dynamic_grade(rules),
                             "contradiction", trace.weight(clash) + trace.weight(opposite(clash)));
  found.step.chains = {trace.chain_to({clash, opposite(clash)})};
  return found;
}

Weighed case_chains(const LinkGraph& graph, std::span<Trace* const> cases, int choice,
                    Fact conclusion, Rules rules) {
  const bool by_unit = choice != kEitherWay && graph.unit(choice) != kNoUnit;
  const char* argument = choice == kEitherWay ? "either way"
                         : by_unit            ? "unit cases"
                                              : "cell cases";
  const Grade multiple{by_unit ? "region forcing chains" : "cell forcing chains", 80};
  int weight = 0;
  for (Trace* trace : cases) weight += trace->weight(conclusion);
  Weighed found = concluding(graph, conclusion, rules.dynamic ? dynamic_grade(rules) : multiple,
                             argument, weight);
  Step& step = found.step;
  step.groups.emplace_back();
  for (Trace* trace : cases) {
    step.chains.push_back(trace->chain_to({conclusion}));
    if (by_unit || step.groups[0].empty()) {
      step.groups[0].push_back(step.chains.back()[0].candidate.cell);
    }
  }
  if (by_unit) {
    step.units = {graph.unit(choice)};
    step.digits = {step.chains[0][0].candidate.digit};
  }
  return found;
}

}  // namespace gridwright::logic
