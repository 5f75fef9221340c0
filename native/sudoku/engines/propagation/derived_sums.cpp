#include "sudoku/engines/propagation/derived_sums.h"

#include <algorithm>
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
    size += growth(sum, sign);
    total += sign * sum.total;
    for (const auto& [cell, weight] : sum.terms) weights[cell] += sign * weight;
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

class Deriver {
 public:
  Deriver(const Constraints& constraints, const Peers& peers)
      : constraints_(constraints), peers_(peers), side_(constraints.side) {
    for (const Sum& sum : constraints.sums) {
      const auto is_plain = [](const Term& term) { return term.weight == 1 || term.weight == -1; };
      if (std::ranges::all_of(sum.terms, is_plain)) stated_.push_back(sum);
      seen_.insert(sum);
    }
    for (const Cells& cells : constraints.all_different) {
      if (std::ssize(cells) != side_) continue;
      std::vector<Term> terms;
      for (Cell cell : cells) terms.push_back({cell, 1});
      units_.push_back(sum_of(terms, side_ * (side_ + 1) / 2));
    }
  }

  std::vector<Sum> derive() {
    if (stated_.empty()) return {};
    const Equation empty{std::vector<int8_t>(constraints_.cell_count())};
    for (int first = 0; first < 2 * side_; ++first) {
      Equation area = empty;
      for (int last = first; last / side_ == first / side_; ++last) {
        area.add(units_[last], 1);
        offer_innies_and_outies(area);
      }
    }
    offer_unions(empty, 2 * side_, side_ <= 9 ? 4 : 2);
    if (1) offer_neighbours();

    std::ranges::stable_sort(found_, {}, &std::pair<double, Sum>::first);
    std::vector<Sum> best;
    for (auto& [score, sum] : found_) {
      if (best.size() < 40) best.push_back(std::move(sum));
    }
    return best;
  }

 private:
  void offer_unions(Equation area, int first, int most) {
    for (int unit = first; unit < std::min<int>(units_.size(), 4 * side_); ++unit) {
      if (area.growth(units_[unit], 1) != side_) continue;
      area.add(units_[unit], 1);
      offer_innies_and_outies(area);
      if (most > 1) offer_unions(area, unit + 1, most - 1);
      area.add(units_[unit], -1);
    }
  }

  void offer_innies_and_outies(const Equation& area) {
    Equation rest = area;
    const auto take = [&](auto wanted) {
      bool any = false;
      for (const Sum& sum : stated_) {
        if (!wanted(rest.growth(sum, -1), int(sum.terms.size()))) continue;
        rest.add(sum, -1);
        any = true;
      }
      if (any) offer(rest);
    };
    take([](int growth, int size) { return growth == -size; });
    take([](int growth, int) { return growth < 0; });
    take([](int growth, int) { return growth == 0; });
    take([](int growth, int size) { return growth < size; });
  }

  // Grows each sum by the neighbours that tighten it most.
  void offer_neighbours() {
    std::vector<int64_t> slacks;
    std::vector<int> leans;
    for (const Sum& sum : stated_) {
      slacks.push_back(slack_of(group_terms(sum, peers_), side_));
      int64_t lean = 2 * sum.total;
      for (const Term& term : sum.terms) lean -= term.weight * (side_ + 1);
      leans.push_back(std::abs(lean) < 2 * std::ssize(sum.terms) ? 0 : lean > 0 ? 1 : -1);
    }
    for (size_t first = 0; first < stated_.size(); ++first) {
      if (!leans[first]) continue;
      Equation joined{std::vector<int8_t>(constraints_.cell_count())};
      joined.add(stated_[first], 1);
      int64_t slack = slacks[first];
      for (int round = 0; round < 4; ++round) {
        int best = -1;
        double best_gain = 0.3;
        int64_t best_slack = 0;
        for (size_t other = 0; other < stated_.size(); ++other) {
          const Sum& sum = stated_[other];
          if (leans[other] != leans[first] || joined.growth(sum, 1) != std::ssize(sum.terms))
            continue;
          joined.add(sum, 1);
          const int64_t together = slack_of(group_terms(joined.to_sum(), peers_), side_);
          joined.add(sum, -1);
          const double gain = double(slack + slacks[other] - together) / (slacks[other] + 1);
          if (gain > best_gain) best = other, best_gain = gain, best_slack = together;
        }
        if (best < 0) break;
        joined.add(stated_[best], 1);
        slack = best_slack;
        offer(joined, true);
      }
    }
  }

  void offer(const Equation& equation, bool any_size = false) {
    if (equation.size == 0 && equation.total == 0) return;
    if (equation.size > 14 && !any_size) return;
    Sum sum = equation.to_sum();
    if (!seen_.insert(sum).second) return;
    const GroupedSum grouped = group_terms(sum, peers_);
    const double score =
        slack_of(grouped, side_) + 0.0 * grouped.groups.size() + 0.0 * equation.size;
    if (score <= 30 * side_ / 9) found_.emplace_back(score, std::move(sum));
  }

  const Constraints& constraints_;
  const Peers& peers_;
  const int side_;
  std::vector<Sum> stated_;
  std::vector<Sum> units_;
  std::set<Sum> seen_;
  std::vector<std::pair<double, Sum>> found_;
};

}  // namespace

std::vector<Sum> derive_sums(const Constraints& constraints, const Peers& peers) {
  return Deriver(constraints, peers).derive();
}

}  // namespace gridwright::propagation
