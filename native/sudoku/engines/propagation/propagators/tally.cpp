// A count of facts. Each cell scores the number of its facts that its digit makes true, and keeps
// the scores that leave an allowed count within reach of the other cells.
#include <algorithm>
#include <map>

#include "sudoku/engines/propagation/propagator.h"

namespace gridwright::propagation {
namespace {

struct Score {
  int points;
  Mask digits;
};

// A cell's scores, in rising order.
using Scores = std::vector<Score>;

class TallyBounds final : public Propagator {
 public:
  TallyBounds(const Cells& cells, std::vector<Scores> scores, const Tally& tally)
      : Propagator(cells, Stage::kSums, 3 * cells.size()),
        scores_(std::move(scores)),
        allowed_below_(tally.facts.size() + 2) {
    for (int count : tally.counts) {
      if (count >= 0 && count <= std::ssize(tally.facts)) allowed_below_[count + 1] = 1;
    }
    for (size_t i = 1; i < allowed_below_.size(); ++i) allowed_below_[i] += allowed_below_[i - 1];
  }

  bool narrow(Mask* grid) const override {
    int least = 0, most = 0, widest = 0;
    for (size_t i = 0; i < cells.size(); ++i) {
      const auto [low, high] = range(scores_[i], grid[cells[i]]);
      if (low > high) return false;
      least += low;
      most += high;
      widest = std::max(widest, high - low);
    }
    if (!allows(least, most)) return false;
    if (least + widest <= most - widest && allows(least + widest, most - widest)) return true;
    for (size_t i = 0; i < cells.size(); ++i) {
      Mask& candidates = grid[cells[i]];
      const auto [low, high] = range(scores_[i], candidates);
      for (const auto [points, digits] : scores_[i]) {
        if ((candidates & digits) && !allows(least - low + points, most - high + points)) {
          candidates &= ~digits;
        }
      }
    }
    return true;
  }

 private:
  static std::pair<int, int> range(const Scores& scores, Mask candidates) {
    int low = scores.back().points, high = -1;
    for (const auto [points, digits] : scores) {
      low = candidates & digits ? std::min(low, points) : low;
      high = candidates & digits ? points : high;
    }
    return {low, high};
  }

  bool allows(int least, int most) const {
    return allowed_below_[most + 1] > allowed_below_[least];
  }

  std::vector<Scores> scores_;
  // For each count, how many of the allowed counts are less.
  std::vector<int> allowed_below_;
};

std::unique_ptr<Propagator> tally_propagator(const Tally& tally, int side) {
  std::map<Cell, std::array<int, kLargestSide>> points;
  for (const Fact& fact : tally.facts) {
    auto& by_digit = points[fact.cell];
    for (Mask rest = fact.digits; rest; rest &= rest - 1) ++by_digit[lowest_digit(rest) - 1];
  }
  Cells cells;
  std::vector<Scores> scores;
  for (const auto& [cell, by_digit] : points) {
    std::map<int, Mask> digits_by_points;
    for (int digit = 1; digit <= side; ++digit) {
      digits_by_points[by_digit[digit - 1]] |= mask_of(digit);
    }
    cells.push_back(cell);
    scores.emplace_back();
    for (const auto& [count, digits] : digits_by_points) scores.back().push_back({count, digits});
  }
  return std::make_unique<TallyBounds>(cells, std::move(scores), tally);
}

}  // namespace

void add_tallies(const Source& source, Propagators& propagators) {
  for (const Tally& tally : source.constraints.tallies) {
    propagators.push_back(tally_propagator(tally, source.constraints.side));
  }
}

}  // namespace gridwright::propagation
