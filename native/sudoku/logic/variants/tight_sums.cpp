#include "sudoku/logic/variants/tight_sums.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <random>
#include <utility>

namespace gridwright::logic {
namespace {

constexpr int kRuns = 24, kTurnedRuns = 12, kMovesPerTerm = 60, kMostKept = 2000;

// One run walks over sums in which each term counts -1, 0 or 1 times. A sum's slack is how far its
// total is above the least. No terms at all would have no slack, so a wide range earns a reward.
class Annealer {
 public:
  Annealer(const Layout& layout, const std::vector<const Clue*>& cages, UnitKind parts)
      : layout_(layout),
        parts_(parts),
        cage_count_(cages.size()),
        unit_total_(layout.size() * (layout.size() + 1) / 2) {
    for (const Clue* cage : cages) add_term(cage->cells(), *cage->total);
    for (int unit = 0; unit < layout.unit_count(); ++unit) {
      add_term(layout.cells(unit, bit(layout.size()) - 1), unit_total_);
    }
  }

  // Setters like symmetry. With `quarters`, terms that such a turn of the grid exchanges are
  // counted alike, which leaves far fewer sums to walk over.
  Groups orbits(int quarters) const {
    Groups found;
    std::vector<bool> is_taken(terms_.size());
    for (int first = 0; first < std::ssize(terms_); ++first) {
      std::vector<int> orbit;
      for (int term = first; term < std::ssize(terms_) && !is_taken[term];) {
        is_taken[term] = true;
        if (term < cage_count_ || layout_.kind(term - cage_count_) != parts_) orbit.push_back(term);
        term = std::ranges::find(terms_, turned(terms_[term].cells, quarters), &Term::cells) -
               terms_.begin();
      }
      if (!orbit.empty()) found.push_back(std::move(orbit));
    }
    return found;
  }

  void run(int number, const Groups& orbits) {
    random_.seed(number);
    counts_.assign(terms_.size(), 0);
    weights_.assign(layout_.cell_count(), 0);
    bounds_.assign(layout_.size(), {});
    sum_ = {};
    total_ = 0;
    // Cells in no cage come into a sum only when nearly all the cages do.
    for (int cage = 0; cage < cage_count_; ++cage) recount(cage, number % 3 - 1);
    const double reward = 0.02 + 0.02 * (number / 3 % 4);
    const auto cost = [&] { return total_ - sum_.least - reward * (sum_.most - sum_.least); };
    const int moves = kMovesPerTerm * orbits.size();
    for (int move = 0; move < moves; ++move) {
      const std::vector<int>& orbit = orbits[random_() % orbits.size()];
      const int before = counts_[orbit[0]], after = (before + 2 + random_() % 2) % 3 - 1;
      const double old_cost = cost(), heat = 2.5 * orbit.size() * (moves - move) / moves;
      for (int term : orbit) recount(term, after);
      if (cost() - old_cost > -heat * std::log((random_() + 1.0) / random_.max())) {
        for (int term : orbit) recount(term, before);
      } else if (total_ - sum_.least < layout_.size() - 1) {
        keep();
      }
    }
  }

  void add_to(std::vector<TightSum>& sums) {
    for (auto& [cells, sum] : found_) sums.push_back(std::move(sum));
  }

 private:
  struct Term {
    std::vector<int> cells;
    int total;
    Mask parts;
  };

  struct Bounds {
    int least = 0, most = 0;
  };

  std::vector<int> turned(std::vector<int> cells, int quarters) const {
    const int size = layout_.size();
    for (int turn = 0; turn < quarters; ++turn) {
      for (int& cell : cells) cell = cell % size * size + size - 1 - cell / size;
    }
    std::ranges::sort(cells);
    return cells;
  }

  void add_term(const std::vector<int>& cells, int total) {
    Mask parts = 0;
    for (int cell : cells) parts |= bit(layout_.unit_of(cell, parts_) - layout_.unit(parts_, 0));
    terms_.push_back({turned(cells, 0), total, parts});
  }

