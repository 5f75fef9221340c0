// Random numbers that are the same with every standard library (SplitMix64).
#pragma once

#include <cstdint>

namespace gridwright::propagation {

class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint32_t below(uint32_t bound) {
    uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (bits >> 32) * bound >> 32;
  }

 private:
  uint64_t state_;
};

}  // namespace gridwright::propagation
