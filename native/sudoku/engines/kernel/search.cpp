#include "sudoku/engines/kernel/search.h"

namespace gridwright::sudoku {
namespace {

constexpr int kStepsBetweenChecks = 256;

bool has_room(const Search& search) { return !search.list || search.list_room >= kMostLanes; }

}  // namespace

void begin(Search& search, const Job& job) {
  search.job = job;
  search.started = 0;
  search.busy = 0;
  search.list = nullptr;
  search.list_room = 0;
  for (int lane = 0; lane < kMostLanes; lane++) {
    search.top[lane] = search.bottom[lane] = search.stacks[lane];
    *search.top[lane] = Grid{};  // idle lanes are computed too
  }
}

bool finished(const Search& search) { return !search.busy && search.started == search.job.size; }

void run(Search& search, Stop& stop) {
  // The order of a list depends on the number of lanes, and must not depend on the processor.
  const auto advance = search.list ? baseline::advance : GW_KERNEL(advance);
  do {
    advance(search, kStepsBetweenChecks);
  } while (!finished(search) && has_room(search) && !stop.requested());
}

bool settled(const Search& search, size_t puzzle) {
  for (int lane = 0; lane < kMostLanes; lane++) {
    if (search.busy >> lane & 1 && search.puzzle[lane] == puzzle) return false;
  }
  return puzzle < search.started;
}

}  // namespace gridwright::sudoku
