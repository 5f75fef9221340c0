#include "sudoku/logic/layout.h"

#include <algorithm>

namespace gridwright::logic {

Layout::Layout(int size, const Groups& boxes, const Groups& extras, const Groups& rivals)
    : size_(size),
      seats_(cell_count()),
      homes_(cell_count(), {kNoUnit, kNoUnit, kNoUnit}),
      peers_(cell_count()),
      distant_peers_(cell_count()) {
  Groups columns(size), rows(size);
  for (int cell = 0; cell < cell_count(); ++cell) {
    columns[cell % size].push_back(cell);
    rows[cell / size].push_back(cell);
  }
  add_units(kBox, boxes);
  add_units(kColumn, columns);
  add_units(kRow, rows);
  add_units(kExtra, extras);
  overlaps_.resize(unit_count() * unit_count());
  for (int cell = 0; cell < cell_count(); ++cell) {
    for (const auto [unit, place] : seats(cell)) {
      peers_[cell] = peers_[cell] | members_[unit];
      for (const Seat other : seats(cell))
        overlaps_[unit * unit_count() + other.unit] |= bit(place);
    }
    peers_[cell].remove(cell);
  }
  for (const auto& group : rivals) add_rivals(group);
  most_seen_.resize(unit_count());
  for (int unit = 0; unit < unit_count(); ++unit) {
    for (int cell = 0; cell < cell_count(); ++cell) {
      if (members_[unit].has(cell)) continue;
      most_seen_[unit] = std::max(most_seen_[unit], (members_[unit] & peers_[cell]).size());
    }
  }
}

void Layout::add_units(UnitKind kind, const Groups& groups) {
  for (const auto& group : groups) {
    const int unit = kinds_.size();
    kinds_.push_back(kind);
    members_.emplace_back(group);
    for (int place = 0; place < size_; ++place) {
      cells_.push_back(group[place]);
      seats_[group[place]].push_back({unit, place});
      if (kind != kExtra) homes_[group[place]][kind] = unit;
    }
  }
  firsts_[kind + 1] = kinds_.size();
}

void Layout::add_rivals(const std::vector<int>& group) {
  for (int cell : group) {
    for (int other : group) {
      if (other == cell || sees(cell, other)) continue;
      peers_[cell].add(other);
      distant_peers_[cell].push_back(other);
    }
  }
}

std::vector<int> Layout::cells(int unit, Mask places) const {
  std::vector<int> found;
  for (int place : Each{places}) found.push_back(cell(unit, place));
  return found;
}

Mask Layout::places(int unit, std::span<const int> cells) const {
  Mask found = 0;
  for (int cell : cells) {
    for (const Seat seat : seats(cell)) found |= seat.unit == unit ? bit(seat.place) : 0;
  }
  return found;
}

CellSet Layout::common_peers(std::span<const int> cells) const {
  CellSet common = peers(cells[0]);
  for (int cell : cells.subspan(1)) common = common & peers(cell);
  return common;
}

std::vector<int> Layout::shared_units(std::span<const int> cells) const {
  std::vector<int> shared;
  for (const Seat seat : seats(cells[0])) {
    if (std::ranges::all_of(cells, [&](int cell) { return members(seat.unit).has(cell); })) {
      shared.push_back(seat.unit);
    }
  }
  return shared;
}

}  // namespace gridwright::logic
