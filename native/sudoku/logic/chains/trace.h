// All that follows from one assumption, found breadth first, with the reason for each fact.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <vector>

#include "sudoku/logic/chains/lemmas.h"
#include "sudoku/logic/chains/link_graph.h"

namespace gridwright::logic {

// Which inferences a chain may make. A true candidate always rules its digit out of its peers.
struct Rules {
  bool within_cells = true;
  // A digit's last place in a unit is true.
  bool last_places = true;
  // Candidates that the chain has ruled out stay out, and the trace ends at a contradiction.
  bool dynamic = false;
  // How many kinds of lemma it may call on: see lemmas.h.
  int level = 0;
};

class Trace {
 public:
  struct Node {
    std::int16_t fact;
    // The nodes on one path from the assumption: no proof of the fact has fewer.
    std::int16_t depth;
    std::int16_t parent;
    std::int16_t choice;
  };

  Trace(const LinkGraph& graph, Rules rules, Stop& stop);

  // Forgets any earlier assumption. Facts deeper than `deepest` are not sought.
  void follow(Fact assumption, int deepest = INT16_MAX);

  std::span<const Node> nodes() const { return {nodes_.get(), nodes_.get() + size_}; }
  bool knows(Fact fact) const { return positions_[fact] >= 0; }
  const Node& node(Fact fact) const { return nodes_[positions_[fact]]; }

  // In a dynamic trace, a fact whose opposite follows too.
  std::optional<Fact> contradiction() const { return contradiction_; }

  // The nodes that a fact depends on, with those of its nested chains.
  int weight(Fact fact);
  Chain chain_to(std::initializer_list<Fact> facts);

 private:
  static constexpr int kNone = -1;

  void add(Fact fact, int parent, int choice);
  void follow_true(int position);
  void follow_false(int position);
  bool add_lemmas();
  template <typename Visit>
  void for_each_cause(int position, Visit visit);
  std::vector<int> ancestry(std::initializer_list<Fact> facts);
  const Proof* proof_at(int position);

  const LinkGraph& graph_;
  Rules rules_;
  Stop& stop_;
  std::unique_ptr<Node[]> nodes_;
  int size_ = 0;
  std::vector<std::int16_t> positions_;
  std::vector<LinkGraph::Tally> tallies_;
  std::optional<Fact> contradiction_;
  // A node that rests on a lemma has no parent, and its `choice` is an index into these.
  std::vector<std::unique_ptr<Lemmas>> lemmas_;
};

}  // namespace gridwright::logic
