// The state of every lane: dead, solved, or in need of a guess, and where to guess.
#pragma once

#include "sudoku/engines/kernel/lanes.h"

namespace gridwright::sudoku {
namespace {

GW_INLINE Vec smaller(Vec a, Vec b) { return a < b ? a : b; }
GW_INLINE Vec larger(Vec a, Vec b) { return a > b ? a : b; }

// The lanes in which each cell has a digit, and each unit has a place for every digit.
// With one digit in each cell, that is the whole definition of a solution.
[[gnu::noinline]] LaneSet viable_lanes(const Cells& cells) {
  Vec in_every_unit = Vec{} + kAllDigits, least = in_every_unit, columns[9] = {};
#pragma GCC unroll 1
  for (int band = 0; band < 3; band++) {
    Vec rows[3] = {};
    GW_FOR_THREE(stack) {
      Vec box = {};
      GW_FOR_THREE(i) {
        const Vec* top = cells + 27 * band + 3 * stack + i;
        const Vec triad = top[0] | top[9] | top[18];
        box |= triad;
        columns[3 * stack + i] |= triad;
        GW_FOR_THREE(row) {
          rows[row] |= top[9 * row];
          least = smaller(least, top[9 * row]);
        }
      }
      in_every_unit &= box;
    }
    in_every_unit &= rows[0] & rows[1] & rows[2];
  }
  for (Vec column : columns) in_every_unit &= column;
  return zero_lanes(in_every_unit ^ kAllDigits) & ~zero_lanes(least);
}

// For each unit, how many of its cells have more than one digit.
struct Unsolved {
  Vec rows[9], columns[9], boxes[3][3];
  Vec is_pair[kCells];  // all ones where a cell has exactly two
};

// Returns the lanes that have no unsolved cell.
[[gnu::noinline]] LaneSet count_unsolved(const Cells& cells, Unsolved& unsolved) {
  Vec total = {}, columns[9] = {};
#pragma GCC unroll 1
  for (int band = 0; band < 3; band++) {
    Vec boxes[3] = {};
#pragma GCC unroll 1
    for (int row = 3 * band; row < 3 * band + 3; row++) {
      Vec triads[3] = {};
      GW_FOR_THREE(stack) GW_FOR_THREE(i) {
        const int column = 3 * stack + i;
        const Vec rest = without_lowest(cells[9 * row + column]);
        const Vec all_ones = rest > 0;
        unsolved.is_pair[9 * row + column] = without_lowest(rest) == 0 ? all_ones : Vec{};
        triads[stack] -= all_ones;
        columns[column] -= all_ones;
      }
      GW_FOR_THREE(stack) boxes[stack] += triads[stack];
      total += unsolved.rows[row] = triads[0] + triads[1] + triads[2];
    }
    GW_FOR_THREE(stack) unsolved.boxes[band][stack] = boxes[stack];
  }
#pragma GCC unroll 9
  for (int column = 0; column < 9; column++) unsolved.columns[column] = columns[column];
  return zero_lanes(total);
}

// A choice holds a cell in its low bits and that cell's merit above, so the largest is the best.
constexpr int kCellBits = 7;
constexpr int cell_of(int choice) { return choice & ((1 << kCellBits) - 1); }

// In each lane, the pair with the most unsolved cells around it, or 0 if there is no pair.
// The box counts double, which saves about one guess in twenty.
[[gnu::noinline]] Vec choose_pairs(const Unsolved& unsolved) {
  Vec best = {};
#pragma GCC unroll 1
  for (int band = 0; band < 3; band++) {
    Vec choices[9];
#pragma GCC unroll 9
    for (int16_t column = 0; column < 9; column++) {
      const Vec merit = unsolved.columns[column] + 2 * unsolved.boxes[band][column / 3];
      choices[column] = (merit << kCellBits) + column;
    }
    GW_FOR_THREE(i) {
      const int row = 3 * band + i;
      Vec choice = {};
#pragma GCC unroll 9
      for (int column = 0; column < 9; column++) {
        choice = larger(choice, choices[column] & unsolved.is_pair[9 * row + column]);
      }
      const Vec with_row = choice + (unsolved.rows[row] << kCellBits) + int16_t(9 * row);
      best = larger(best, choice == 0 ? Vec{} : with_row);
    }
  }
  return best;
}

}  // namespace
}  // namespace gridwright::sudoku
