// Inlining and unrolling, so that small arrays of vectors stay in registers.
#pragma once

#define GW_INLINE [[gnu::always_inline]] inline
#define GW_FOR(i, end) _Pragma("GCC unroll 9") for (int i = 0; i < end; i++)
#define GW_FOR_THREE(i) GW_FOR(i, 3)

namespace gridwright::sudoku {

// The other two of three.
constexpr int kNext[3] = {1, 2, 0};
constexpr int kAfterNext[3] = {2, 0, 1};

}  // namespace gridwright::sudoku
