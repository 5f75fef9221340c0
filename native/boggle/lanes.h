// A vector of 32-bit lanes, and the few operations on it that need a processor's own instructions.
// Only for *_kernel.cpp.
#pragma once

#include <cstdint>
#include <cstring>
#include <utility>

#include "boggle/node.h"

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace gridwright::boggle {
namespace {

constexpr int kLanes = GW_VECTOR_BYTES / 4;
typedef uint32_t Lanes __attribute__((vector_size(4 * kLanes)));
typedef int32_t SignedLanes __attribute__((vector_size(sizeof(Lanes))));
typedef float FloatLanes __attribute__((vector_size(sizeof(Lanes))));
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

// A bit for each of the first `count` lanes.
inline LaneMask first_lanes(size_t count) { return (1u << (count < kLanes ? count : kLanes)) - 1; }

inline long long eight_bytes_at(const void* from) {
  long long bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

#if GW_VECTOR_BYTES == 64 && defined(__AVX512F__)

// For the masked form of an intrinsic whose plain form makes GCC 12 warn about its own header.
constexpr __mmask16 kAllLanes = 0xFFFF;

// A bit for each lane that is not zero, and for each whose top bit is set.
inline LaneMask nonzero(Lanes v) { return _mm512_test_epi32_mask(__m512i(v), __m512i(v)); }
inline LaneMask top_bits(Lanes v) { return nonzero(v & 1u << 31); }

// Moves the chosen lanes to the front.
inline Lanes compress(Lanes v, LaneMask chosen) {
  // Merging into v, because zeroing waits for the old register on some processors.
  return Lanes(_mm512_mask_compress_epi32(__m512i(v), chosen, __m512i(v)));
}

// The table has 16 or 32 entries. High bits of an index are ignored.
template <int kEntries>
inline Lanes look_up(const uint32_t* table, Lanes index) {
  const auto low = __m512i(load(table));
  if (kEntries == 32) {
    return Lanes(_mm512_permutex2var_epi32(low, __m512i(index), __m512i(load(table + 16))));
  }
  return Lanes(_mm512_maskz_permutexvar_epi32(kAllLanes, __m512i(index), low));
}

// `value`, a single bit, in the lanes that have the bit which the low five bits of `position` name.
inline Lanes if_bit(Lanes v, Lanes position, uint32_t value) {
  const auto turned = Lanes(_mm512_maskz_rorv_epi32(kAllLanes, __m512i(v), __m512i(position)));
  return turned << __builtin_ctz(value) & value;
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
  asm("" : "+x"(v));  // AMD's processors take twice as long if this instruction does the load
  return Lanes(_mm256_permutevar8x32_epi32(__m256i(v), __m256i(order)));
}

inline LaneMask top_bits(Lanes v) { return _mm256_movemask_ps(__m256(v)); }
inline LaneMask nonzero(Lanes v) { return top_bits(Lanes(v == 0)) ^ 0xFF; }

inline Lanes compress(Lanes v, LaneMask chosen) {
  return permute(v, load(kCompressions.order[chosen]));
}

template <int kEntries>
inline Lanes look_up(const uint32_t* table, Lanes index) {
  if constexpr (kEntries == 8) {
    return permute(load(table), index);
  } else {
    constexpr int kHalf = kEntries / 2;
    const Lanes low = look_up<kHalf>(table, index), high = look_up<kHalf>(table + kHalf, index);
    const Lanes is_high = index << __builtin_clz(kHalf);
    return Lanes(_mm256_blendv_ps(__m256(low), __m256(high), __m256(is_high)));
  }
}

inline Lanes if_bit(Lanes v, Lanes position, uint32_t value) {
  return (v >> (position & 31) & 1) * value;
}

template <typename Item>
inline PairLanes gather_pairs(const Item* items, const uint32_t* at) {
  // A broadcast from memory and a blend leave the units that shuffle free.
  const auto pair = [&](int lane) { return _mm256_set1_epi64x(eight_bytes_at(items + at[lane])); };
  const auto four = [&](int lane) {
    return __m256(_mm256_blend_epi32(_mm256_blend_epi32(pair(lane), pair(lane + 1), 0x0C),
                                     _mm256_blend_epi32(pair(lane + 4), pair(lane + 5), 0xC0),
                                     0xF0));
  };
  const __m256 low = four(0), high = four(2);
  return {Lanes(_mm256_shuffle_ps(low, high, 0x88)), Lanes(_mm256_shuffle_ps(low, high, 0xDD))};
}

#else  // Portable twins, for the baseline and for testing 16 lanes on any processor.

// They keep to what SSE2, NEON and WebAssembly all have: no shuffle or shift that differs by lane.

// Each lane takes the value of a later one.
template <int kDistance>
inline Lanes slide(Lanes v) {
  return each_lane([&](int lane) { return v[(lane + kDistance) % kLanes]; });
}

template <int kDistance = kLanes / 2>
inline uint32_t union_of_lanes(Lanes v) {
  if constexpr (kDistance == 0) {
    return v[0];
  } else {
    return union_of_lanes<kDistance / 2>(v | slide<kDistance>(v));
  }
}

inline LaneMask top_bits(Lanes v) {
#if GW_VECTOR_BYTES == 16 && defined(__SSE2__)
  return _mm_movemask_ps(__m128(v));
#else
  return union_of_lanes(Lanes(SignedLanes(v) >> 31) &
                        each_lane([](int lane) { return 1 << lane; }));
#endif
}

inline LaneMask nonzero(Lanes v) { return top_bits(Lanes(v == 0)) ^ first_lanes(kLanes); }

// A lane moves past the gaps before it in two slides, by one and by two.
struct Slides {
  constexpr Slides() {
    for (int chosen = 0; chosen < 16; ++chosen) {
      for (int lane = 0, place = 0; lane < 4; ++lane) {
        if (!(chosen >> lane & 1)) continue;
        const int gaps = lane - place;
        if (gaps & 1) by_one[chosen][lane - 1] = ~0u;
        if (gaps & 2) by_two[chosen][place] = ~0u;
        ++place;
      }
    }
  }
  alignas(16) uint32_t by_one[16][4] = {}, by_two[16][4] = {};
};
constexpr Slides kSlides;

inline Lanes compress(Lanes v, LaneMask chosen) {
  if constexpr (kLanes == 4) {
    v ^= (v ^ slide<1>(v)) & load(kSlides.by_one[chosen]);
    return v ^ ((v ^ slide<2>(v)) & load(kSlides.by_two[chosen]));
  }
  for (int lane = 0, place = 0; lane < kLanes; ++lane) {
    v[place] = v[lane];
    place += chosen >> lane & 1;
  }
  return v;
}

template <int kEntries>
inline Lanes look_up(const uint32_t* table, Lanes index) {
  return each_lane([&](int lane) { return table[index[lane] % kEntries]; });
}

// The bit is made as a float, from its exponent. A negative one, since 2^31 is no int.
inline Lanes if_bit(Lanes v, Lanes position, uint32_t value) {
  constexpr uint32_t kMinusOne = 0xBF800000;
  const auto power = FloatLanes(((position & 31) << 23) + kMinusOne);
  return Lanes((v & -Lanes(__builtin_convertvector(power, SignedLanes))) != 0) & value;
}

template <typename Item>
inline PairLanes gather_pairs(const Item* items, const uint32_t* at) {
  typedef long long Pairs __attribute__((vector_size(sizeof(Lanes))));
  constexpr int kHalf = kLanes / 2;
  const auto pairs = [&]<int... kPair>(const uint32_t* index,
                                       std::integer_sequence<int, kPair...>) {
    return Lanes(Pairs{eight_bytes_at(items + index[kPair])...});
  };
  const auto half = std::make_integer_sequence<int, kHalf>{};
  const Lanes first = pairs(at, half), second = pairs(at + kHalf, half);
  return [&]<int... kLane>(std::integer_sequence<int, kLane...>) {
    return PairLanes{__builtin_shufflevector(first, second, (2 * kLane)...),
                     __builtin_shufflevector(first, second, (2 * kLane + 1)...)};
  }(std::make_integer_sequence<int, kLanes>{});
}

#endif

// The position of the only bit that is set, which is its exponent as a float. Any number from 0 to
// 31 for none.
inline Lanes bit_position(Lanes bit) {
  return ((Lanes(__builtin_convertvector(SignedLanes(bit), FloatLanes)) >> 23) + 1) & 31;
}

struct NodeLanes {
  Lanes symbols, base;
};

inline NodeLanes gather(const Node* nodes, const uint32_t* at) {
  const PairLanes pairs = gather_pairs(nodes, at);
  return {pairs.low, pairs.high};
}

inline LaneMask word_ends(Lanes symbols) {
  static_assert(kWordEnds == 1u << 31);
  return top_bits(symbols);
}

inline int count_lanes(LaneMask mask) {
  // Without the instruction, the builtin would be a library call.
  return kLanes == 4 ? 0x4332'3221'3221'2110 >> 4 * mask & 7 : __builtin_popcount(mask);
}

}  // namespace
}  // namespace gridwright::boggle
