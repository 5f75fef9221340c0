// Vectors with one grid in each bit. Only for sieve_kernel.cpp: see simd.h.
//
//                        lane 0  lane 1  lane 2  ...
//   digits[0][0]           1       0       1          may r1c1 hold a 1?
//   digits[0][1]           0       0       1          may r1c2 hold a 1?
//   ...
//   digits[8][80]          1       1       0          may r9c9 hold a 9?
#pragma once

#include <cstdint>

#include "sudoku/engines/kernel/search.h"
#include "sudoku/engines/kernel/unrolling.h"

namespace gridwright::sudoku::sieve {
namespace {

// Wider planes would not fit in the first cache, nor would a block of puzzles keep them full.
constexpr int kPlaneBytes = GW_VECTOR_BYTES < 32 ? GW_VECTOR_BYTES : 32;
constexpr int kLanes = 8 * kPlaneBytes;
static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lanes are read as words and as bytes");

using Plane = uint64_t __attribute__((vector_size(kPlaneBytes)));
using Bytes = uint8_t __attribute__((vector_size(kPlaneBytes)));
using Planes = Plane[kCells];
constexpr Plane kEveryLane = ~Plane{};

// Cells are numbered box by box, and within a box in reading order.
struct Grids {
  Planes digits[9];
  // The cells that no digit has claimed. A claimed cell loses its other digits within a round.
  Planes open;
};

struct Sum {
  Plane odd, carry;
};

GW_INLINE Sum add(Plane a, Plane b, Plane c) { return {a ^ b ^ c, (a & b) | ((a ^ b) & c)}; }

// How many of nine planes have a lane's bit: odd + 2 * two + 2 * another_two + 4 * four.
struct Tally {
  Plane odd, two, another_two, four;

  GW_INLINE Plane at_least_two() const { return two | another_two | four; }
  GW_INLINE Plane at_least_three() const { return four | add(odd, two, another_two).carry; }
  GW_INLINE Plane two_or_three() const { return (two ^ another_two) & ~four; }
};

template <typename Nth>
GW_INLINE Tally tally(Nth nth) {
  Sum thirds[3];
  GW_FOR_THREE(i) thirds[i] = add(nth(3 * i), nth(3 * i + 1), nth(3 * i + 2));
  const Sum ones = add(thirds[0].odd, thirds[1].odd, thirds[2].odd);
  const Sum twos = add(thirds[0].carry, thirds[1].carry, thirds[2].carry);
  return {ones.odd, ones.carry, twos.odd, twos.carry};
}

GW_INLINE uint8_t& byte_of(Plane& plane, unsigned lane) {
  return reinterpret_cast<uint8_t*>(&plane)[lane / 8];
}

GW_INLINE unsigned has(Plane& plane, unsigned lane) { return byte_of(plane, lane) >> lane % 8 & 1; }
GW_INLINE void flip(Plane& plane, unsigned lane) { byte_of(plane, lane) ^= 1 << lane % 8; }

GW_INLINE unsigned digits_of(Grids& grids, int cell, unsigned lane) {
  unsigned shifted = 0;
  GW_FOR(digit, 9) shifted += (byte_of(grids.digits[digit][cell], lane) & 1 << lane % 8) << digit;
  return shifted >> lane % 8;
}

template <typename Visit>
GW_INLINE void for_each_lane(Plane lanes, Visit visit) {
  for (unsigned word = 0; word < kLanes / 64; word++) {
    for (uint64_t rest = lanes[word]; rest; rest &= rest - 1) {
      visit(64 * word + __builtin_ctzll(rest));
    }
  }
}

inline int count(Plane lanes) {
  int total = 0;
  for (int word = 0; word < kLanes / 64; word++) total += __builtin_popcountll(lanes[word]);
  return total;
}

// Three of the six stages that transpose a square of 64 bits, on rows `kApart` apart.
template <int kApart>
GW_INLINE void swap_bits(Plane* rows) {
  Plane eight[8];
  GW_FOR(i, 8) eight[i] = rows[kApart * i];
  GW_FOR_THREE(stage) GW_FOR(i, 8) {
    const int other = i | 1 << stage, shift = kApart << stage;
    const uint64_t low_bits = UINT64_MAX / ((uint64_t{1} << shift) + 1);
    if (other == i) continue;
    const Plane differing = (eight[i] >> shift ^ eight[other]) & low_bits;
    eight[i] ^= differing << shift;
    eight[other] ^= differing;
  }
  GW_FOR(i, 8) rows[kApart * i] = eight[i];
}

// A byte for each lane or, once transposed, a plane for each of its bits.
struct LaneBytes {
  Plane rows[8];

  uint8_t& operator[](unsigned lane) { return byte_of(rows[lane % 8], lane); }

  LaneBytes transposed() const {
    LaneBytes other = *this;
    swap_bits<1>(other.rows);
    return other;
  }
};

// The same for a word of 64 bits.
struct LaneWords {
  Plane rows[64];

  uint64_t get(unsigned lane) const { return rows[lane % 64][lane / 64]; }
  void set(unsigned lane, uint64_t word) { rows[lane % 64][lane / 64] = word; }

  void transpose() {
    for (int i = 0; i < 8; i++) swap_bits<1>(rows + 8 * i);
    for (int i = 0; i < 8; i++) swap_bits<8>(rows + i);
  }
};

}  // namespace
}  // namespace gridwright::sudoku::sieve
