// Vectors with one grid in each 16-bit lane, and the moves between them and grids in memory.
// Only for *_kernel.cpp: all of it has internal linkage (see simd.h).
//
//                 lane 0    lane 1    lane 2   ...
//   cells[0]      r1c1      r1c1      r1c1           Each entry is the nine-bit set of digits
//   cells[1]      r1c2      r1c2      r1c2           that the cell may hold in that lane's grid.
//   ...
//   cells[80]     r9c9      r9c9      r9c9
#pragma once

#include <cstdint>
#include <utility>

#include "sudoku/engines/kernel/search.h"
#include "sudoku/engines/kernel/unrolling.h"

#if defined(__SSE2__)
#include <immintrin.h>
#endif

namespace gridwright::sudoku {
namespace {

constexpr int kLanes = GW_VECTOR_BYTES / 2;
static_assert(kLanes <= kMostLanes);

// Signed, because SSE2 compares only signed numbers.
using Vec = int16_t __attribute__((vector_size(2 * kLanes), may_alias));
using Bytes = uint8_t __attribute__((vector_size(kLanes)));

GW_INLINE Vec without_lowest(Vec digits) { return digits & (digits - 1); }

using LaneSet = uint32_t;
constexpr LaneSet kEveryLane = LaneSet(~uint64_t{0} >> (64 - kLanes));

GW_INLINE int first_lane(LaneSet lanes) { return __builtin_ctz(lanes); }
GW_INLINE LaneSet only(int lane) { return LaneSet{1} << lane; }

GW_INLINE LaneSet zero_lanes(Vec v) {
#if defined(__AVX512BW__) && GW_VECTOR_BYTES == 64
  return _mm512_testn_epi16_mask(__m512i(v), __m512i(v));
#elif defined(__AVX2__) && GW_VECTOR_BYTES == 32
  const auto zero = __m256i(v == 0);
  return _mm_movemask_epi8(
      _mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256(zero, 1)));
#elif defined(__SSE2__) && GW_VECTOR_BYTES == 16
  return _mm_movemask_epi8(_mm_packs_epi16(__m128i(v == 0), __m128i{}));
#else
  LaneSet lanes = 0;
  for (int lane = 0; lane < kLanes; lane++) lanes |= LaneSet(v[lane] == 0) << lane;
  return lanes;
#endif
}

// Processors shuffle fastest within 16 bytes, so grids move in pieces of eight cells.
constexpr int kPiece = 8;
constexpr int kPaddedCells = 88;
using Cells = Vec[kPaddedCells];

// A vector of the pieces at `cell` of the grids 0, 8, 16 and so on.
GW_INLINE Vec read_pieces(Grid* const* grids, int cell) {
  [[maybe_unused]] const auto piece = [&](int i) { return grids[kPiece * i]->cells + cell; };
#if defined(__AVX512BW__) && GW_VECTOR_BYTES == 64
  __m512i v = _mm512_zextsi128_si512(*reinterpret_cast<const __m128i*>(piece(0)));
  v = _mm512_inserti32x4(v, *reinterpret_cast<const __m128i*>(piece(1)), 1);
  v = _mm512_inserti32x4(v, *reinterpret_cast<const __m128i*>(piece(2)), 2);
  return Vec(_mm512_inserti32x4(v, *reinterpret_cast<const __m128i*>(piece(3)), 3));
#elif defined(__AVX2__) && GW_VECTOR_BYTES == 32
  return Vec(_mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(piece(1)),
                                 reinterpret_cast<const __m128i*>(piece(0))));
#else
  Vec v;
  for (int i = 0; i < kLanes / kPiece; i++) {
    __builtin_memcpy(reinterpret_cast<char*>(&v) + 16 * i, piece(i), 16);
  }
  return v;
#endif
}

GW_INLINE void write_pieces(Vec v, Grid* const* grids, int cell) {
  using Quads = int64_t __attribute__((vector_size(2 * kLanes)));
  using Piece = int64_t __attribute__((vector_size(16), may_alias));
  [&]<int... kI>(std::integer_sequence<int, kI...>) {
    ((*reinterpret_cast<Piece*>(grids[kPiece * kI]->cells + cell) =
          __builtin_shufflevector(Quads(v), Quads(v), 2 * kI, 2 * kI + 1)),
     ...);
  }(std::make_integer_sequence<int, kLanes / kPiece>());
}

