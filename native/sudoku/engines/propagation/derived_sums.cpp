#include "sudoku/engines/propagation/derived_sums.h"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "sudoku/engines/propagation/grouped_sum.h"

namespace gridwright::propagation {
namespace {

// A sum with a weight for every cell.
struct Equation {
  std::vector<int8_t> weights;
  int64_t total = 0;
  int size = 0;

  // How many more cells it would have with `sum` added `sign` times. Past any limit if a weight
  // would come to more than 1 or less than -1.
  int growth(const Sum& sum, int sign) const {
    int growth = 0;
    for (const auto& [cell, weight] : sum.terms) {
      const int product = weights[cell] * weight * sign;
      growth += product > 0 ? 2 * int(weights.size()) : 1 + 2 * product;
    }
    return growth;
  }

  void add(const Sum& sum, int sign) {
    total += sign * sum.total;
    for (const auto& [cell, weight] : sum.terms) {
      weights[cell] += sign * weight;
      size += weights[cell] ? 1 : -1;
    }
  }

  // With the sign that makes the first weight 1.
  Sum to_sum() const {
    Sum sum{{}, total};
    sum.terms.reserve(size);
    for (size_t cell = 0; cell < weights.size(); ++cell) {
      if (weights[cell]) sum.terms.push_back({Cell(cell), weights[cell]});
    }
    if (!sum.terms.empty() && sum.terms.front().weight < 0) {
      for (Term& term : sum.terms) term.weight = -term.weight;
      sum.total = -sum.total;
    }
    return sum;
  }
};

struct Limits {
  // How many sums are kept, and how many cells the innies and outies of one may come to.
  size_t sums;
  int cells;
  // How many boxes may make up an area.
  int boxes;
  bool joins_neighbours;
};

constexpr Limits kQuickLimits{.sums = 24, .cells = 8, .boxes = 1, .joins_neighbours = false};
constexpr Limits kThoroughLimits{.sums = 100, .cells = 14, .boxes = 4, .joins_neighbours = true};
// A neighbour is joined if that takes away this share of its slack.
constexpr double kLeastGain = 0.3;
constexpr int kMostNeighbours = 4;
// Beyond this many stated sums, deriving more would take longer than it could save.
constexpr size_t kMostStatedSums = 300;

class Deriver {
 public:
  Deriver(const Constraints& constraints, const Peers& peers, const Limits& limits)
      : peers_(peers),
        limits_(limits),
        side_(constraints.side),
        empty_{std::vector<int8_t>(constraints.cell_count())},
        seen_(constraints.sums.begin(), constraints.sums.end()) {
    for (const Sum& sum : constraints.sums) {
      if (has_plain_weights(sum) && stated_.size() < kMostStatedSums) stated_.push_back(sum);
    }
    for (const Cells& cells : constraints.all_different) {
      if (std::ssize(cells) != side_ || std::ssize(units_) == 4 * side_) continue;
      std::vector<Term> terms;
      terms.reserve(side_);
      for (Cell cell : cells) terms.push_back({cell, 1});
      units_.push_back(sum_of(std::move(terms), side_ * (side_ + 1) / 2));
    }
  }

  std::vector<Sum> derive() {
    offer_runs();
    offer_unions(empty_, 2 * side_, std::min(limits_.boxes, side_ <= 9 ? side_ : 2));
    if (limits_.joins_neighbours) offer_neighbours();
    std::ranges::stable_sort(found_, {}, &std::pair<int64_t, Sum>::first);
    std::vector<Sum> best;
    for (auto& [slack, sum] : found_) {
      if (best.size() < limits_.sums) best.push_back(std::move(sum));
    }
    return best;
  }

 private:
  void offer_runs() {
    for (int first = 0; first < 2 * side_; ++first) {
      const int end = (first / side_ + 1) * side_;
      Equation area = empty_;
      for (int last = first; last < end; ++last) {
        area.add(units_[last], 1);
        offer_innies_and_outies(area);
      }
    }
  }

