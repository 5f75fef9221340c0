#include "sudoku/engines/kernel/generation.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace gridwright::sudoku {
namespace {

// Enough puzzles to keep the lanes full, and few enough to stay in the cache.
constexpr size_t kPuzzlesTogether = 256;

// SplitMix64. The standard library's distributions differ from one platform to the next.
class Random {
 public:
  Random(uint64_t seed, uint64_t number) : state_(mixed(mixed(seed) + number)) {}

  size_t below(size_t bound) { return (mixed(state_ += 0x9e3779b97f4a7c15) >> 32) * bound >> 32; }

 private:
  static uint64_t mixed(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }

  uint64_t state_;
};

// Fills a grid in reading order, trying each cell's digits in random order.
class Filler {
 public:
  Filler(Random& random, uint8_t* grid) : random_(random), grid_(grid) {}

  bool fill_from(int cell) {
    if (cell == kCells) return true;
    Digits &row = rows_[cell / 9], &column = columns_[cell % 9];
    Digits& box = boxes_[cell / 27][cell % 9 / 3];
    uint8_t untried[9];
    size_t left = 0;
    for (unsigned free = kAllDigits & ~(row | column | box); free; free &= free - 1) {
      untried[left++] = __builtin_ctz(free);
    }
    while (left) {
      uint8_t& picked = untried[random_.below(left--)];
      grid_[cell] = picked + 1;
      const Digits digit = 1 << std::exchange(picked, untried[left]);
      row ^= digit, column ^= digit, box ^= digit;
      if (fill_from(cell + 1)) return true;
      row ^= digit, column ^= digit, box ^= digit;
    }
    return false;
  }

 private:
  Random& random_;
  uint8_t* grid_;
  Digits rows_[9] = {}, columns_[9] = {}, boxes_[3][3] = {};
};

using Orbit = std::vector<uint8_t>;

std::vector<Orbit> cells_of(const Orbits& labels) {
  std::vector<Orbit> orbits(kCells);
  for (int cell = 0; cell < kCells; cell++) orbits[labels[cell]].push_back(cell);
  std::erase(orbits, Orbit{});
  return orbits;
}

// Each puzzle starts as a full grid and tries once to do without each orbit, in its own order.
bool make_together(uint64_t seed, uint64_t first, size_t count, const std::vector<Orbit>& orbits,
                   uint8_t* puzzles, uint8_t* solutions, Search& search, Stop& stop) {
  std::vector<std::array<uint8_t, kCells>> orders(count);
  for (size_t i = 0; i < count; i++) {
    Random random(seed, first + i);
    Filler(random, solutions + kCells * i).fill_from(0);
    for (size_t turn = 0; turn < orbits.size(); turn++) {
      orders[i][turn] = turn;
      std::swap(orders[i][turn], orders[i][random.below(turn + 1)]);
    }
  }
  std::copy_n(solutions, kCells * count, puzzles);
  std::vector<uint64_t> counts(count);
  for (size_t turn = 0; turn < orbits.size(); turn++) {
    for (size_t i = 0; i < count; i++) {
      for (int cell : orbits[orders[i][turn]]) puzzles[kCells * i + cell] = 0;
    }
    begin(search, {.size = count, .clues = puzzles, .limit = 2, .counts = counts.data()});
    run(search, stop);
    if (!finished(search) || stop.requested()) return false;
    for (size_t i = 0; i < count; i++) {
      if (counts[i] == 1) continue;
      for (int cell : orbits[orders[i][turn]]) {
        puzzles[kCells * i + cell] = solutions[kCells * i + cell];
      }
    }
  }
  return true;
}

}  // namespace

bool make_minimal_puzzles(uint64_t seed, uint64_t first, size_t count, const Orbits& labels,
                          uint8_t* puzzles, uint8_t* solutions, Search& search, Stop& stop) {
  const std::vector<Orbit> orbits = cells_of(labels);
  for (size_t made = 0; made < count; made += kPuzzlesTogether) {
    if (!make_together(seed, first + made, std::min(kPuzzlesTogether, count - made), orbits,
                       puzzles + kCells * made, solutions + kCells * made, search, stop)) {
      return false;
    }
  }
  return true;
}

}  // namespace gridwright::sudoku
