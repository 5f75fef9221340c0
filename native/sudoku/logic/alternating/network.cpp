#include "sudoku/logic/alternating/network.h"

#include <algorithm>

#include "sudoku/logic/splits.h"

namespace gridwright::logic {

Network::Network(const Board& board, Mask kinds) : board_(board) {
  const Layout& layout = board.layout();
  for (int digit = 0; digit < board.size(); ++digit) holders_.push_back(board.holders(digit));
  for (int cell = 0; cell < layout.cell_count() && kinds & kInCell; ++cell) {
    if (is_pair(board.digits(cell))) add_set({cell}, board.digits(cell));
  }
  for (int unit = 0; unit < layout.unit_count() && kinds & kInUnit; ++unit) {
    add_unit_links(unit, kinds);
  }
  if (kinds & kInSet) add_large_sets();
  add_weak_links();
}

int Network::node_of(int digit, std::vector<int> cells) {
  const auto [entry, is_new] = numbers_.try_emplace({digit, cells}, size());
  if (is_new) {
    const CellSet members(cells), seen_by = holders_[digit] & board_.layout().common_peers(cells);
    nodes_.push_back({{digit, std::move(cells)}, members, seen_by});
  }
  return entry->second;
}

void Network::add_set(std::vector<int> cells, Mask digits) {
  const LinkKind kind = cells.size() == 1 ? kInCell : kInSet;
  Set set{std::move(cells), digits, {}};
  for (int digit : Each{digits})
    set.nodes[digit] = node_of(digit, board_.holders(set.cells, digit));
  for (int digit : Each{digits}) {
    for (int other : Each{digits & ~bit(digit)}) {
      const int from = set.nodes[digit];
      nodes_[from].links.push_back({from, set.nodes[other], kind, int(sets_.size())});
    }
  }
  sets_.push_back(std::move(set));
}

void Network::add_unit_links(int unit, Mask kinds) {
  const Layout& layout = board_.layout();
  for (int digit = 0; digit < board_.size(); ++digit) {
    const Mask places = board_.places(unit, digit);
    const LinkKind kind = is_pair(places) ? kInUnit : kGrouped;
    if (!(kinds & kind)) continue;
    for (Mask part : splits(layout, unit, places)) {
      const int from = node_of(digit, layout.cells(unit, part));
      const int to = node_of(digit, layout.cells(unit, places & ~part));
      nodes_[from].links.push_back({from, to, kind, unit});
    }
  }
}

// Small sets come first, so that a search meets them first. Large grids have too many large ones.
void Network::add_large_sets() {
  const Layout& layout = board_.layout();
  const int most_cells = board_.size() <= 9 ? board_.size() - 1 : 4;
  for (int order = 2; order <= most_cells; ++order) {
    for (int unit = 0; unit < layout.unit_count(); ++unit) {
      const auto by_place = board_.digits_by_place(unit);
      const auto found = [&](Mask places, Mask digits) {
        std::vector<int> cells = layout.cells(unit, places);
        if (count(digits) == order + 1 && layout.shared_units(cells)[0] == unit) {
          add_set(std::move(cells), digits);
        }
        return false;
      };
      any_confined(by_place, undecided(by_place, order + 1), order, order + 1, found);
    }
  }
}

void Network::add_weak_links() {
  std::vector<std::vector<int>> by_first_cell(board_.layout().cell_count() * board_.size());
  const auto nodes_at = [&](int cell, int digit) -> auto& {
    return by_first_cell[cell * board_.size() + digit];
  };
  for (int node = 0; node < size(); ++node) {
    nodes_at(nodes_[node].claim.cells[0], nodes_[node].claim.digit).push_back(node);
  }
  for (int one = 0; one < size(); ++one) {
    Node& node = nodes_[one];
    const auto add = [&](std::vector<int>& linked, int cell, int digit) {
      for (int other : nodes_at(cell, digit)) {
        if (clash(one, other)) linked.push_back(other);
      }
    };
    const int digit = node.claim.digit, cell = node.claim.cells[0];
    node.seen_by.for_each([&](int peer) { add(node.same_digit, peer, digit); });
    for (int other : Each{board_.digits(cell) & ~bit(digit)}) add(node.same_cell, cell, other);
    // Small sets were numbered first, and a search should meet them first.
    std::ranges::sort(node.same_digit);
  }
}

bool Network::clash(int one, int other) const {
  const Claim &first = nodes_[one].claim, &second = nodes_[other].claim;
  if (first.digit == second.digit) return nodes_[one].seen_by.includes(nodes_[other].members);
  return first.cells.size() == 1 && first.cells == second.cells;
}

void Network::collect_common(int one, int other, Candidates& found) const {
  const Node &first = nodes_[one], &second = nodes_[other];
  const int digit = first.claim.digit, other_digit = second.claim.digit;
  if (first.claim.cells.size() == 1 && first.claim.cells == second.claim.cells) {
    board_.collect(first.claim.cells[0], ~(bit(digit) | bit(other_digit)), found);
  }
  if (digit == other_digit) {
    (first.seen_by & second.seen_by).for_each([&](int cell) { found.push_back({cell, digit}); });
    return;
  }
  for (const auto& [lone, seeing] : {std::pair(&first, &second), std::pair(&second, &first)}) {
    const std::vector<int>& cells = lone->claim.cells;
    if (cells.size() == 1 && seeing->seen_by.has(cells[0])) {
      found.push_back({cells[0], seeing->claim.digit});
    }
  }
}

// Every weak link becomes strong, and every set lacks one of its two linked digits.
Candidates Network::loop_eliminations(const Path& path) const {
  Candidates found;
  for (std::size_t index = 0; index < path.size(); ++index) {
    const Link& link = *path[index];
    collect_common(link.to, path[(index + 1) % path.size()]->from, found);
    if (link.kind != kInSet) continue;
    const Set& set = sets_[link.source];
    for (int digit : Each{set.digits}) {
      const int node = set.nodes[digit];
      if (node == link.from || node == link.to) continue;
      nodes_[node].seen_by.for_each([&](int cell) { found.push_back({cell, digit}); });
    }
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

StrongLink Network::described(const Link& link) const {
  StrongLink found{nodes_[link.from].claim, nodes_[link.to].claim};
  if (link.kind & (kInCell | kInSet)) {
    found.set = sets_[link.source].cells;
  } else {
    found.unit = link.source;
  }
  return found;
}

int Network::bulk(const Path& path) const {
  int cells = 0;
  for (const Link* link : path) {
    cells += link->kind == kInSet ? sets_[link->source].cells.size() - 1 : link->kind == kGrouped;
  }
  return cells;
}

}  // namespace gridwright::logic
