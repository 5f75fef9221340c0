// What follows from the rules, in every lane at once and with no branch.
//
// The three rows of a band cut its three boxes into nine triads of three cells:
//
//            box 0   box 1   box 2
//   row 0    . . .   . . .   . . .      A digit takes one triad in each row and one in each box,
//   row 1    . . .   . . .   . . .      so its triads are a permutation of three.
//   row 2    . . .   . . .   . . .      A triad takes exactly three digits.
//
// Singles and locked candidates are cases of the first rule. Nothing here looks for a
// contradiction: one leaves a cell or a digit with no place, which survey.h then finds.
#pragma once

#include "sudoku/engines/kernel/lanes.h"

namespace gridwright::sudoku {
namespace {

// The set itself if it has at most so many digits, else nothing.
template <int kMost>
GW_INLINE Vec if_at_most(Vec digits) {
  Vec rest = digits;
  for (int i = 0; i < kMost; i++) rest = without_lowest(rest);
  return rest == 0 ? digits : Vec{};
}

GW_INLINE Vec unless_empty(Vec digits, Vec otherwise) {
#if defined(__AVX512BW__)
  return digits == 0 ? otherwise : digits;
#else
  return digits | ((digits == 0) & otherwise);  // quicker than a blend
#endif
}

// For each triad of a row, its digits less those that another triad of the row must hold.
template <bool kCountDigits>
GW_INLINE void find_open_digits(const Vec* row, Vec (&open)[3]) {
  Vec must[3];
  GW_FOR_THREE(box) {
    const Vec a = row[3 * box], b = row[3 * box + 1], c = row[3 * box + 2];
    open[box] = a | b | c;
    must[box] = if_at_most<1>(a) | if_at_most<1>(b) | if_at_most<1>(c);
    if (kCountDigits) must[box] |= if_at_most<3>(open[box]);
  }
  GW_FOR_THREE(box) open[box] &= ~(must[kNext[box]] | must[kAfterNext[box]]);
}

// The digits of a triad that also have a place in each of the other rows and other boxes.
GW_INLINE Vec in_a_permutation(const Vec (&open)[3][3], int row, int box) {
  const Vec *second = open[kNext[row]], *third = open[kAfterNext[row]];
  const int left = kNext[box], right = kAfterNext[box];
  return open[row][box] & ((second[left] & third[right]) | (second[right] & third[left]));
}

// Writes the narrowed band as a stack. Returns the digits that some triad lost.
template <bool kCountDigits>
GW_INLINE Vec narrow_band(const Vec* band, Vec* stack) {
  Vec open[3][3], lost = {};
  GW_FOR_THREE(row) find_open_digits<kCountDigits>(band + 9 * row, open[row]);
  asm("" : "+r"(band));  // or the compiler keeps all 27 cells for later, and spills them
  GW_FOR_THREE(row) {
    Vec may[3];
    GW_FOR_THREE(box) may[box] = in_a_permutation(open, row, box);
    GW_FOR_THREE(box) {
      const Vec* triad = band + 9 * row + 3 * box;
      const Vec a = triad[0], b = triad[1], c = triad[2];
      const Vec must = may[box] & ~(may[kNext[box]] | may[kAfterNext[box]]);
      const Vec has_room = without_lowest(without_lowest(must)) == 0;
      const Vec allowed = kCountDigits ? must | (has_room & may[box]) : may[box];
      const Vec in_a_or_b = must & ~c;
      Vec* column = stack + 27 * box + row;
      column[0] = unless_empty(in_a_or_b & ~b, a & allowed);
      column[9] = unless_empty(in_a_or_b & ~a, b & allowed);
      column[18] = unless_empty(must & ~(a | b), c & allowed);
      lost |= (a | b | c) & ~allowed;
    }
  }
  return lost;
}

// Narrows the bands and transposes the grid, so that the next call narrows the stacks.
template <bool kCountDigits>
[[gnu::noinline]] LaneSet narrow(const Cells& cells, Cells& transposed) {
  Vec lost = {};
#pragma GCC unroll 1
  for (int band = 0; band < 3; band++) {
    lost |= narrow_band<kCountDigits>(cells + 27 * band, transposed + 3 * band);
  }
  return zero_lanes(lost);
}

// Returns the lanes that have stalled.
//
// Counting a triad's digits seldom helps with a real puzzle, so only half of the passes do it.
// But without it some sparse grids that have no solution take millions of guesses.
inline LaneSet deduce(Cells& cells) {
  Cells transposed;
  narrow<true>(cells, transposed);
  narrow<true>(transposed, cells);
  narrow<false>(cells, transposed);
  return narrow<false>(transposed, cells);
}

}  // namespace
}  // namespace gridwright::sudoku
