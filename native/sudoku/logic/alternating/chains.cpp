// Alternating inference chains, and the techniques that are such chains with fewer kinds of link.
// The start of `path` or its end is true. In a loop, those two also rule each other out.
#include <algorithm>
#include <climits>

#include "sudoku/logic/alternating/network.h"
#include "sudoku/logic/chains/arguments.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

using Link = Network::Link;

// More than the cells that the sets of any path could add.
constexpr int kEffortOfLink = 100;

struct Style {
  const char* technique;
  int rating;
  Mask kinds;
  // How many strong links.
  int least, most = INT_MAX;
  // Whether two candidates of one cell make a weak link.
  bool mixes_digits = false;
  // For a fixed pattern, whether a link may stand at this index of the path.
  bool (*admits)(const Layout&, const Link&, int index) = nullptr;
};

// From each node in turn, supposed false, finds the shortest path to every node that is then true.
class Chains {
 public:
  Chains(const Board& board, const Style& style, Search& search)
      : layout_(board.layout()),
        network_(board, style.kinds),
        style_(style),
        search_(search),
        longest_(style.most) {}

  void run() {
    for (start_ = 0; start_ < network_.size() && !search_.stop().requested(); ++start_) {
      const auto& node = network_[start_];
      if (style_.mixes_digits || !node.seen_by.empty()) spread();
    }
  }

 private:
  struct Arrival {
    const Link* link;
    int previous, length;
  };

  // A path that is still too short does not keep a longer one from its node.
  int state(int node, int length) const {
    return node * style_.least + std::min(length, style_.least) - 1;
  }

  void spread() {
    arrivals_.clear();
    known_true_.assign(network_.size() * style_.least, false);
    known_false_ = known_true_;
    leave(start_, -1, 1);
    for (int next = 0; next < std::ssize(arrivals_); ++next) {
      const auto [link, previous, length] = arrivals_[next];
      if (length > longest_) return;
      if (length >= style_.least) conclude(next);
      if (length == longest_ || link->to == start_) continue;
      for (int node : network_[link->to].same_digit) leave(node, next, length + 1);
      if (!style_.mixes_digits) continue;
      for (int node : network_[link->to].same_cell) leave(node, next, length + 1);
    }
  }

  bool passes(int arrival, int node) const {
    for (; arrival >= 0; arrival = arrivals_[arrival].previous) {
      if (arrivals_[arrival].link->from == node || arrivals_[arrival].link->to == node) return true;
    }
    return false;
  }

  void leave(int node, int previous, int length) {
    if (known_false_[state(node, length)] || passes(previous, node)) return;
    known_false_[state(node, length)] = true;
    for (const Link& link : network_[node].links) {
      if (known_true_[state(link.to, length)]) continue;
      if (style_.admits && !style_.admits(layout_, link, length - 1)) continue;
      if (!(link.to == start_ && style_.mixes_digits) && passes(previous, link.to)) continue;
      known_true_[state(link.to, length)] = true;
      arrivals_.push_back({&link, previous, length});
    }
  }

  void conclude(int arrival) {
    const int end = arrivals_[arrival].link->to;
    const bool same_digit = network_[start_].claim.digit == network_[end].claim.digit;
    if (!same_digit && !style_.mixes_digits) return;
    const bool is_loop = !style_.admits && network_.clash(start_, end);
    eliminations_.clear();
    if (!is_loop) network_.collect_common(start_, end, eliminations_);
    if (!is_loop && eliminations_.empty()) return;
    path_.clear();
    for (; arrival >= 0; arrival = arrivals_[arrival].previous)
      path_.push_back(arrivals_[arrival].link);
    std::ranges::reverse(path_);
    if (is_loop) eliminations_ = network_.loop_eliminations(path_);
    if (style_.admits) spare_the_pattern();
    if (!eliminations_.empty()) offer(is_loop ? "alternating loop" : "alternating chain");
  }

  // A fixed pattern that removes its own candidates is some easier step in disguise.
  void spare_the_pattern() {
    std::erase_if(eliminations_, [&](Candidate gone) {
      return std::ranges::any_of(path_, [&](const Link* link) {
        return (network_[link->from].members | network_[link->to].members).has(gone.cell);
      });
    });
  }

  void offer(const char* argument) {
    const int length = path_.size(), effort = length * kEffortOfLink + network_.bulk(path_);
    const auto [known, is_new] = least_efforts_.try_emplace(eliminations_, effort);
    if (!is_new && known->second <= effort) return;
    known->second = effort;
    const int bonus = style_.most == INT_MAX ? length_bonus(2 * length) : 0;
    Step step{style_.technique, argument, style_.rating + bonus, {}, eliminations_};
    for (const Link* link : path_) step.path.push_back(network_.described(*link));
    step.effort = effort;
    search_.offer(std::move(step));
    if (!search_.keeps_all()) longest_ = length;
  }

  const Layout& layout_;
  const Network network_;
  const Style style_;
  Search& search_;
  int longest_, start_ = 0;
  std::vector<Arrival> arrivals_;
  std::vector<char> known_true_, known_false_;
  Network::Path path_;
  Candidates eliminations_;
  std::map<Candidates, int> least_efforts_;
};

}  // namespace

// Two places in a line, and then a box in which the digit lies in one row and one column.
void find_empty_rectangles(const Board& board, int, Search& search) {
  const auto admits = [](const Layout& layout, const Link& link, int index) {
    const bool in_box = layout.kind(link.source) == kBox;
    return index == 0 ? link.kind == kInUnit && !in_box : in_box;
  };
  Chains(board, {"empty rectangle", 42, kInUnit | kGrouped, 2, 2, false, admits}, search).run();
}

void find_w_wings(const Board& board, int, Search& search) {
  const auto admits = [](const Layout&, const Link& link, int index) {
    return link.kind == (index == 1 ? kInUnit : kInCell);
  };
  Chains(board, {"W-wing", 44, kInCell | kInUnit, 3, 3, false, admits}, search).run();
}

void find_x_chains(const Board& board, int, Search& search) {
  Chains(board, {"X-chain", 58, kInUnit, 2}, search).run();
}

void find_xy_chains(const Board& board, int, Search& search) {
  Chains(board, {"XY-chain", 60, kInCell, 3}, search).run();
}

// Order 1 adds groups, and order 2 almost locked sets.
void find_aics(const Board& board, int order, Search& search) {
  constexpr Mask kPlain = kInCell | kInUnit;
  constexpr Mask kKinds[] = {kPlain, kPlain | kGrouped, kPlain | kGrouped | kInSet};
  constexpr int kRatings[] = {65, 68, 73};
  Chains(board, {"AIC", kRatings[order], kKinds[order], 2, INT_MAX, true}, search).run();
}

void find_als_wings(const Board& board, int, Search& search) {
  Chains(board, {"ALS-XY-wing", 72, kInCell | kInSet, 3, 3}, search).run();
}

void find_als_chains(const Board& board, int, Search& search) {
  Chains(board, {"ALS chain", 73, kInCell | kInSet, 4}, search).run();
}

}  // namespace gridwright::logic
