#include "sudoku/logic/layout.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace gridwright::logic {

const Layout& Layout::of(int box_height, int box_width) {
  static std::mutex mutex;
  static std::map<std::pair<int, int>, Layout> layouts;
  const std::lock_guard lock(mutex);
  const std::pair box{box_height, box_width};
  if (!layouts.contains(box)) layouts.emplace(box, Layout(box_height, box_width));
  return layouts.at(box);
}

Layout::Layout(int box_height, int box_width)
    : size_(box_height * box_width),
      cells_(unit_count() * size_),
      peers_(cell_count()),
      overlaps_(unit_count() * unit_count()) {
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int row = cell / size_, column = cell % size_;
    const int box = row / box_height * box_height + column / box_width;
    units_.push_back({unit(kBox, box), unit(kColumn, column), unit(kRow, row)});
    places_.push_back({row % box_height * box_width + column % box_width, row, column});
    for (int kind : {kBox, kColumn, kRow}) {
      const int unit = units_[cell][kind], place = places_[cell][kind];
      cells_[unit * size_ + place] = cell;
      for (int other : units_[cell]) overlaps_[unit * unit_count() + other] |= bit(place);
    }
  }
  for (int cell = 0; cell < cell_count(); ++cell) {
    for (int unit : units_[cell]) {
      for (int peer : cells(unit, bit(size_) - 1)) {
        if (peer != cell) peers_[cell].add(peer);
      }
    }
  }
}

std::vector<int> Layout::cells(int unit, Mask places) const {
  std::vector<int> found;
  for (int place : Each{places}) found.push_back(cell(unit, place));
  return found;
}

std::vector<int> Layout::shared_units(std::span<const int> cells) const {
  std::vector<int> shared;
  for (int kind : {kBox, kColumn, kRow}) {
    const int unit = units_[cells[0]][kind];
    if (std::ranges::all_of(cells, [&](int cell) { return units_[cell][kind] == unit; })) {
      shared.push_back(unit);
    }
  }
  return shared;
}

}  // namespace gridwright::logic
