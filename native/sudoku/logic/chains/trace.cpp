#include "sudoku/logic/chains/trace.h"

#include <algorithm>

namespace gridwright::logic {

Trace::Trace(const LinkGraph& graph, Rules rules, Stop& stop)
    : graph_(graph),
      rules_(rules),
      stop_(stop),
      nodes_(new Node[2 * graph.candidate_count()]),
      positions_(2 * graph.candidate_count(), kNone) {}

void Trace::follow(Fact assumption, int deepest) {
  for (const Node& node : nodes()) positions_[node.fact] = kNone;
  size_ = 0;
  lemmas_.clear();
  contradiction_.reset();
  if (rules_.dynamic) tallies_ = graph_.tallies();
  add(assumption, kNone, kNone);

  // A dynamic trace draws on what is true first, so that each false fact finds its peers gone.
  for (int next = 0; !contradiction_; ++next) {
    if (next == size_ && !add_lemmas()) return;
    if (nodes_[next].depth >= deepest) continue;
    if (holds(nodes_[next].fact)) {
      if (next == 0 || !rules_.dynamic) follow_true(next);
      continue;
    }
    const int known = size_;
    follow_false(next);
    if (!rules_.dynamic) continue;
    for (int fresh = known, end = size_; fresh < end && !contradiction_; ++fresh) {
      follow_true(fresh);
    }
  }
}

inline void Trace::add(Fact fact, int parent, int choice) {
  if (knows(fact)) return;
  const int depth = parent == kNone ? 1 : nodes_[parent].depth + 1;
  positions_[fact] = size_;
  nodes_[size_++] = {std::int16_t(fact), std::int16_t(depth), std::int16_t(parent),
                     std::int16_t(choice)};
  if (rules_.dynamic && knows(opposite(fact)) && !contradiction_) contradiction_ = fact;
}

void Trace::follow_true(int position) {
  const int candidate = subject(nodes_[position].fact);
  for (int choice : graph_.choices_of(candidate).subspan(!rules_.within_cells)) {
    for (int member : graph_.members(choice)) {
      if (member != candidate) add(is_false(member), position, choice);
    }
  }
  for (int rival : graph_.rivals(candidate)) add(is_false(rival), position, kNone);
}

void Trace::follow_false(int position) {
  const int candidate = subject(nodes_[position].fact);
  const auto choices = graph_.choices_of(candidate);
  for (int choice :
       choices.first(rules_.last_places ? choices.size() : 1).subspan(!rules_.within_cells)) {
    LinkGraph::Tally tally = (rules_.dynamic ? tallies_ : graph_.tallies())[choice];
    --tally.left;
    tally.xored ^= candidate;
    if (rules_.dynamic) tallies_[choice] = tally;
    if (tally.left == 1) add(is_true(tally.xored), position, choice);
  }
}

bool Trace::add_lemmas() {
  if (rules_.level == 0) return false;
  Board narrowed = graph_.board();
  for (const Node& node : nodes()) {
    if (!holds(node.fact)) narrowed.remove(graph_.candidate(subject(node.fact)));
  }
  auto lemmas = std::make_unique<Lemmas>(graph_.board(), std::move(narrowed), rules_.level, stop_);
  if (lemmas->eliminations().empty()) return false;
  for (Candidate gone : lemmas->eliminations()) {
    add(is_false(graph_.number(gone)), kNone, lemmas_.size());
  }
  lemmas_.push_back(std::move(lemmas));
  return true;
}

const Proof* Trace::proof_at(int position) {
  const Node& node = nodes_[position];
  if (position == 0 || node.parent != kNone) return nullptr;
  return &lemmas_[node.choice]->proof(graph_.candidate(subject(node.fact)));
}

template <typename Visit>
void Trace::for_each_cause(int position, Visit visit) {
  const Node& node = nodes_[position];
  if (const Proof* proof = proof_at(position)) {
    for (Candidate gone : proof->premises) visit(positions_[is_false(graph_.number(gone))]);
  } else if (position > 0 && holds(node.fact)) {
    for (int member : graph_.members(node.choice)) {
      if (member != subject(node.fact)) visit(positions_[is_false(member)]);
    }
  } else if (position > 0) {
    visit(node.parent);
  }
}

std::vector<int> Trace::ancestry(std::initializer_list<Fact> facts) {
  std::vector<bool> seen(size_);
  std::vector<int> found;
  const auto reach = [&](int position) {
    if (!seen[position]) found.push_back(position);
    seen[position] = true;
  };
  reach(0);
  for (Fact fact : facts) reach(positions_[fact]);
  for (std::size_t next = 0; next < found.size(); ++next) for_each_cause(found[next], reach);
  return found;
}

int Trace::weight(Fact fact) {
  if (!rules_.dynamic) return node(fact).depth;
  int total = 0;
  for (int position : ancestry({fact})) {
    const Proof* proof = proof_at(position);
    total += 1 + (proof ? proof->weight : 0);
  }
  return total;
}

Chain Trace::chain_to(std::initializer_list<Fact> facts) {
  std::vector<int> positions = ancestry(facts);
  std::ranges::sort(positions);
  Chain chain;
  for (int position : positions) {
    const Node& node = nodes_[position];
    Inference inference{graph_.candidate(subject(node.fact)), holds(node.fact), Reason::kAssumed};
    if (const Proof* proof = proof_at(position)) {
      inference.reason = Reason::kStep;
      inference.step = proof->step;
    } else if (position > 0 && node.choice == kNone) {
      inference.reason = Reason::kPeer;
    } else if (position > 0) {
      inference.unit = graph_.unit(node.choice);
      inference.reason = inference.unit == kNoUnit ? Reason::kCell : Reason::kUnit;
    }
    for_each_cause(position, [&](int cause) {
      inference.causes.push_back(std::ranges::lower_bound(positions, cause) - positions.begin());
    });
    chain.push_back(std::move(inference));
  }
  return chain;
}

}  // namespace gridwright::logic
