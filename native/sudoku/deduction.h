// What follows from the rules in every lane at once, with no branch.
//
// A chute is three boxes in a line: a band or a stack. Its three lines cut its three boxes into
// nine triads of three cells:
//
//             box 0   box 1   box 2
//   line 0    . . .   . . .   . . .      Each digit takes one triad in each line and one in each
//   line 1    . . .   . . .   . . .      box, so its triads are a permutation of three.
//   line 2    . . .   . . .   . . .      Each triad takes exactly three digits.
#pragma once

#include "sudoku/lanes.h"

#define GW_EACH_OF_3(i) _Pragma("GCC unroll 3") for (int i = 0; i < 3; i++)

namespace gridwright::sudoku {
namespace {

constexpr int kNext[3] = {1, 2, 0};
constexpr int kLast[3] = {2, 0, 1};

GW_INLINE Vec without_lowest(Vec digits) { return digits & (digits - 1); }
GW_INLINE Vec if_zero(Vec test, Vec value) { return test == 0 ? value : Vec{}; }
GW_INLINE Vec larger(Vec a, Vec b) { return a > b ? a : b; }
GW_INLINE Vec smaller(Vec a, Vec b) { return a < b ? a : b; }

#ifndef NAKED3
#define NAKED3 0
#endif
#ifndef HIDDEN3
#define HIDDEN3 0
#endif
#ifndef LOWEST
#define LOWEST 0
#endif

// kAcross is the distance from one line to the next, and kAlong from one cell to the next.
template <int kAcross, int kAlong, bool kTrack>
GW_INLINE void narrow_chute(Vec* chute, Vec& removed) {
  const auto cell = [&](int line, int box, int i) -> Vec& {
    return chute[kAcross * line + kAlong * (3 * box + i)];
  };
  Vec may[3][3], must[3][3];
  GW_EACH_OF_3(line) GW_EACH_OF_3(box) {
    const Vec a = cell(line, box, 0), b = cell(line, box, 1), c = cell(line, box, 2);
    const Vec all = may[line][box] = a | b | c;
    Vec solved = if_zero(without_lowest(a), a) | if_zero(without_lowest(b), b) |
                 if_zero(without_lowest(c), c);
    if (NAKED3 >> (kAlong == 9) & 1)
      solved |= if_zero(without_lowest(without_lowest(without_lowest(all))), all);
    must[line][box] = solved;
  }
  GW_EACH_OF_3(line) GW_EACH_OF_3(box) {
    may[line][box] &= ~(must[line][kNext[box]] | must[line][kLast[box]]);
  }
  Vec keep[3][3];
  GW_EACH_OF_3(line) GW_EACH_OF_3(box) {
    keep[line][box] =
        may[line][box] & ((may[kNext[line]][kNext[box]] & may[kLast[line]][kLast[box]]) |
                          (may[kNext[line]][kLast[box]] & may[kLast[line]][kNext[box]]));
  }
  asm volatile("" ::: "memory");
  GW_EACH_OF_3(line) GW_EACH_OF_3(box) {
    Vec allowed = keep[line][box];
    const Vec needed = allowed & ~(keep[line][kNext[box]] | keep[line][kLast[box]]);
    if (HIDDEN3 >> (kAlong == 9) & 1)
      allowed = needed | if_zero(without_lowest(without_lowest(needed)), allowed);
    const Vec a = cell(line, box, 0), b = cell(line, box, 1), c = cell(line, box, 2);
    const Vec hidden = needed & ~((a & b) | (c & (a | b)));
    GW_EACH_OF_3(i) {
      const Vec old = cell(line, box, i);
      Vec own = old & hidden;
      if (LOWEST >> (kAlong == 9) & 1) own &= -own;
#if GW_VECTOR_BYTES == 64
      const Vec now = own == 0 ? old & allowed : own;
#else
      const Vec now = own | ((own == 0) & old & allowed);
#endif
      if (kTrack) removed |= old ^ now;
      cell(line, box, i) = now;
    }
  }
}

template <bool kTrack>
[[gnu::noinline]] Vec narrow_bands(Cells& cells) {
  Vec removed = {};
#pragma GCC unroll 1
  for (int band = 0; band < 3; band++) narrow_chute<9, 1, kTrack>(cells + 27 * band, removed);
  return removed;
}
template <bool kTrack>
[[gnu::noinline]] Vec narrow_stacks(Cells& cells) {
  Vec removed = {};
#pragma GCC unroll 1
  for (int stack = 0; stack < 3; stack++) narrow_chute<1, 9, kTrack>(cells + 3 * stack, removed);
  return removed;
}

// The lanes in which each cell has a candidate and each unit has a place for every digit.
[[gnu::noinline]] LaneSet viable_lanes(const Cells& cells) {
  Vec everywhere = Vec{} + kAllDigits, least = everywhere, columns[9] = {};
  for (int band = 0; band < 3; band++) {
    Vec rows[3] = {};
    GW_EACH_OF_3(stack) {
      Vec box = {};
      GW_EACH_OF_3(i) {
        const Vec* top = cells + 27 * band + 3 * stack + i;
        const Vec triad = top[0] | top[9] | top[18];
        least = smaller(least, smaller(smaller(top[0], top[9]), top[18]));
        GW_EACH_OF_3(row) rows[row] |= top[9 * row];
        columns[3 * stack + i] |= triad;
        box |= triad;
      }
      everywhere &= box;
    }
    everywhere &= rows[0] & rows[1] & rows[2];
  }
  for (Vec column : columns) everywhere &= column;
  return zero_lanes(everywhere ^ kAllDigits) & ~zero_lanes(least);
}

#ifndef PAIRW
#define PAIRW 0
#endif
[[gnu::noinline]] Vec choose_cells(const Cells& cells, LaneSet& complete) {
  Vec pair[kCells], rows[9], columns[9] = {}, boxes[3][3] = {}, open = {};
  for (int band = 0; band < 3; band++) GW_EACH_OF_3(line) {
      const int row = 3 * band + line;
      Vec sum = {};
      GW_EACH_OF_3(stack) {
        Vec triad = {};
        GW_EACH_OF_3(i) {
          const int column = 3 * stack + i;
          const Vec rest = without_lowest(cells[9 * row + column]);
          const Vec weight = smaller(rest, Vec{} + 1);
          pair[9 * row + column] = without_lowest(rest) == 0 ? -weight : Vec{};
          triad += weight + (PAIRW ? pair[9 * row + column] & PAIRW : Vec{});
          columns[column] += weight + (PAIRW ? pair[9 * row + column] & PAIRW : Vec{});
        }
        sum += triad;
        boxes[band][stack] += triad;
      }
      rows[row] = sum;
      open |= sum;
    }
  complete = zero_lanes(open);
  Vec best = {};
  for (int band = 0; band < 3; band++) {
    Vec base[9];
    GW_EACH_OF_3(stack)
    GW_EACH_OF_3(i)
    base[3 * stack + i] =
        ((columns[3 * stack + i] + boxes[band][stack]) << 7) + int16_t(3 * stack + i);
    GW_EACH_OF_3(line) {
      const int row = 3 * band + line;
      Vec in_row = {};
      GW_EACH_OF_3(stack)
      GW_EACH_OF_3(i) in_row = larger(in_row, base[3 * stack + i] & pair[9 * row + 3 * stack + i]);
      best = larger(best, in_row == 0 ? in_row : in_row + (rows[row] << 7) + int16_t(9 * row));
    }
  }
  return best;
}

}  // namespace
}  // namespace gridwright::sudoku
