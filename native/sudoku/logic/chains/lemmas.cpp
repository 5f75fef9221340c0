#include "sudoku/logic/chains/lemmas.h"

#include <algorithm>
#include <limits>
#include <string_view>

#include "sudoku/logic/chains/arguments.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

constexpr int kPatterns = 1, kPlain = 2, kMultiple = 3, kDynamic = 4;

Rules rules_of(int kind) {
  return {.dynamic = kind >= kDynamic, .level = std::max(0, kind - kDynamic)};
}

// The choices that a static trace leaves with no member. Read backwards, its paths say that every
// member rules the assumption out.
std::vector<int> emptied_choices(const LinkGraph& graph, const Trace& trace) {
  std::vector<int> emptied;
  const auto is_out = [&](int member) { return trace.knows(is_false(member)); };
  for (const Trace::Node& node : trace.nodes()) {
    if (holds(node.fact)) continue;
    for (int choice : graph.choices_of(subject(node.fact))) {
      const auto members = graph.members(choice);
      if (members[0] == subject(node.fact) && std::ranges::all_of(members, is_out)) {
        emptied.push_back(choice);
      }
    }
  }
  return emptied;
}

bool refutes(int kind, const LinkGraph& graph, const Trace& trace, int candidate) {
  if (kind == kPlain) return trace.knows(is_false(candidate));
  if (kind == kMultiple) return !emptied_choices(graph, trace).empty();
  return trace.contradiction().has_value();
}

Weighed refutation(int kind, const LinkGraph& graph, int candidate, Stop& stop) {
  const Rules rules = rules_of(kind);
  Trace trace(graph, rules, stop);
  trace.follow(is_true(candidate));
  if (kind == kPlain) return forcing_chain(graph, trace, rules);
  if (kind >= kDynamic) return contradiction_chains(graph, trace, rules);

  const int choice = std::ranges::min(emptied_choices(graph, trace), {}, [&](int choice) {
    int weight = 0;
    for (int member : graph.members(choice)) weight += trace.weight(is_false(member));
    return weight;
  });
  std::vector<Trace> traces;
  for (int member : graph.members(choice)) {
    traces.emplace_back(graph, rules, stop).follow(is_true(member));
  }
  std::vector<Trace*> cases;
  for (Trace& each : traces) cases.push_back(&each);
  return case_chains(graph, cases, choice, is_false(candidate), rules);
}

}  // namespace

Lemmas::Lemmas(const Board& outer, Board narrowed, int level, Stop& stop)
    : outer_(outer), board_(std::move(narrowed)), stop_(stop) {
  find_patterns();
  while (eliminations_.empty() && kind_ < level && !stop.requested()) {
    ++kind_;
    find_chains();
  }
}

void Lemmas::find_patterns() {
  Search search(Keep::kAll, stop_);
  for (Find* find : {find_intersections, find_hidden_sets, find_naked_sets, find_fish}) {
    if (search.steps().empty()) find(board_, 2, search);
  }
  patterns_ = std::move(search.steps());
  for (const Step& step : patterns_) {
    eliminations_.insert(eliminations_.end(), step.eliminations.begin(), step.eliminations.end());
  }
}

void Lemmas::find_chains() {
  if (!graph_) graph_.emplace(board_);
  Trace trace(*graph_, rules_of(kind_), stop_);
  // What a harmless assumption makes true is harmless too.
  std::vector<bool> harmless(graph_->candidate_count());
  for (int candidate = 0; candidate < graph_->candidate_count(); ++candidate) {
    if (harmless[candidate]) continue;
    trace.follow(is_true(candidate));
    if (refutes(kind_, *graph_, trace, candidate)) {
      eliminations_.push_back(graph_->candidate(candidate));
      continue;
    }
    for (const Trace::Node& node : trace.nodes()) {
      if (holds(node.fact)) harmless[subject(node.fact)] = true;
    }
  }
}

const Proof& Lemmas::proof(Candidate gone) {
  const auto [entry, is_new] = proofs_.try_emplace({gone.cell, gone.digit});
  Proof& proof = entry->second;
  if (is_new) {
    // A refutation that was found must be found again, even if time has run out since.
    Stop never(std::numeric_limits<double>::infinity());
    Weighed found = kind_ == kPatterns ? Weighed{pattern_against(gone), 0}
                                       : refutation(kind_, *graph_, graph_->number(gone), never);
    add_premises(found.step, proof.premises);
    proof.step = std::make_shared<Step>(std::move(found.step));
    proof.weight = found.weight;
  }
  return proof;
}

Step Lemmas::pattern_against(Candidate gone) const {
  Step step = *std::ranges::find_if(patterns_, [&](const Step& pattern) {
    return std::ranges::count(pattern.eliminations, gone) > 0;
  });
  step.eliminations = {gone};
  return step;
}

// A step relies on the cells, and the digits in units, whose candidates it takes to be complete.
void Lemmas::add_premises(const Step& step, Candidates& premises) const {
  const auto add = [&](Candidate gone) {
    if (std::ranges::count(premises, gone) == 0) premises.push_back(gone);
  };
  const auto add_cell = [&](int cell) {
    for (int digit : Each{outer_.digits(cell) & ~board_.digits(cell)}) add({cell, digit});
  };
  const auto add_places = [&](int unit, int digit) {
    for (int place : Each{outer_.places(unit, digit) & ~board_.places(unit, digit)}) {
      add({board_.layout().cell(unit, place), digit});
    }
  };
  const std::string_view argument = step.argument;
  if (argument == "naked set" || argument == "cell cases") {
    for (int cell : step.groups[0]) add_cell(cell);
  } else {
    for (int unit : step.units) {
      for (int digit : step.digits) add_places(unit, digit);
    }
  }
  for (const Chain& chain : step.chains) {
    for (const Inference& inference : chain) {
      if (inference.step) add_premises(*inference.step, premises);
      if (!inference.holds) continue;
      if (inference.reason == Reason::kCell) add_cell(inference.candidate.cell);
      if (inference.reason == Reason::kUnit) add_places(inference.unit, inference.candidate.digit);
    }
  }
}

}  // namespace gridwright::logic