  void recount(int term, int times) {
    const int change = times - std::exchange(counts_[term], times), size = layout_.size();
    for (int cell : terms_[term].cells) weights_[cell] += change;
    total_ += change * terms_[term].total;
    for (int part : Each{terms_[term].parts}) {
      std::array<int, kLargestSize> weights;
      int all = 0;
      for (int place = 0; place < size; ++place) {
        all += weights[place] = weights_[layout_.cell(layout_.unit(parts_, part), place)];
      }
      const int least = least_sum(std::span(weights).first(size), bit(size) - 1);
      const Bounds old = std::exchange(bounds_[part], {least, all * (size + 1) - least});
      sum_.least += bounds_[part].least - old.least;
      sum_.most += bounds_[part].most - old.most;
    }
  }

  // Each part is taken away as often as leaves the fewest of its cells in the sum.
  void keep() {
    if (found_.size() == kMostKept) return;
    const auto units = counts_.begin() + cage_count_;
    TightSum sum{parts_, {counts_.begin(), units}, {units, counts_.end()}, weights_, total_};
    for (int part = 0; part < layout_.size(); ++part) {
      const int unit = layout_.unit(parts_, part);
      const std::vector<int>& cells = terms_[cage_count_ + unit].cells;
      const int commonest = weights_[std::ranges::max(cells, {}, [&](int cell) {
        return std::ranges::count(cells, weights_[cell],
                                  [&](int other) { return weights_[other]; });
      })];
      for (int cell : cells) sum.cells[cell] -= commonest;
      sum.units[unit] -= commonest;
      sum.total -= commonest * unit_total_;
    }
    const auto [known, is_new] = found_.try_emplace(sum.cells, sum);
    if (!is_new && sum.terms() < known->second.terms()) known->second = std::move(sum);
  }

  const Layout& layout_;
  const UnitKind parts_;
  const int cage_count_, unit_total_;
  std::vector<Term> terms_;
  std::mt19937 random_;
  std::vector<int> counts_, weights_;
  std::vector<Bounds> bounds_;
  Bounds sum_;
  int total_ = 0;
  std::map<std::vector<int>, TightSum> found_;
};

// Whether at least half of the cages have an image.
bool joins_cages(const Groups& orbits, int cage_count) {
  int joined = 0;
  for (const std::vector<int>& orbit : orbits) {
    if (orbit[0] < cage_count && orbit.size() > 1) joined += orbit.size();
  }
  return 2 * joined >= cage_count;
}

}  // namespace

int TightSum::terms() const {
  const auto add = [](int sum, int times) { return sum + std::abs(times); };
  return std::accumulate(cages.begin(), cages.end(), 0, add) +
         std::accumulate(units.begin(), units.end(), 0, add);
}

// The heaviest cell takes the lowest digit.
int least_sum(std::span<int> weights, Mask digits) {
  std::ranges::sort(weights, std::greater{});
  int sum = 0, index = 0;
  for (int digit : Each{digits}) sum += weights[index++] * (digit + 1);
  return sum;
}

std::vector<TightSum> tight_sums(const Layout& layout, const std::vector<const Clue*>& cages,
                                 Stop& stop) {
  std::vector<TightSum> sums;
  for (UnitKind parts : {kBox, kRow, kColumn}) {
    if (cages.size() < 2 || layout.unit_count(parts) < layout.size()) continue;
    Annealer annealer(layout, cages, parts);
    for (int quarters : {0, 1, 2}) {
      const Groups orbits = annealer.orbits(quarters);
      if (quarters && !joins_cages(orbits, cages.size())) continue;
      const int runs = quarters ? kTurnedRuns : parts == kBox ? kRuns : kRuns / 2;
      for (int run = 0; run < runs && !stop.requested(); ++run) annealer.run(run, orbits);
    }
    annealer.add_to(sums);
  }
  return sums;
}

}  // namespace gridwright::logic
