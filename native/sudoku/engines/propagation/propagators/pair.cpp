// Two cells and a table of the pairs that they may hold.
#include <map>

#include "sudoku/engines/propagation/propagator.h"

namespace gridwright::propagation {
namespace {

// For any candidates of one cell, the digits that they allow in the other.
class Supports {
 public:
  Supports(const PairTable& table, int side) {
    for (int first = 0; first < side; first += kTabledSide) {
      auto& part = parts_.emplace_back();
      for (Mask digits = 1; digits < kTabledMasks; ++digits) {
        const int index = first + std::countr_zero(digits);
        part[digits] = part[digits & (digits - 1)] | (index < side ? table[index] : 0);
      }
    }
  }

  Mask of(Mask digits) const {
    const auto* part = parts_.data();
    Mask allowed = (*part)[digits % kTabledMasks];
    while (digits >>= kTabledSide) allowed |= (*++part)[digits % kTabledMasks];
    return allowed;
  }

 private:
  std::vector<std::array<Mask, kTabledMasks>> parts_;
};

struct Relation {
  Relation(const PairTable& table, int side)
      : forward(table, side), back(transposed(table), side) {}

  Supports forward;
  Supports back;
};

class PairLink final : public Propagator {
 public:
  PairLink(const Pair& pair, std::shared_ptr<const Relation> relation)
      : Propagator({pair.first, pair.second}, Stage::kPairs, 3), relation_(std::move(relation)) {}

  bool narrow(Mask* grid) const override {
    Mask& first = grid[cells[0]];
    Mask& second = grid[cells[1]];
    second &= relation_->forward.of(first);
    first &= relation_->back.of(second);
    return first != 0;
  }

 private:
  std::shared_ptr<const Relation> relation_;
};

}  // namespace

void add_pairs(const Source& source, Propagators& propagators) {
  const int side = source.constraints.side;
  std::map<PairTable, std::shared_ptr<const Relation>> relations;
  for (const Pair& pair : source.constraints.pairs) {
    const bool differ = source.peers.differ(pair.first, pair.second);
    PairTable table = pair.allowed;
    bool says_more = false;
    for (int digit = 1; digit <= side; ++digit) {
      const Mask possible = digits_up_to(side) & ~(differ ? mask_of(digit) : 0);
      table[digit - 1] &= possible;
      says_more |= table[digit - 1] != possible;
    }
    if (!says_more) continue;
    auto& relation = relations[table];
    if (!relation) relation = std::make_shared<Relation>(table, side);
    propagators.push_back(std::make_unique<PairLink>(pair, relation));
  }
}

}  // namespace gridwright::propagation
