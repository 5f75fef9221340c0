// Moves puzzles from bytes into lanes, and solutions back, sixteen cells at a time.
#pragma once

#include "sudoku/engines/kernel/sieve/planes.h"

namespace gridwright::sudoku::sieve {
namespace {

constexpr uint64_t kLowNibbles = 0x0f0f0f0f0f0f0f0f;
constexpr int kRun = 16;
constexpr int kLastCell = kCells - 1;  // which five runs leave over

// For each cell in reading order, its number in Grids.
struct PlaneOrder {
  uint8_t of[kCells] = {};
  constexpr PlaneOrder() {
    for (int cell = 0; cell < kCells; cell++) {
      const int row = cell / 9, column = cell % 9;
      of[cell] = 27 * (row / 3) + 9 * (column / 3) + 3 * (row % 3) + column % 3;
    }
  }
};
constexpr PlaneOrder kPlaneOrder;

// In a run's word, the first eight cells have the low nibbles and the others the high ones.
constexpr int first_bit(int cell_in_run) { return cell_in_run % 8 * 8 + cell_in_run / 8 * 4; }

// `number` has the four bits of a clue, which are 0 in all other lanes.
GW_INLINE void set_cell(Grids& grids, int cell, Plane lanes, const Plane* number) {
  const Plane a = number[0], b = number[1], c = number[2], d = number[3];
  const Plane low[4] = {~(a | b), a & ~b, b & ~a, a & b}, high[3] = {~(c | d), c & ~d, d & ~c};
  const Plane blank = (low[0] & high[0] & lanes) | (d & (b | c));
  grids.open[cell] = (grids.open[cell] & ~lanes) | blank;
  GW_FOR(digit, 9) {
    Plane& place = grids.digits[digit][cell];
    place = (place & ~lanes) | blank | (low[(digit + 1) % 4] & high[(digit + 1) / 4]);
  }
}

GW_INLINE void get_cell(const Grids& grids, int cell, Plane* number) {
  Plane bits[4] = {};
  GW_FOR(digit, 9) GW_FOR(bit, 4) {
    if ((digit + 1) >> bit & 1) bits[bit] |= grids.digits[digit][cell];
  }
  GW_FOR(bit, 4) number[bit] = bits[bit];
}

// Some lanes, each with its grid as bytes.
template <typename Byte>
struct Transfer {
  Plane lanes = {};
  int size = 0;
  struct {
    unsigned lane;
    Byte* cells;
  } items[kLanes];

  void add(unsigned lane, Byte* cells) {
    items[size++] = {lane, cells};
    flip(lanes, lane);
  }
};

[[gnu::noinline]] void read_clues(const Transfer<const uint8_t>& from, Grids& grids) {
  for (int start = 0; start < kLastCell; start += kRun) {
    LaneWords words = {};
    for (int i = 0; i < from.size; i++) {
      uint64_t halves[2];
      __builtin_memcpy(halves, from.items[i].cells + start, kRun);
      words.set(from.items[i].lane, (halves[0] & kLowNibbles) | (halves[1] & kLowNibbles) << 4);
    }
    words.transpose();
    for (int i = 0; i < kRun; i++) {
      set_cell(grids, kPlaneOrder.of[start + i], from.lanes, words.rows + first_bit(i));
    }
  }
  LaneBytes last = {};
  for (int i = 0; i < from.size; i++) last[from.items[i].lane] = from.items[i].cells[kLastCell];
  set_cell(grids, kLastCell, from.lanes, last.transposed().rows);
}

[[gnu::noinline]] void write_solutions(const Grids& grids, const Transfer<uint8_t>& to) {
  const int size = to.size;
  for (int start = 0; start < kLastCell; start += kRun) {
    LaneWords words;
    for (int i = 0; i < kRun; i++)
      get_cell(grids, kPlaneOrder.of[start + i], words.rows + first_bit(i));
    words.transpose();
    for (int i = 0; i < size; i++) {
      const uint64_t word = words.get(to.items[i].lane);
      const uint64_t halves[2] = {word & kLowNibbles, word >> 4 & kLowNibbles};
      __builtin_memcpy(to.items[i].cells + start, halves, kRun);
    }
  }
  LaneBytes last = {};
  get_cell(grids, kLastCell, last.rows);
  last = last.transposed();
  for (int i = 0; i < size; i++) to.items[i].cells[kLastCell] = last[to.items[i].lane];
}

}  // namespace
}  // namespace gridwright::sudoku::sieve
