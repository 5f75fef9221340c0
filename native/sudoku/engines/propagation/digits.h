// A set of digits as a mask: bit 0 is the digit 1.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace gridwright::propagation {

using Mask = uint32_t;

constexpr int kLargestSide = 25;
// Up to this side, what a mask says is looked up: the baseline processor has no quick way to count
// bits or to find the highest.
constexpr int kTabledSide = 9;
constexpr Mask kTabledMasks = 1 << kTabledSide;

constexpr Mask mask_of(int digit) { return Mask{1} << (digit - 1); }
constexpr Mask digits_up_to(int digit) { return (Mask{1} << digit) - 1; }
constexpr Mask lowest_bit(Mask digits) { return digits & (0 - digits); }
constexpr bool has_several(Mask digits) { return digits & (digits - 1); }
constexpr int lowest_digit(Mask digits) { return std::countr_zero(digits) + 1; }

struct MaskFacts {
  uint8_t count;
  uint8_t total;
  uint8_t highest;
};

inline constexpr auto kMaskFacts = [] {
  std::array<MaskFacts, kTabledMasks> facts{};
  for (Mask digits = 1; digits < kTabledMasks; ++digits) {
    const MaskFacts& rest = facts[digits & (digits - 1)];
    facts[digits] = {uint8_t(rest.count + 1), uint8_t(rest.total + lowest_digit(digits)),
                     uint8_t(std::bit_width(digits))};
  }
  return facts;
}();

constexpr int count_of(Mask digits) {
  return digits < kTabledMasks ? kMaskFacts[digits].count : std::popcount(digits);
}

// 0 for no digits.
constexpr int highest_digit(Mask digits) {
  return digits < kTabledMasks ? kMaskFacts[digits].highest : int(std::bit_width(digits));
}

constexpr int total_of(Mask digits) {
  if (digits < kTabledMasks) return kMaskFacts[digits].total;
  int total = 0;
  for (; digits; digits &= digits - 1) total += lowest_digit(digits);
  return total;
}

}  // namespace gridwright::propagation
