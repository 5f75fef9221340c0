// Two passes. The first unrolls the machine over the candidates, and keeps the moves that lead to
// an accepting state. The second walks those moves with the pairings, and visits a state only once
// for each set of candidates that the later cells have left.
#include "sudoku/logic/variants/fillings.h"

#include <algorithm>

#include "sudoku/logic/variants/numbering.h"

namespace gridwright::logic {
namespace {

// Enough for any clue of a 9x9. Past these, a pass gives up and the weaker result stands.
constexpr std::size_t kMostMoves = 60'000, kMostVisits = 20'000;

class Fillings {
 public:
  Clue::Outcome of(const Machine* machine, const std::vector<std::vector<Clue::Pairing>>& pairings,
                   const std::vector<Mask>& domains) {
    pairings_ = pairings;
    length_ = domains.size();
    rows_.resize((length_ + 1) * (length_ + 1));
    std::ranges::copy(domains, rows_.begin());
    if (!unroll(machine)) return {domains};
    prune();
    found_.assign(length_, 0);
    visits_.clear();
    results_.clear();
    const std::optional<Mask> certain = walk(0, 0);
    if (results_.size() > kMostVisits) return {{row(0), row(0) + length_}};
    return {found_, certain.value_or(0)};
  }

 private:
  struct Edge {
    int digit, to;
  };

  struct Node {
    Machine::State state;
    int first_edge = 0, end_edge = 0;
    bool is_alive = false;
  };

  // The candidates of all the cells when the walk reaches the one at `index`, and then its node.
  Mask* row(int index) { return &rows_[index * (length_ + 1)]; }

  bool unroll(const Machine* machine) {
    layer_starts_ = {0};
    nodes_ = {{0}};
    edges_.clear();
    for (int index = 0; index < length_; ++index) {
      const int end = nodes_.size();
      states_.clear();
      for (int node = layer_starts_.back(); node < end; ++node) {
        moves_.clear();
        if (machine) {
          machine->list_moves(index, nodes_[node].state, row(0)[index], moves_);
        } else {
          for (int digit : Each{row(0)[index]}) moves_.push_back({digit, 0});
        }
        nodes_[node].first_edge = edges_.size();
        for (const auto [digit, next] : moves_) {
          const int to = end + states_.number(std::array{Mask(next), Mask(next >> 32)});
          if (to == std::ssize(nodes_)) nodes_.push_back({next});
          edges_.push_back({digit, to});
        }
        nodes_[node].end_edge = edges_.size();
        if (edges_.size() > kMostMoves) return false;
      }
      layer_starts_.push_back(end);
    }
    for (Node& node : std::span(nodes_).subspan(layer_starts_.back())) {
      node.is_alive = !machine || machine->accepts(node.state);
    }
    return true;
  }

  std::span<const Edge> edges(int node) const {
    return {edges_.data() + nodes_[node].first_edge, edges_.data() + nodes_[node].end_edge};
  }

  void prune() {
    for (int index = length_ - 1; index >= 0; --index) {
      row(0)[index] = 0;
      for (int node = layer_starts_[index]; node < layer_starts_[index + 1]; ++node) {
        for (const auto [digit, to] : edges(node)) {
          if (!nodes_[to].is_alive) continue;
          nodes_[node].is_alive = true;
          row(0)[index] |= bit(digit);
        }
      }
    }
  }

  // The digits that every way to finish from here uses, if there is any way.
  std::optional<Mask> walk(int index, int node) {
    if (index == length_) return 0;
    Mask* const domains = row(index);
    domains[length_] = node;
    const int visit = visits_.number({domains + index, domains + length_ + 1});
    if (visit < std::ssize(results_)) return results_[visit];
    results_.emplace_back();
    std::optional<Mask> certain;
    for (const auto [digit, to] : edges(node)) {
      if (results_.size() > kMostVisits) break;
      if (!nodes_[to].is_alive || !has(domains[index], digit) || !choose(index, digit)) continue;
      const std::optional<Mask> later = walk(index + 1, to);
      if (!later) continue;
      found_[index] |= bit(digit);
      certain = certain.value_or(~Mask{0}) & (*later | bit(digit));
    }
    return results_[visit] = certain;
  }

  // Returns whether every later cell still has a candidate.
  bool choose(int index, int digit) {
    Mask* const domains = row(index + 1);
    for (int later = index + 1; later < length_; ++later) domains[later] = row(index)[later];
    return std::ranges::all_of(pairings_[index], [&](const Clue::Pairing& pairing) {
      return domains[pairing.later] &= pairing.allowed[digit];
    });
  }

  std::span<const std::vector<Clue::Pairing>> pairings_;
  int length_ = 0;
  std::vector<Mask> rows_, found_;
  std::vector<Machine::Move> moves_;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<int> layer_starts_;
  Numbering states_, visits_;
  std::vector<std::optional<Mask>> results_;
};

}  // namespace

Clue::Outcome outcome_of(const Machine* machine,
                         const std::vector<std::vector<Clue::Pairing>>& pairings,
                         const std::vector<Mask>& domains) {
  // Most clues are so small that fresh buffers would cost more than the search.
  thread_local const auto fillings = std::make_unique<Fillings>();
  return fillings->of(machine, pairings, domains);
}

}  // namespace gridwright::logic
