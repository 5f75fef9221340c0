// The state of every lane: dead, solved, or in need of a guess, and where to guess.
#pragma once

#include "sudoku/engines/kernel/sieve/planes.h"

namespace gridwright::sudoku::sieve {
namespace {

// The lanes in which every row, column and box has a place for the digit.
GW_INLINE Plane in_every_unit(const Planes& places) {
  Plane everywhere = kEveryLane, columns[9] = {};
  GW_FOR_THREE(band) {
    Plane rows[3] = {};
    GW_FOR_THREE(stack) {
      const Plane* cells = places + 27 * band + 9 * stack;
      Plane box = {};
      GW_FOR_THREE(i) {
        const Plane triad = cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2];
        rows[i] |= triad, box |= triad;
        columns[3 * stack + i] |= cells[i] | cells[i + 3] | cells[i + 6];
      }
      everywhere &= box;
    }
    everywhere &= rows[0] & rows[1] & rows[2];
  }
  GW_FOR(i, 9) everywhere &= columns[i];
  return everywhere;
}

struct Survey {
  Plane viable;   // each cell has a digit, and each unit has a place for every digit
  Plane solved;   // besides, no cell has two digits: the definition of a solution
  Plane stalled;  // viable and unsolved, and the last round solved no cell
  Planes fewest;  // the cells of two digits, or failing those of three, or else all open cells
};

// Also closes the cells that have one digit left.
[[gnu::noinline]] void survey(Grids& grids, const Planes& open_before_round, Survey& found) {
  Plane viable = kEveryLane, unsolved = {}, moving = {}, has_pair = {}, has_few = {};
  for (const Planes& places : grids.digits) viable &= in_every_unit(places);
  Planes few;
  for (int cell = 0; cell < kCells; cell++) {
    const Tally digits = tally([&](int digit) { return grids.digits[digit][cell]; });
    viable &= digits.odd | digits.at_least_two();
    unsolved |= digits.at_least_two();
    grids.open[cell] &= digits.at_least_two();
    moving |= open_before_round[cell] & ~grids.open[cell];
    has_few |= few[cell] = digits.two_or_three();
    has_pair |= found.fewest[cell] = few[cell] & ~digits.odd;
  }
  for (int cell = 0; cell < kCells; cell++) {
    found.fewest[cell] |= (few[cell] & ~has_pair) | (grids.open[cell] & ~has_few);
  }
  found.viable = viable;
  found.solved = viable & ~unsolved;
  found.stalled = viable & unsolved & ~moving;
}

GW_INLINE Bytes larger(Bytes a, Bytes b) { return a > b ? a : b; }

// Two bytes at a time, which is one instruction. No product may overflow.
GW_INLINE Bytes times(Bytes bytes, uint16_t factor) {
  using Doubles = uint16_t __attribute__((vector_size(kPlaneBytes)));
  return Bytes(Doubles(bytes) * factor);
}

// A cell's merit counts its open peers: 1 for each outside its box, -1 for each in its own two
// triads, and 2 for each in the rest of the box. That makes from -4 to 20.
//
// A score is 9 * (merit + 5) + the cell's place in its box, so the largest is the best.
struct Choices {
  LaneBytes boxes, scores;

  int cell(unsigned lane) { return 9 * boxes[lane] + scores[lane] % 9; }
};

// For the lanes that are this bit of each byte, the best of the cells with the fewest digits.
GW_INLINE void choose_for_bit(const Planes& open, const Planes& fewest, int bit, Choices& choices) {
  Bytes across[9][3], down[9][3], rows[3][3] = {}, columns[3][3] = {};  // 9 for each open cell
#pragma GCC unroll 9
  for (int box = 0; box < 9; box++) {
    Bytes is_open[9];
    GW_FOR(i, 9) is_open[i] = Bytes(open[9 * box + i] >> bit) & 1;
    GW_FOR_THREE(i) {
      across[box][i] = times(is_open[3 * i] + is_open[3 * i + 1] + is_open[3 * i + 2], 9);
      down[box][i] = times(is_open[i] + is_open[i + 3] + is_open[i + 6], 9);
      rows[box / 3][i] += across[box][i];
      columns[box % 3][i] += down[box][i];
    }
  }
  const Bytes mask = Bytes(Plane(Bytes{} + 1) << bit);
  Bytes best = {}, best_box = {};
#pragma GCC unroll 9
  for (int box = 0; box < 9; box++) {
    // In these sums the cell itself has a weight of -4.
    const Bytes in_box = times(across[box][0] + across[box][1] + across[box][2], 2) + 9 * (4 + 5);
    Bytes by_row[3], by_column[3], best_here = {};
    GW_FOR_THREE(i) {
      by_row[i] = rows[box / 3][i] - times(across[box][i], 4) + uint8_t(3 * i);
      by_column[i] = columns[box % 3][i] - times(down[box][i], 4) + uint8_t(i) + in_box;
    }
    GW_FOR(i, 9) {
      const Bytes eligible = Bytes((Bytes(fewest[9 * box + i]) & mask) == mask);
      best_here = larger(best_here, (by_row[i / 3] + by_column[i % 3]) & eligible);
    }
    best = larger(best, best_here);
    best_box = larger(best_box, Bytes(best == best_here) & uint8_t(box));
  }
  choices.boxes.rows[bit] = Plane(best_box);
  choices.scores.rows[bit] = Plane(best);
}

[[gnu::noinline]] void choose_cells(const Planes& open, const Planes& fewest, Choices& choices) {
#pragma GCC unroll 1
  for (int bit = 0; bit < 8; bit++) choose_for_bit(open, fewest, bit, choices);
}

}  // namespace
}  // namespace gridwright::sudoku::sieve
