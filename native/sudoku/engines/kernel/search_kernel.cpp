// Depth-first search in every lane: deduce in step, then branch, backtrack or refill each lane.
#include "sudoku/engines/kernel/deduction.h"
#include "sudoku/engines/kernel/lanes.h"
#include "sudoku/engines/kernel/search.h"
#include "sudoku/engines/kernel/survey.h"

namespace gridwright::sudoku {
namespace {

// For a grid with no pair, where three digits are the fewest to be hoped for.
int cell_with_fewest_digits(const Grid& grid) {
  int best = 0, fewest = 10;
  for (int cell = 0; cell < kCells && fewest > 3; cell++) {
    const int digits = __builtin_popcount(grid.cells[cell]);
    if (digits > 1 && digits < fewest) best = cell, fewest = digits;
  }
  return best;
}

// Pushes a copy of the grid with the cell's lowest digit, and leaves the grid with the others.
void split(Search& search, int lane, Grid& grid, int cell) {
  Grid& guess = *++search.top[lane];
  const Digits digits = grid.cells[cell];
  guess = grid;
  guess.cells[cell] = digits & -digits;
  grid.cells[cell] = digits & (digits - 1);
}

void branch(Search& search, LaneSet lanes, Vec choices) {
  for (; lanes; lanes &= lanes - 1) {
    const int lane = first_lane(lanes);
    Grid& grid = *search.top[lane];
    split(search, lane, grid,
          choices[lane] ? cell_of(choices[lane]) : cell_with_fewest_digits(grid));
  }
}

// After `branch`, splits both of its grids at the next best pair.
void branch_again(Search& search, LaneSet lanes, Vec taken, Unsolved& unsolved) {
  for (int lane = 0; lane < kLanes; lane++) unsolved.is_pair[cell_of(taken[lane])][lane] = 0;
  const Vec choices = choose_pairs(unsolved);
  for (lanes &= ~zero_lanes(choices); lanes; lanes &= lanes - 1) {
    const int lane = first_lane(lanes);
    Grid* const guess = search.top[lane];
    split(search, lane, guess[-1], cell_of(choices[lane]));
    split(search, lane, guess[0], cell_of(choices[lane]));
  }
}

void backtrack(Search& search, LaneSet lanes) {
  LaneSet exhausted = 0;
  for (; lanes; lanes &= lanes - 1) {
    const int lane = first_lane(lanes);
    const bool last = search.top[lane] == search.bottom[lane];
    search.top[lane] -= !last;
    exhausted |= LaneSet(last) << lane;
  }
  search.busy &= ~exhausted;
}

void record_solution(Search& search, int lane) {
  const Job& job = search.job;
  const size_t puzzle = search.puzzle[lane];
  const uint64_t found = ++job.counts[puzzle];
  if (found == 1 && job.solutions) {
    write_solution(*search.top[lane], job.solutions + kCells * puzzle);
  }
  if (search.list) {
    write_solution(*search.top[lane], search.list);
    search.list += kCells;
    search.list_room--;
  }
  if (found < job.limit) return;
  search.busy &= ~only(lane);
  if (search.started < job.size) return;  // no puzzle is shared yet
  for (int other = 0; other < kLanes; other++) {
    if (search.busy & only(other) && search.puzzle[other] == puzzle) search.busy &= ~only(other);
  }
}

Grid& occupy(Search& search, int lane, size_t puzzle) {
  search.busy |= only(lane);
  search.puzzle[lane] = puzzle;
  return *(search.top[lane] = search.bottom[lane] = search.stacks[lane]);
}

// An idle lane takes the next puzzle or, once there is none, the oldest branch of another lane.
void employ_idle_lanes(Search& search) {
  const Job& job = search.job;
  LaneSet idle = kEveryLane & ~search.busy;
  for (; idle && search.started < job.size; idle &= idle - 1) {
    const size_t puzzle = search.started++;
    Grid& grid = occupy(search, first_lane(idle), puzzle);
    job.counts[puzzle] = 0;
    if (job.grids) {
      grid = job.grids[puzzle];
    } else {
      read_clues(job.clues + job.stride * puzzle, grid);
    }
  }
  for (LaneSet givers = search.busy; idle && givers; givers &= givers - 1) {
    const int giver = first_lane(givers);
    for (; idle && search.bottom[giver] != search.top[giver]; idle &= idle - 1) {
      occupy(search, first_lane(idle), search.puzzle[giver]) = *search.bottom[giver]++;
    }
  }
}

void step(Search& search) {
  Cells cells;
  gather(search.top, cells);
  const LaneSet stalled = deduce(cells);
  const LaneSet viable = viable_lanes(cells);
  Unsolved unsolved;
  const LaneSet complete = count_unsolved(cells, unsolved);
  const Vec choices = choose_pairs(unsolved);
  scatter(cells, search.top);

  // A solution that reaches the limit frees the other lanes of its puzzle too.
  for (LaneSet solved = viable & complete; (solved &= search.busy); solved &= solved - 1) {
    record_solution(search, first_lane(solved));
  }
  const LaneSet open = search.busy & viable & ~complete;
  // While most lanes are idle, early and wide guesses cost nothing and put them to work.
  if (search.started == search.job.size && 4 * __builtin_popcount(open) <= kLanes) {
    branch(search, open, choices);
    if (open) branch_again(search, open, choices, unsolved);
  } else {
    branch(search, open & stalled, choices);
  }
  backtrack(search, search.busy & (complete | ~viable));
}

}  // namespace

namespace GW_SIMD {

void advance(Search& search, int steps) {
  for (; steps > 0 && (!search.list || search.list_room >= kMostLanes); steps--) {
    employ_idle_lanes(search);
    if (!search.busy) return;
    step(search);
  }
}

}  // namespace GW_SIMD
}  // namespace gridwright::sudoku
