// Vectors of 16 bytes, which every processor has: SSE2, NEON or WebAssembly's.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "sudoku/engines/propagation/digits.h"

namespace gridwright::propagation {

using Vector16 = uint16_t __attribute__((vector_size(16)));
using Vector32 = uint32_t __attribute__((vector_size(16)));
using Vector64 = uint64_t __attribute__((vector_size(16)));

template <typename Vector>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <typename Vector>
void store(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

// All ones in the lanes that are 0.
template <typename Vector>
Vector where_zero(Vector lanes) {
  return Vector(lanes == 0);
}

inline Mask union_of(Vector32 lanes) {
  lanes |= __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1);
  lanes |= __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2);
  return lanes[0];
}

inline Mask union_of(Vector16 lanes) {
  const Mask halves = union_of(Vector32(lanes));
  return (halves | halves >> 16) & 0xffff;
}

// A grid is padded to whole blocks.
constexpr int kBlockCells = 16;

// Bit i says whether cell i of a block is not 0. `lanes(i)` gives the four cells from i on.
template <typename Lanes>
[[gnu::always_inline]] inline uint64_t nonzero_cells(Lanes lanes) {
#if defined(__SSE2__)
  using Bytes = char __attribute__((vector_size(16)));
  const auto low = __builtin_ia32_packssdw128(lanes(0) == 0, lanes(4) == 0);
  const auto high = __builtin_ia32_packssdw128(lanes(8) == 0, lanes(12) == 0);
  return __builtin_ia32_pmovmskb128(Bytes(__builtin_ia32_packsswb128(low, high))) ^ 0xffff;
#else
  Vector32 bits{};
  for (int cell = 0; cell < kBlockCells; cell += 4) {
    bits |= ~where_zero(lanes(cell)) & (Vector32{1, 2, 4, 8} << cell);
  }
  return union_of(bits);
#endif
}

// Calls visit(cell) for each cell of a padded grid whose lane is not 0.
template <typename Lanes, typename Visit>
[[gnu::always_inline]] inline void for_each_cell(int padded_count, Lanes lanes, Visit visit) {
  for (int first = 0; first < padded_count; first += 64) {
    uint64_t chosen = 0;
    for (int block = first; block < std::min(first + 64, padded_count); block += kBlockCells) {
      chosen |= nonzero_cells([&](int cell) { return lanes(block + cell); }) << (block - first);
    }
    for (; chosen; chosen &= chosen - 1) visit(first + std::countr_zero(chosen));
  }
}

}  // namespace gridwright::propagation
