// Two passes. The first unrolls the machine over the candidates, and keeps the moves that lead to
// an accepting state. The second walks those moves with the pairings, and visits a state only once
// for each set of candidates that the later cells have left.
#include "sudoku/logic/variants/fillings.h"

#include <algorithm>
#include <map>

namespace gridwright::logic {
namespace {

// Enough for any clue of a 9x9. Past these, a pass gives up and the weaker result stands.
constexpr std::size_t kMostMoves = 60'000, kMostVisits = 20'000;

class Fillings {
 public:
  Fillings(const std::vector<std::vector<Clue::Pairing>>& pairings,
           const std::vector<Mask>& domains)
      : pairings_(pairings), length_(domains.size()), rows_(length_ + 1, domains) {}

  Clue::Outcome through(const Machine* machine) {
    if (!unroll(machine)) return {rows_[0]};
    prune();
    Clue::Outcome rough{rows_[0]};
    found_.assign(length_, 0);
    const std::optional<Mask> certain = walk(0, 0);
    if (visits_.size() > kMostVisits) return rough;
    return {found_, certain.value_or(0)};
  }

 private:
  struct Edge {
    int digit, to;
  };

  struct Node {
    int first_edge = 0, end_edge = 0;
    bool is_alive = false;
  };

  bool unroll(const Machine* machine) {
    std::vector<Machine::State> states{0};
    std::vector<Machine::Move> moves;
    std::map<Machine::State, int> numbers;
    layer_starts_ = {0};
    nodes_.emplace_back();
    for (int index = 0; index < length_; ++index) {
      const int end = nodes_.size();
      numbers.clear();
      for (int node = layer_starts_.back(); node < end; ++node) {
        moves.clear();
        if (machine) {
          machine->list_moves(index, states[node], rows_[0][index], moves);
        } else {
          for (int digit : Each{rows_[0][index]}) moves.push_back({digit, 0});
        }
        nodes_[node].first_edge = edges_.size();
        for (const auto [digit, next] : moves) {
          const auto [entry, is_new] = numbers.try_emplace(next, nodes_.size());
          if (is_new) {
            nodes_.emplace_back();
            states.push_back(next);
          }
          edges_.push_back({digit, entry->second});
        }
        nodes_[node].end_edge = edges_.size();
        if (edges_.size() > kMostMoves) return false;
      }
      layer_starts_.push_back(end);
    }
    for (std::size_t node = layer_starts_.back(); node < nodes_.size(); ++node) {
      nodes_[node].is_alive = !machine || machine->accepts(states[node]);
    }
    return true;
  }

  std::span<const Edge> edges(int node) const {
    return {edges_.data() + nodes_[node].first_edge, edges_.data() + nodes_[node].end_edge};
  }

  void prune() {
    for (int index = length_ - 1; index >= 0; --index) {
      rows_[0][index] = 0;
      for (int node = layer_starts_[index]; node < layer_starts_[index + 1]; ++node) {
        for (const auto [digit, to] : edges(node)) {
          if (!nodes_[to].is_alive) continue;
          nodes_[node].is_alive = true;
          rows_[0][index] |= bit(digit);
        }
      }
    }
  }

  // The digits that every way to finish from here uses, if there is any way.
  std::optional<Mask> walk(int index, int node) {
    if (index == length_) return 0;
    const std::vector<Mask>& domains = rows_[index];
    std::u32string key(domains.begin() + index, domains.end());
    key.push_back(node);
    if (const auto known = visits_.find(key); known != visits_.end()) return known->second;
    std::optional<Mask> certain;
    for (const auto [digit, to] : edges(node)) {
      if (visits_.size() > kMostVisits) break;
      if (!nodes_[to].is_alive || !has(domains[index], digit) || !choose(index, digit)) continue;
      const std::optional<Mask> later = walk(index + 1, to);
      if (!later) continue;
      found_[index] |= bit(digit);
      certain = certain.value_or(~Mask{0}) & (*later | bit(digit));
    }
    visits_.emplace(std::move(key), certain);
    return certain;
  }

  // Returns whether every later cell still has a candidate.
  bool choose(int index, int digit) {
    std::vector<Mask>& domains = rows_[index + 1] = rows_[index];
    return std::ranges::all_of(pairings_[index], [&](const Clue::Pairing& pairing) {
      return domains[pairing.later] &= pairing.allowed[digit];
    });
  }

  const std::vector<std::vector<Clue::Pairing>>& pairings_;
  const int length_;
  // The candidates of all the cells, as they are when the walk reaches each.
  std::vector<std::vector<Mask>> rows_;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<int> layer_starts_;
  std::unordered_map<std::u32string, std::optional<Mask>> visits_;
  std::vector<Mask> found_;
};

}  // namespace

Clue::Outcome outcome_of(const Machine* machine,
                         const std::vector<std::vector<Clue::Pairing>>& pairings,
                         const std::vector<Mask>& domains) {
  return Fillings(pairings, domains).through(machine);
}

}  // namespace gridwright::logic
