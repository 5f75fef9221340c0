// Which cells of a small board bear one of a set of symbols, with a set in each lane.
// Only for frontier_kernel.cpp.
#pragma once

#include "boggle/frontier.h"
#include "boggle/lanes.h"

namespace gridwright::boggle {
namespace {

#if GW_VECTOR_BYTES == 32 && defined(__AVX2__)

// AVX2's tables have only eight entries, so it is quicker to test the cells themselves, one in each
// byte of a lane. A byte shuffle brings each cell the part of the set that has its symbol's bit.
template <int kCells>
class CellLookup {
 public:
  explicit CellLookup(const SmallBoard& board) {
    for (int round = 0; round < kRounds; ++round) {
      // The cells that end in the high halves of the bytes, and then those for the low halves.
      constexpr int kOfSixteen[] = {4, 12, 0, 8};
      uint32_t firsts = 0;
      for (int byte = 0; byte < 4; ++byte) {
        firsts |= board.firsts[round + (kCells == 16 ? kOfSixteen[byte] : 8 * byte)] << 8 * byte;
      }
      const Lanes symbols = Lanes{} + firsts;
      const auto bits = _mm256_set1_epi64x(0x8040'2010'0804'0201);
      bytes_[round] = __m256i((symbols >> 3 & 0x03030303) + lane_numbers() % 4 * 0x04040404);
      bits_[round] = _mm256_shuffle_epi8(bits, __m256i(symbols & 0x07070707));
    }
  }

  // A lane may also have bits past the board's cells.
  Lanes operator()(Lanes symbols) const {
    const auto set = __m256i(symbols & kAllSymbols), zero = __m256i{};
    __m256i absent{};
    for (int round = 0; round < kRounds; ++round) {
      const __m256i bit = _mm256_shuffle_epi8(set, bytes_[round]) & bits_[round];
      absent = _mm256_avg_epu8(absent, _mm256_cmpeq_epi8(bit, zero));  // shifts a bit in at the top
    }
    return kCells == 16 ? ~(Lanes(absent) | Lanes(absent) >> 20) : ~Lanes(absent);
  }

 private:
  static constexpr int kRounds = kCells / 4;
  __m256i bytes_[kRounds], bits_[kRounds];
};

#else

// A table for each few bits of the set.
template <int kCells>
class CellLookup {
 public:
  explicit CellLookup(const SmallBoard& board) {
    uint32_t cells_of[kHole + 1] = {};
    for (int cell = 0; cell < board.cell_count; ++cell) cells_of[board.firsts[cell]] |= 1u << cell;
    cells_of[kHole] = 0;
    for (int table = 0; table < kTables; ++table) {
      const uint32_t* const cells_of_bit = cells_of + table * kTableBits;
      uint32_t* const entries = tables_[table];
      Lanes cells{};
      int bit = 0;
      for (; 1 << bit < kLanes; ++bit) cells |= -(lane_numbers() >> bit & 1) & cells_of_bit[bit];
      store(entries, cells);
#pragma GCC unroll 8
      for (; bit < kTableBits; ++bit) {
        for (int entry = 0; entry < 1 << bit; entry += kLanes) {
          store(entries + (1 << bit) + entry, load(entries + entry) | cells_of_bit[bit]);
        }
      }
    }
  }

  Lanes operator()(Lanes symbols) const {
    Lanes cells{};
    for (int table = 0; table < kTables; ++table) {
      cells |= look_up<kTableSize>(tables_[table], symbols >> table * kTableBits);
    }
    return cells;
  }

 private:
  // With 16 lanes, a table is two registers. Otherwise it is read lane by lane.
  static constexpr int kTableBits = kLanes == 16 ? 5 : 8, kTableSize = 1 << kTableBits;
  static constexpr int kTables = (kSymbols + kTableBits - 1) / kTableBits;
  alignas(64) uint32_t tables_[kTables][kTableSize];
};

#endif

}  // namespace
}  // namespace gridwright::boggle
