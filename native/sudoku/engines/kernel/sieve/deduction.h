// The two rules of ../deduction.h, on planes. A round takes the digits in turn, and each builds on
// what those before it found.
//
// A cell that is no longer open keeps its digit even in a contradiction, for backtracking needs it.
#pragma once

#include "sudoku/engines/kernel/sieve/planes.h"

namespace gridwright::sudoku::sieve {
namespace {

// For each box, where a digit may go: by the box's rows and by its columns.
struct Triads {
  Plane across[9][3], down[9][3];
};

// Where the other digits may go: the two of a digit's own third, and the other six together.
struct Rivals {
  const Plane *first, *second, *rest;
};

GW_INLINE Plane either_other(const Plane (&three)[3], int i) {
  return three[kNext[i]] | three[kAfterNext[i]];
}

// Takes a digit out of the cells that others have claimed, and out of a box in which it is some
// cell's only digit.
GW_INLINE void apply_singles(Plane* __restrict places, const Plane* open, Rivals rivals,
                             Triads& triads) {
#pragma GCC unroll 1
  for (int box = 0; box < 9; box++) {
    Plane contested[9], single = {}, across[3] = {}, down[3] = {};
    GW_FOR(i, 9) {
      const int cell = 9 * box + i;
      contested[i] = rivals.first[cell] | rivals.second[cell] | rivals.rest[cell];
      single |= places[cell] & ~contested[i];
    }
    asm("" : "+r"(places));  // or the compiler keeps the nine places for later, and spills them
    GW_FOR(i, 9) {
      Plane& place = places[9 * box + i];
      place &= ~contested[i] | (open[9 * box + i] & ~single);
      across[i / 3] |= place, down[i % 3] |= place;
    }
    GW_FOR_THREE(i) triads.across[box][i] = across[i], triads.down[box][i] = down[i];
  }
}

// For three boxes in line, finds the triads with which the other two boxes make a permutation.
GW_INLINE void complete_permutations(Plane (*boxes)[3], int apart) {
  Plane before[3][3];
  GW_FOR_THREE(box) GW_FOR_THREE(i) before[box][i] = boxes[apart * box][i];
  GW_FOR_THREE(box) GW_FOR_THREE(i) {
    const Plane *second = before[kNext[box]], *third = before[kAfterNext[box]];
    boxes[apart * box][i] =
        (second[kNext[i]] & third[kAfterNext[i]]) | (second[kAfterNext[i]] & third[kNext[i]]);
  }
}

// Keeps a digit to its triads, and claims the cell where that leaves one in a box.
GW_INLINE void apply_triads(Plane* __restrict places, Plane* __restrict open,
                            const Triads& triads) {
#pragma GCC unroll 1
  for (int box = 0; box < 9; box++) {
    Plane across[3] = {}, down[3] = {};
    GW_FOR(i, 9) {
      const Plane allowed = triads.across[box][i / 3] & triads.down[box][i % 3];
      Plane& place = places[9 * box + i];
      place &= allowed | ~open[9 * box + i];
      across[i / 3] |= place, down[i % 3] |= place;
    }
    asm("" : "+r"(open));  // as above
    Plane other_rows[3], other_columns[3];
    GW_FOR_THREE(i)
    other_rows[i] = either_other(across, i), other_columns[i] = either_other(down, i);
    GW_FOR(i, 9) open[9 * box + i] &= other_rows[i / 3] | other_columns[i % 3];
  }
}

// A round of singles and the first rule.
[[gnu::noinline]] void narrow(Grids& grids) {
  for (int third = 0; third < 3; third++) {
    Planes* const ours = grids.digits + 3 * third;
    const Planes *next = grids.digits + 3 * kNext[third],
                 *last = grids.digits + 3 * kAfterNext[third];
    Planes rest;
#pragma GCC unroll 3
    for (int cell = 0; cell < kCells; cell++) {
      Plane any = {};
      GW_FOR_THREE(i) any |= next[i][cell] | last[i][cell];
      rest[cell] = any;
    }
#pragma GCC unroll 1
    for (int i = 0; i < 3; i++) {
      Triads triads;
      apply_singles(ours[i], grids.open, {ours[kNext[i]], ours[kAfterNext[i]], rest}, triads);
#pragma GCC unroll 1
      for (int line = 0; line < 3; line++) {
        complete_permutations(triads.across + 3 * line, 1);
        complete_permutations(triads.down + line, 3);
      }
      apply_triads(ours[i], grids.open, triads);
    }
  }
}

// Half of the second rule: a triad to which three digits are confined has room for no other.
[[gnu::noinline]] void close_full_triads(Grids& grids) {
  for (int box = 0; box < 9; box++) {
    Plane confined[9][6];  // by digit, to each of the box's rows and then its columns
    GW_FOR(digit, 9) {
      Plane across[3] = {}, down[3] = {};
      GW_FOR(i, 9) {
        const Plane place = grids.digits[digit][9 * box + i];
        across[i / 3] |= place, down[i % 3] |= place;
      }
      GW_FOR_THREE(i) {
        confined[digit][i] = ~either_other(across, i);
        confined[digit][3 + i] = ~either_other(down, i);
      }
    }
    Plane full[6];
#pragma GCC unroll 1
    for (int triad = 0; triad < 6; triad++) {
      full[triad] = tally([&](int digit) { return confined[digit][triad]; }).at_least_three();
    }
#pragma GCC unroll 1
    for (int digit = 0; digit < 9; digit++) {
      Plane barred[6];
      GW_FOR(triad, 6) barred[triad] = full[triad] & ~confined[digit][triad];
      GW_FOR(i, 9) {
        const int cell = 9 * box + i;
        grids.digits[digit][cell] &= ~((barred[i / 3] | barred[3 + i % 3]) & grids.open[cell]);
      }
    }
  }
}

}  // namespace
}  // namespace gridwright::sudoku::sieve
