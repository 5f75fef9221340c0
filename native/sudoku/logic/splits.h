// Grouped strong links: a digit's places in a unit, in two parts of which one must hold it.
#pragma once

#include <algorithm>
#include <vector>

#include "sudoku/logic/layout.h"

namespace gridwright::logic {

// The ways to part the places in two, each within one crossing unit. Both directions count.
inline std::vector<Mask> splits(const Layout& layout, int unit, Mask places) {
  if (is_pair(places)) return {places & -places, places & (places - 1)};
  const auto crossings = [&](int place) { return layout.seats(layout.cell(unit, place)); };
  std::vector<Mask> parts;
  for (int place : Each{places}) {
    for (const Layout::Seat crossing : crossings(place)) {
      const Mask part = places & layout.overlap(unit, crossing.unit), rest = places & ~part;
      if (!rest) continue;
      for (const Layout::Seat other : crossings(lowest(rest))) {
        if (other.unit == unit || rest & ~layout.overlap(unit, other.unit)) continue;
        for (Mask side : {part, rest}) {
          if (std::ranges::find(parts, side) == parts.end()) parts.push_back(side);
        }
      }
    }
  }
  return parts;
}

}  // namespace gridwright::logic