  void offer_unions(Equation area, size_t first, int most) {
    for (size_t unit = first; unit < units_.size(); ++unit) {
      if (area.growth(units_[unit], 1) != side_) continue;
      area.add(units_[unit], 1);
      offer_innies_and_outies(area);
      if (most > 1) offer_unions(area, unit + 1, most - 1);
      area.add(units_[unit], -1);
    }
  }

  // Takes from the area the sums that lie wholly in it, then mostly, then half, then at all.
  void offer_innies_and_outies(const Equation& area) {
    rest_ = area;
    touching_.clear();
    for (const Sum& sum : stated_) {
      if (area.growth(sum, -1) < std::ssize(sum.terms)) touching_.push_back(&sum);
    }
    const auto take = [&](auto is_wanted) {
      const size_t taken = std::erase_if(touching_, [&](const Sum* sum) {
        if (!is_wanted(rest_.growth(*sum, -1), std::ssize(sum->terms))) return false;
        rest_.add(*sum, -1);
        return true;
      });
      if (taken && rest_.size <= limits_.cells) offer(rest_);
    };
    take([](int growth, int size) { return growth == -size; });
    take([](int growth, int) { return growth < 0; });
    take([](int growth, int) { return growth == 0; });
    take([](int growth, int size) { return growth < size; });
  }

  // Low sums that share units compete for the low digits, so their joint sum is tighter.
  void offer_neighbours() {
    for (int lean : {-1, 1}) {
      std::vector<const Sum*> alike;
      for (const Sum& sum : stated_) {
        if (lean_of(sum) == lean && std::ssize(alike) < 3 * side_) alike.push_back(&sum);
      }
      for (const Sum* first : alike) {
        Equation joined = empty_;
        joined.add(*first, 1);
        for (int count = 0; count < kMostNeighbours; ++count) {
          const Sum* next = best_neighbour(joined, alike);
          if (!next) break;
          joined.add(*next, 1);
          offer(joined);
        }
      }
    }
  }

  const Sum* best_neighbour(Equation joined, const std::vector<const Sum*>& sums) const {
    const int64_t before = slack(joined.to_sum());
    const Sum* best = nullptr;
    double best_gain = kLeastGain;
    for (const Sum* sum : sums) {
      if (joined.growth(*sum, 1) != std::ssize(sum->terms)) continue;
      joined.add(*sum, 1);
      const int64_t own = std::max<int64_t>(slack(*sum), 0);
      const double gain = double(before + own - slack(joined.to_sum())) / (own + 1);
      joined.add(*sum, -1);
      if (gain <= best_gain) continue;
      best = sum;
      best_gain = gain;
    }
    return best;
  }

  // 1 if its digits must be high, by at least one each on average; -1 if low; else 0.
  int lean_of(const Sum& sum) const {
    int64_t twice_the_excess = 2 * sum.total;
    for (const Term& term : sum.terms) twice_the_excess -= term.weight * (side_ + 1);
    if (std::abs(twice_the_excess) < 2 * std::ssize(sum.terms)) return 0;
    return twice_the_excess > 0 ? 1 : -1;
  }

  int64_t slack(const Sum& sum) const { return slack_of(group_terms(sum, peers_), side_); }

  void offer(const Equation& equation) {
    if (equation.size == 0 && equation.total == 0) return;
    const auto [sum, is_new] = seen_.insert(equation.to_sum());
    if (is_new) found_.emplace_back(slack(*sum), *sum);
  }

  const Peers& peers_;
  const Limits limits_;
  const int side_;
  const Equation empty_;
  std::set<Sum> seen_;
  std::vector<Sum> stated_;
  std::vector<Sum> units_;
  std::vector<std::pair<int64_t, Sum>> found_;
  // Kept between calls only for their memory.
  Equation rest_;
  std::vector<const Sum*> touching_;
};

}  // namespace

std::vector<Sum> derive_sums(const Constraints& constraints, const Peers& peers, Effort effort) {
  if (constraints.sums.empty()) return {};
  const Limits& limits = effort == Effort::kQuick ? kQuickLimits : kThoroughLimits;
  return Deriver(constraints, peers, limits).derive();
}

}  // namespace gridwright::propagation
