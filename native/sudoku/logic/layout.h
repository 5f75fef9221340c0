// The shape of a grid. Cells are numbered in reading order. Units are numbered boxes first, then
// columns, then rows, which is the order that the scale scans them in. A cell's place is its
// index within a unit.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "sudoku/logic/sets.h"

namespace gridwright::logic {

enum UnitKind { kBox, kColumn, kRow };

class Layout {
 public:
  // Shared, and built on first use.
  static const Layout& of(int box_height, int box_width);

  int size() const { return size_; }
  int cell_count() const { return size_ * size_; }
  int unit_count() const { return 3 * size_; }
  int unit(UnitKind kind, int index) const { return kind * size_ + index; }
  UnitKind kind(int unit) const { return UnitKind(unit / size_); }

  int cell(int unit, int place) const { return cells_[unit * size_ + place]; }
  std::vector<int> cells(int unit, Mask places) const;
  const std::array<int, 3>& units_of(int cell) const { return units_[cell]; }
  int place(int cell, int kind) const { return places_[cell][kind]; }
  const CellSet& peers(int cell) const { return peers_[cell]; }
  bool sees(int cell, int other) const { return peers_[cell].has(other); }

  // The places of `unit` that also lie in `other`.
  Mask overlap(int unit, int other) const { return overlaps_[unit * unit_count() + other]; }

  // The units that hold all of these cells.
  std::vector<int> shared_units(std::span<const int> cells) const;

 private:
  Layout(int box_height, int box_width);

  int size_;
  std::vector<int> cells_;
  std::vector<std::array<int, 3>> units_, places_;
  std::vector<CellSet> peers_;
  std::vector<Mask> overlaps_;
};

}  // namespace gridwright::logic
