// Colouring: cells that are joined two by two, so that all of one colour go one way and all of the
// other colour the other way. The first two `groups` are the colours.
#include <algorithm>

#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

struct Colour {
  std::vector<int> cells;
  // The cells that see any of them.
  CellSet seen_by;
};

struct Cluster {
  std::array<Colour, 2> colours;
  CellSet members;
  int size() const { return colours[0].cells.size() + colours[1].cells.size(); }
};

// `partners(cell)` are the cells that must take the other colour.
template <typename Partners>
std::vector<Cluster> clusters_of(const Layout& layout, CellSet left, Partners partners) {
  std::vector<Cluster> clusters;
  for (int first : left.listed()) {
    if (!left.has(first)) continue;
    Cluster cluster;
    std::vector<std::pair<int, int>> queue{{first, 0}};
    left.remove(first);
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const auto [cell, side] = queue[next];
      Colour& colour = cluster.colours[side];
      colour.cells.push_back(cell);
      colour.seen_by = colour.seen_by | layout.peers(cell);
      cluster.members.add(cell);
      (partners(cell) & left).for_each([&, other_side = 1 - side](int partner) {
        queue.push_back({partner, other_side});
        left.remove(partner);
      });
    }
    if (cluster.size() > 1) clusters.push_back(std::move(cluster));
  }
  return clusters;
}

// A digit's colours are joined by the `units` in which it has two places.
class Colouring {
 public:
  Colouring(const Board& board, int digit, Search& search)
      : board_(board), digit_(digit), holders_(board.holders(digit)), search_(search) {
    clusters_ = clusters_of(board.layout(), holders_, [&](int cell) {
      CellSet partners;
      for (int unit : pair_units(cell)) partners = partners | board.layout().members(unit);
      return partners;
    });
  }

  // A cell that sees both colours loses the digit, and so does a colour that sees itself.
  void seek_simple() {
    for (const Cluster& cluster : clusters_) {
      if (cluster.size() == 2) continue;
      const auto& [first, second] = cluster.colours;
      offer("colour trap", 45, {&first, &second},
            (first.seen_by & second.seen_by) - cluster.members);
      for (int side : {0, 1}) {
        const Colour& colour = cluster.colours[side];
        if (!clash(colour, colour)) continue;
        offer("colour wrap", 45, {&colour, &cluster.colours[1 - side]}, CellSet(colour.cells));
      }
    }
  }

  // The first colour sees the third, of another cluster, so the second or the fourth is true. If it
  // sees the fourth as well, it is false.
  void seek_multiple() {
    for (const Cluster& one : clusters_) {
      for (const Cluster& other : clusters_) {
        if (&one == &other) continue;
        for (int sides = 0; sides < 4; ++sides) {
          const Colour &first = one.colours[sides / 2], &second = one.colours[1 - sides / 2];
          const Colour &third = other.colours[sides % 2], &fourth = other.colours[1 - sides % 2];
          if (!clash(first, third)) continue;
          if (clash(first, fourth)) {
            offer("colour between", 50, {&first, &second, &third, &fourth}, CellSet(first.cells));
          }
          offer("colour bridge", 50, {&first, &second, &third, &fourth},
                (second.seen_by & fourth.seen_by) - one.members - other.members);
        }
      }
    }
  }

 private:
  static bool clash(const Colour& one, const Colour& other) {
    return !(one.seen_by & CellSet(other.cells)).empty();
  }

  std::vector<int> pair_units(int cell) const {
    std::vector<int> units;
    for (const Layout::Seat seat : board_.layout().seats(cell)) {
      if (is_pair(board_.places(seat.unit, digit_))) units.push_back(seat.unit);
    }
    return units;
  }

  void offer(const char* argument, int rating, std::vector<const Colour*> colours,
             const CellSet& victims) {
    Step step{"colouring", argument, rating};
    (victims & holders_).for_each([&](int cell) { step.eliminations.push_back({cell, digit_}); });
    if (step.eliminations.empty()) return;
    step.digits = {digit_};
    for (const Colour* colour : colours) {
      step.groups.push_back(colour->cells);
      for (int cell : colour->cells) {
        for (int unit : pair_units(cell)) {
          if (std::ranges::count(step.units, unit) == 0) step.units.push_back(unit);
        }
      }
    }
    std::ranges::sort(step.units);
    search_.offer(std::move(step));
  }

  const Board& board_;
  const int digit_;
  const CellSet holders_;
  Search& search_;
  std::vector<Cluster> clusters_;
};

}  // namespace

// `order` is the number of clusters.
void find_colourings(const Board& board, int order, Search& search) {
  for (int digit = 0; digit < board.size(); ++digit) {
    Colouring colouring(board, digit, search);
    order == 1 ? colouring.seek_simple() : colouring.seek_multiple();
  }
}

// Cells with the same two `digits` are joined where they see each other.
void find_remote_pairs(const Board& board, int, Search& search) {
  const Layout& layout = board.layout();
  CellSet pairs;
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (is_pair(board.digits(cell))) pairs.add(cell);
  }
  const auto twins = [&](int cell) {
    CellSet found;
    (pairs & layout.peers(cell)).for_each([&](int peer) {
      if (board.digits(peer) == board.digits(cell)) found.add(peer);
    });
    return found;
  };
  for (const Cluster& cluster : clusters_of(layout, pairs, twins)) {
    if (cluster.size() < 4) continue;
    const auto& [first, second] = cluster.colours;
    const Mask digits = board.digits(first.cells[0]);
    Step step{"remote pair", "remote pair", 41};
    ((first.seen_by & second.seen_by) - cluster.members).for_each([&](int cell) {
      board.collect(cell, digits, step.eliminations);
    });
    step.groups = {first.cells, second.cells};
    step.digits = listed(digits);
    search.offer(std::move(step));
  }
}

}  // namespace gridwright::logic
