// The shape of a grid: its units, which hold every digit once, and which cells see each other.
// Cells are numbered in reading order. Units are numbered boxes first, then columns, then rows,
// which is the order that the scale scans them in, and last a variant's diagonals and windows.
// A cell's place is its index within a unit.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "sudoku/logic/sets.h"

namespace gridwright::logic {

enum UnitKind { kBox, kColumn, kRow, kExtra };

constexpr int kNoUnit = -1;

using Groups = std::vector<std::vector<int>>;

class Layout {
 public:
  struct Seat {
    int unit, place;
  };

  // `boxes` may have any shape, and need not cover the grid. The cells of each of `rivals` differ,
  // as in a cage or a knight's move.
  Layout(int size, const Groups& boxes, const Groups& extras, const Groups& rivals);

  int size() const { return size_; }
  int cell_count() const { return size_ * size_; }
  int unit_count() const { return firsts_.back(); }
  int unit_count(UnitKind kind) const { return firsts_[kind + 1] - firsts_[kind]; }
  int unit(UnitKind kind, int index) const { return firsts_[kind] + index; }
  UnitKind kind(int unit) const { return kinds_[unit]; }

  int cell(int unit, int place) const { return cells_[unit * size_ + place]; }
  std::vector<int> cells(int unit, Mask places) const;
  const CellSet& members(int unit) const { return members_[unit]; }
  // The places of those of the cells that lie in the unit.
  Mask places(int unit, std::span<const int> cells) const;

  std::span<const Seat> seats(int cell) const { return seats_[cell]; }
  // The cell's row, column or box. It may have no box.
  int unit_of(int cell, UnitKind kind) const { return homes_[cell][kind]; }

  const CellSet& peers(int cell) const { return peers_[cell]; }
  CellSet common_peers(std::span<const int> cells) const;
  // The peers that share no unit with the cell.
  std::span<const int> distant_peers(int cell) const { return distant_peers_[cell]; }
  bool sees(int cell, int other) const { return peers_[cell].has(other); }

  // The places of `unit` that also lie in `other`.
  Mask overlap(int unit, int other) const { return overlaps_[unit * unit_count() + other]; }

  // The most cells of a unit that one cell outside it sees.
  int most_seen(int unit) const { return most_seen_[unit]; }

  // The units that hold all of these cells.
  std::vector<int> shared_units(std::span<const int> cells) const;

 private:
  void add_units(UnitKind kind, const Groups& groups);
  void add_rivals(const std::vector<int>& group);

  int size_;
  std::array<int, 5> firsts_{};
  std::vector<UnitKind> kinds_;
  std::vector<int> cells_, most_seen_;
  std::vector<std::vector<Seat>> seats_;
  std::vector<std::array<int, 3>> homes_;
  std::vector<CellSet> members_, peers_;
  Groups distant_peers_;
  std::vector<Mask> overlaps_;
};

}  // namespace gridwright::logic
