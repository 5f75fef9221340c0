// A vector of 32-bit lanes, and the few operations on it that need a processor's own instructions.
// Only for *_kernel.cpp. The baseline has one lane, because SSE2 and NEON cannot compress a vector.
#pragma once

#include <cstdint>
#include <cstring>

#include "boggle/node.h"

#if defined(__AVX2__)
#include <immintrin.h>
#endif

namespace gridwright::boggle {
namespace {

constexpr int kLanes = GW_VECTOR_BYTES > 16 ? GW_VECTOR_BYTES / 4 : 1;
typedef uint32_t Lanes __attribute__((vector_size(4 * kLanes)));
using LaneMask = uint32_t;  // a bit for each lane

inline Lanes load(const uint32_t* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store(uint32_t* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

struct NodeLanes {
  Lanes symbols, first_child;
};

#if GW_VECTOR_BYTES == 64 && defined(__AVX512F__)

constexpr int kTableBits = 5;

inline LaneMask nonzero(Lanes v) { return _mm512_test_epi32_mask(__m512i(v), __m512i(v)); }

// Moves the chosen lanes to the front.
inline Lanes compress(Lanes v, LaneMask chosen) {
  // Merging into v, because zeroing waits for the old register on some processors.
  return Lanes(_mm512_mask_compress_epi32(__m512i(v), chosen, __m512i(v)));
}

// Uses the low kTableBits of each index.
inline Lanes look_up(const uint32_t* table, Lanes index) {
  return Lanes(
      _mm512_permutex2var_epi32(__m512i(load(table)), __m512i(index), __m512i(load(table + 16))));
}

inline Lanes look_up_32(const uint32_t* table, Lanes index) { return look_up(table, index); }

// The position of the only bit that is set. Any number from 0 to 31 for none.
inline Lanes bit_position(Lanes bit) { return Lanes(_mm512_lzcnt_epi32(__m512i(bit))) ^ 31; }

// VPOPCNTDQ is not part of x86-64-v4, so the compiler may not use it of its own accord.
template <bool kHasInstruction>
inline Lanes count_bits(Lanes v) {
  if constexpr (kHasInstruction) {
    asm("vpopcntd %0, %0" : "+v"(v));
    return v;
  }
  const auto in_nibble = Lanes(_mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100));
  const auto count = [&](Lanes nibbles) {
    return Lanes(_mm512_shuffle_epi8(__m512i(in_nibble), __m512i(nibbles & 0x0F0F0F0F)));
  };
  return (count(v) + count(v >> 4)) * 0x01010101 >> 24;
}

inline NodeLanes gather(const Node* nodes, Lanes index) {
  const auto* pairs = reinterpret_cast<const long long*>(nodes);
  alignas(64) uint32_t at[kLanes];
  store(at, index);
  asm("" : "+m"(at));
  const auto eight = [&](const uint32_t* i) {
    return _mm512_setr_epi64(pairs[i[0]], pairs[i[1]], pairs[i[2]], pairs[i[3]], pairs[i[4]],
                             pairs[i[5]], pairs[i[6]], pairs[i[7]]);
  };
  const __m512i low = eight(at), high = eight(at + 8);
  const Lanes even = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};
  return {Lanes(_mm512_permutex2var_epi32(low, __m512i(even), high)),
          Lanes(_mm512_permutex2var_epi32(low, __m512i(even + 1), high))};
}

#elif GW_VECTOR_BYTES == 32 && defined(__AVX2__)

constexpr int kTableBits = 3;

struct Compressions {
  constexpr Compressions() {
    for (int chosen = 0; chosen < 256; ++chosen) {
      for (int lane = 0, place = 0; lane < 8; ++lane) {
        if (chosen >> lane & 1) order[chosen][place++] = lane;
      }
    }
  }
  alignas(32) uint32_t order[256][8] = {};
};
constexpr Compressions kCompressions;

inline Lanes permute(Lanes v, Lanes order) {
  return Lanes(_mm256_permutevar8x32_epi32(__m256i(v), __m256i(order)));
}

inline LaneMask nonzero(Lanes v) { return _mm256_movemask_ps(__m256(v == 0)) ^ 0xFF; }

inline Lanes compress(Lanes v, LaneMask chosen) {
  return permute(v, load(kCompressions.order[chosen]));
}

inline Lanes look_up(const uint32_t* table, Lanes index) { return permute(load(table), index); }

inline Lanes look_up_32(const uint32_t* table, Lanes index) {
  const auto choose = [&](Lanes clear, Lanes set, int bit) {
    return Lanes(_mm256_blendv_ps(__m256(clear), __m256(set), __m256(index << (31 - bit))));
  };
  return choose(choose(look_up(table, index), look_up(table + 8, index), 3),
                choose(look_up(table + 16, index), look_up(table + 24, index), 3), 4);
}

// The exponent of the bit as a float.
inline Lanes bit_position(Lanes bit) {
  return ((Lanes(_mm256_cvtepi32_ps(__m256i(bit))) >> 23) + 1) & 31;
}

template <bool>
inline Lanes count_bits(Lanes v) {
  const Lanes in_nibble = {0x02010100, 0x03020201, 0x03020201, 0x04030302,
                           0x02010100, 0x03020201, 0x03020201, 0x04030302};
  const auto count = [&](Lanes nibbles) {
    return Lanes(_mm256_shuffle_epi8(__m256i(in_nibble), __m256i(nibbles & 0x0F0F0F0F)));
  };
  return (count(v) + count(v >> 4)) * 0x01010101 >> 24;
}

inline NodeLanes gather(const Node* nodes, Lanes index) {
  const auto* pairs = reinterpret_cast<const long long*>(nodes);
  alignas(32) uint32_t at[kLanes];
  store(at, index);
  asm("" : "+m"(at));
  const auto low =
      __m256(_mm256_setr_epi64x(pairs[at[0]], pairs[at[1]], pairs[at[4]], pairs[at[5]]));
  const auto high =
      __m256(_mm256_setr_epi64x(pairs[at[2]], pairs[at[3]], pairs[at[6]], pairs[at[7]]));
  return {Lanes(_mm256_shuffle_ps(low, high, 0x88)), Lanes(_mm256_shuffle_ps(low, high, 0xDD))};
}

#else  // Portable twins, for the baseline and for testing 16 lanes on any processor.

constexpr int kTableBits = 5;

template <typename Function>
inline Lanes each_lane(Function function) {
  Lanes result{};
  for (int lane = 0; lane < kLanes; ++lane) result[lane] = function(lane);
  return result;
}

inline LaneMask nonzero(Lanes v) {
  LaneMask mask = 0;
  for (int lane = 0; lane < kLanes; ++lane) mask |= (v[lane] != 0) << lane;
  return mask;
}

inline Lanes compress(Lanes v, LaneMask chosen) {
  for (int lane = 0, place = 0; lane < kLanes; ++lane) {
    v[place] = v[lane];
    place += chosen >> lane & 1;
  }
  return v;
}

inline Lanes look_up(const uint32_t* table, Lanes index) {
  return each_lane([&](int lane) { return table[index[lane] % 32]; });
}

inline Lanes look_up_32(const uint32_t* table, Lanes index) { return look_up(table, index); }

inline Lanes bit_position(Lanes bit) {
  return each_lane([&](int lane) { return __builtin_ctz(bit[lane] | 1u << 31); });
}

template <bool>
inline Lanes count_bits(Lanes v) {
  return each_lane([&](int lane) { return bits_in(v[lane]); });
}

inline NodeLanes gather(const Node* nodes, Lanes index) {
  return {each_lane([&](int lane) { return nodes[index[lane]].symbols; }),
          each_lane([&](int lane) { return nodes[index[lane]].first_child; })};
}

#endif

inline int count_lanes(LaneMask mask) { return kLanes == 1 ? mask : bits_in(mask); }

}  // namespace
}  // namespace gridwright::boggle