// In each piece, the low (0) or high (1) halves of a and b, taken in turns.
template <int kHalf, int... kI>
GW_INLINE Vec interleave(Vec a, Vec b, std::integer_sequence<int, kI...>) {
  return __builtin_shufflevector(a, b, (kI / 8 * 8 + kHalf * 4 + kI % 8 / 2 + kI % 2 * kLanes)...);
}

// Three perfect shuffles transpose each 8x8 square of pieces.
GW_INLINE void transpose(Vec (&rows)[kPiece]) {
  constexpr auto kIndices = std::make_integer_sequence<int, kLanes>();
#pragma GCC unroll 3
  for (int stage = 0; stage < 3; stage++) {
    Vec mixed[kPiece];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
      mixed[2 * i] = interleave<0>(rows[i], rows[i + 4], kIndices);
      mixed[2 * i + 1] = interleave<1>(rows[i], rows[i + 4], kIndices);
    }
#pragma GCC unroll 8
    for (int i = 0; i < kPiece; i++) rows[i] = mixed[i];
  }
}

inline void gather(Grid* const* grids, Cells& cells) {
  for (int cell = 0; cell < kPaddedCells; cell += kPiece) {
    Vec rows[kPiece];
#pragma GCC unroll 8
    for (int i = 0; i < kPiece; i++) rows[i] = read_pieces(grids + i, cell);
    transpose(rows);
#pragma GCC unroll 8
    for (int i = 0; i < kPiece; i++) cells[cell + i] = rows[i];
  }
}

inline void scatter(const Cells& cells, Grid* const* grids) {
  for (int cell = 0; cell < kPaddedCells; cell += kPiece) {
    Vec rows[kPiece];
#pragma GCC unroll 8
    for (int i = 0; i < kPiece; i++) rows[i] = cells[cell + i];
    transpose(rows);
#pragma GCC unroll 8
    for (int i = 0; i < kPiece; i++) write_pieces(rows[i], grids + i, cell);
  }
}

// Calls convert(cell) for runs of kLanes cells that cover a grid and never pass its end.
template <typename Convert>
GW_INLINE void for_runs_of_cells(Convert convert) {
#pragma GCC unroll 10
  for (int cell = 0; cell + kLanes < kCells; cell += kLanes) convert(cell);
  convert(kCells - kLanes);
}

inline void read_clues(const uint8_t* clues, Grid& grid) {
  for_runs_of_cells([&](int cell) {
    Bytes bytes;
    __builtin_memcpy(&bytes, clues + cell, sizeof bytes);
    const Vec place = (__builtin_convertvector(bytes, Vec) - 1) & 15;
    Vec digit = (place & 1) + 1;  // 1 << place, which only AVX-512 has as an instruction
    digit = (place & 2) == 0 ? digit : digit << 2;
    digit = (place & 4) == 0 ? digit : digit << 4;
    digit = place == 8 ? Vec{} + 0400 : digit;
    digit = place > 8 ? Vec{} + kAllDigits : digit;
    __builtin_memcpy(grid.cells + cell, &digit, sizeof digit);
  });
}

inline void write_solution(const Grid& grid, uint8_t* numbers) {
  for_runs_of_cells([&](int cell) {
    Vec digit;
    __builtin_memcpy(&digit, grid.cells + cell, sizeof digit);
    const auto worth = [&](int16_t digits, int16_t value) {
      return ((digit & digits) > 0) & value;
    };
    const Vec number = 1 + worth(0252, 1) + worth(0314, 2) + worth(0360, 4) + worth(0400, 8);
    const Bytes bytes = __builtin_convertvector(number, Bytes);
    __builtin_memcpy(numbers + cell, &bytes, sizeof bytes);
  });
}

}  // namespace
}  // namespace gridwright::sudoku
