// The search for solutions of 9x9 puzzles. See docs/sudoku-kernel.md.
#pragma once

#include <cstddef>
#include <cstdint>

#include "simd.h"
#include "stop.h"

namespace gridwright::sudoku {

constexpr int kCells = 81;
constexpr int kMostLanes = 32;

// The digits that a cell may still hold: bit 0 for the digit 1, and so on.
using Digits = uint16_t;
constexpr Digits kAllDigits = 0777;

// Padded to whole vectors. The padding is never interpreted.
struct alignas(64) Grid {
  Digits cells[96];
};

// Grids as bytes are 81 cells in reading order. Only a byte's low four bits count, and any value
// but 1 to 9 is a blank, so the numbers 0 to 9 and the characters ".0123456789" both serve.
static constexpr uint8_t number_in(uint8_t cell) { return (cell & 15) <= 9 ? cell & 15 : 0; }

struct Job {
  size_t size = 0;
  const Grid* grids = nullptr;     // the puzzles as candidates, or else
  const uint8_t* clues = nullptr;  // as bytes, `stride` apart
  size_t stride = kCells;
  uint64_t limit = 2;  // a puzzle is finished at this many solutions; at least 1

  uint64_t* counts = nullptr;  // for each puzzle, the solutions found
  // Optional: for each puzzle, 81 numbers. They are left alone if it has no solution.
  uint8_t* solutions = nullptr;
};

// A job under way. It is too large for a stack, and `begin` clears what little must be cleared.
struct Search {
  Job job;
  size_t started;  // puzzles that have been given a lane
  uint32_t busy;   // a bit for each lane

  // Where every solution goes, if anywhere. The search pauses while room is short.
  uint8_t* list;
  size_t list_room;

  // A lane works on the top of its stack, and the grids below are the branches that it has not
  // taken. It grows by at most three grids for every two cells that are solved.
  size_t puzzle[kMostLanes];
  Grid* top[kMostLanes];
  Grid* bottom[kMostLanes];
  Grid stacks[kMostLanes][3 * kCells / 2 + 2];
};

// Takes at most so many steps, of about a microsecond each.
GW_DECLARE_KERNEL(void advance(Search& search, int steps);)

void begin(Search& search, const Job& job);
bool finished(const Search& search);

// Goes on until the job is finished, the list is full or `stop` says so.
void run(Search& search, Stop& stop);

// Whether a puzzle's count is final. One that has not been started has no count at all.
bool settled(const Search& search, size_t puzzle);

}  // namespace gridwright::sudoku
