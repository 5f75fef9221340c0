// Small sets as bits: of digits, of places in a unit, and of cells.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace gridwright::logic {

constexpr int kLargestSize = 25;

using Mask = std::uint32_t;

constexpr Mask bit(int index) { return Mask{1} << index; }
constexpr bool has(Mask mask, int index) { return mask >> index & 1; }
constexpr int lowest(Mask mask) { return std::countr_zero(mask); }
constexpr bool is_single(Mask mask) { return mask && !(mask & (mask - 1)); }
constexpr bool is_pair(Mask mask) { return is_single(mask & (mask - 1)); }

// Without a popcount instruction, std::popcount is a library call.
constexpr int count(Mask mask) {
  mask -= mask >> 1 & 0x55555555;
  mask = (mask & 0x33333333) + (mask >> 2 & 0x33333333);
  return ((mask + (mask >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
}

// for (int digit : Each{mask})
struct Each {
  Mask rest;
  Each begin() const { return *this; }
  Each end() const { return {0}; }
  bool operator==(const Each&) const = default;
  int operator*() const { return lowest(rest); }
  void operator++() { rest &= rest - 1; }
};

inline std::vector<int> listed(Mask mask) {
  std::vector<int> members;
  for (int member : Each{mask}) members.push_back(member);
  return members;
}

class CellSet {
 public:
  CellSet() = default;
  explicit CellSet(std::span<const int> cells) {
    for (int cell : cells) add(cell);
  }

  void add(int cell) { words_[cell / 64] |= std::uint64_t{1} << cell % 64; }
  void remove(int cell) { words_[cell / 64] &= ~(std::uint64_t{1} << cell % 64); }
  bool has(int cell) const { return words_[cell / 64] >> cell % 64 & 1; }

  bool empty() const {
    std::uint64_t any = 0;
    for (std::uint64_t word : words_) any |= word;
    return !any;
  }

  void intersect(const CellSet& other) {
    for (int word = 0; word < kWords; ++word) words_[word] &= other.words_[word];
  }

  CellSet operator&(CellSet other) const {
    for (int word = 0; word < kWords; ++word) other.words_[word] &= words_[word];
    return other;
  }

  CellSet operator|(CellSet other) const {
    for (int word = 0; word < kWords; ++word) other.words_[word] |= words_[word];
    return other;
  }

  CellSet operator-(CellSet other) const {
    for (int word = 0; word < kWords; ++word)
      other.words_[word] = words_[word] & ~other.words_[word];
    return other;
  }

  int size() const {
    int members = 0;
    for_each([&](int) { ++members; });
    return members;
  }

  bool includes(const CellSet& other) const { return (other - *this).empty(); }

  std::vector<int> listed() const {
    std::vector<int> cells;
    for_each([&](int cell) { cells.push_back(cell); });
    return cells;
  }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (int word = 0; word < kWords; ++word) {
      for (std::uint64_t rest = words_[word]; rest; rest &= rest - 1) {
        visit(word * 64 + std::countr_zero(rest));
      }
    }
  }

 private:
  static constexpr int kWords = (kLargestSize * kLargestSize + 63) / 64;
  std::array<std::uint64_t, kWords> words_{};
};

// Calls visit(chosen, united) for each choice of `wanted` of the `eligible` masks whose union has
// at most `room` members, until it returns true. Sets, fish and wings are all such choices.
template <typename Visit>
bool any_confined(std::span<const Mask> masks, Mask eligible, int wanted, int room, Visit&& visit,
                  Mask chosen = 0, Mask united = 0) {
  if (wanted == 0) return visit(chosen, united);
  for (int index : Each{eligible}) {
    eligible &= ~bit(index);
    const Mask wider = united | masks[index];
    if (count(wider) <= room &&
        any_confined(masks, eligible, wanted - 1, room, visit, chosen | bit(index), wider)) {
      return true;
    }
  }
  return false;
}

// Which of the masks have from 2 to `most` members.
inline Mask undecided(std::span<const Mask> masks, int most) {
  Mask found = 0;
  for (std::size_t index = 0; index < masks.size(); ++index) {
    const int members = count(masks[index]);
    if (members >= 2 && members <= most) found |= bit(index);
  }
  return found;
}

}  // namespace gridwright::logic
