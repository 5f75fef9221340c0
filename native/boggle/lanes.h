// A vector of 32-bit lanes, and the few operations on it that need a processor's own instructions.
// Only for *_kernel.cpp. The baseline has one lane, because SSE2 and NEON cannot compress a vector.
#pragma once

#include <cstdint>
#include <cstring>
#include <utility>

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

struct PairLanes {
  Lanes low, high;
};

template <typename Function>
inline Lanes each_lane(Function function) {
  return [&]<int... kLane>(std::integer_sequence<int, kLane...>) {
    return Lanes{uint32_t(function(kLane))...};
  }(std::make_integer_sequence<int, kLanes>{});
}

inline Lanes lane_numbers() {
  return each_lane([](int lane) { return lane; });
}

// All bits set in the first `count` lanes, of which there is at least one.
inline Lanes first_lanes(size_t count) {
  typedef int32_t Signed __attribute__((vector_size(sizeof(Lanes))));
  return kLanes == 1 ? ~Lanes{} : Lanes(Signed(lane_numbers()) < int32_t(count));
}

inline long long eight_bytes_at(const void* from) {
  long long bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

#if GW_VECTOR_BYTES == 64 && defined(__AVX512F__)

constexpr int kTableBits = 5;
// For the masked form of an intrinsic whose plain form makes GCC 12 warn about its own header.
constexpr __mmask16 kAllLanes = 0xFFFF;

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

// The table must have room for a whole vector.
inline Lanes look_up_8(const uint32_t* table, Lanes index) {
  return Lanes(_mm512_maskz_permutexvar_epi32(kAllLanes, __m512i(index), __m512i(load(table))));
}

// Bit 0 of each lane is the bit that the low five bits of `position` name. The rest is rubbish.
inline Lanes bring_down(Lanes v, Lanes position) {
  return Lanes(_mm512_maskz_rorv_epi32(kAllLanes, __m512i(v), __m512i(position)));
}

// The eight bytes that begin at each item. Plain loads, because gather instructions are no faster
// on some processors and far slower on others.
template <typename Item>
inline PairLanes gather_pairs(const Item* items, const uint32_t* at) {
  const auto eight = [&](const uint32_t* index) {
    const auto pair = [&](int lane) { return eight_bytes_at(items + index[lane]); };
    return _mm512_setr_epi64(pair(0), pair(1), pair(2), pair(3), pair(4), pair(5), pair(6),
                             pair(7));
  };
  const __m512i low = eight(at), high = eight(at + 8);
  const Lanes even = lane_numbers() * 2;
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

inline Lanes look_up_8(const uint32_t* table, Lanes index) { return look_up(table, index); }

inline Lanes bring_down(Lanes v, Lanes position) { return v >> (position & 31); }

template <typename Item>
inline PairLanes gather_pairs(const Item* items, const uint32_t* at) {
  const auto pair = [&](int lane) { return eight_bytes_at(items + at[lane]); };
  const auto low = __m256(_mm256_setr_epi64x(pair(0), pair(1), pair(4), pair(5)));
  const auto high = __m256(_mm256_setr_epi64x(pair(2), pair(3), pair(6), pair(7)));
  return {Lanes(_mm256_shuffle_ps(low, high, 0x88)), Lanes(_mm256_shuffle_ps(low, high, 0xDD))};
}

#else  // Portable twins, for the baseline and for testing 16 lanes on any processor.

constexpr int kTableBits = 5;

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

inline Lanes look_up_8(const uint32_t* table, Lanes index) {
  return each_lane([&](int lane) { return table[index[lane]]; });
}

inline Lanes bring_down(Lanes v, Lanes position) { return v >> (position & 31); }

template <typename Item>
inline PairLanes gather_pairs(const Item* items, const uint32_t* at) {
  const auto pair = [&](int lane) { return eight_bytes_at(items + at[lane]); };
  return {each_lane(pair), each_lane([&](int lane) { return pair(lane) >> 32; })};
}

#endif

struct NodeLanes {
  Lanes symbols, first_child;
};

inline NodeLanes gather(const Node* nodes, const uint32_t* at) {
  const PairLanes pairs = gather_pairs(nodes, at);
  return {pairs.low, pairs.high};
}

inline NodeLanes gather(const Node* nodes, Lanes index) {
  alignas(sizeof index) uint32_t at[kLanes];
  store(at, index);
  // Loading the indexes back is quicker than extracting them.
  if (kLanes > 1) asm("" : "+m"(at));
  return gather(nodes, at);
}

inline Lanes gather(const uint32_t* table, const uint32_t* at) {
  return each_lane([&](int lane) { return table[at[lane]]; });
}

inline int count_lanes(LaneMask mask) { return kLanes == 1 ? mask : bits_in(mask); }

}  // namespace
}  // namespace gridwright::boggle
