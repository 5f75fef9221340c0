#include "sudoku/engines/kernel/batch.h"

#include <algorithm>
#include <vector>

#include "sudoku/engines/kernel/sieve/sieve.h"

namespace gridwright::sudoku {
namespace {

// Fewer puzzles would leave most of the sieve's lanes idle.
constexpr size_t kFewestToSift = 1024;

void search_all(const Job& job, Search& search, Stop& stop) {
  begin(search, job);
  run(search, stop);
  if (finished(search)) return;
  for (size_t i = 0; i < job.size; i++) {
    if (!settled(search, i)) job.counts[i] = kUnknown;
  }
}

// Searches the puzzles that the sieve left. Returns false if one of them has several solutions.
bool search_leftovers(const Job& job, Search& search, Stop& stop) {
  std::vector<size_t> places;
  std::vector<uint8_t> clues;
  for (size_t i = 0; i < job.size; i++) {
    if (job.counts[i] != kUnknown) continue;
    places.push_back(i);
    clues.insert(clues.end(), job.clues + job.stride * i, job.clues + job.stride * i + kCells);
  }
  std::vector<uint64_t> counts(places.size());
  std::vector<uint8_t> solutions(clues.size());
  search_all({.size = places.size(),
              .clues = clues.data(),
              .limit = 2,
              .counts = counts.data(),
              .solutions = solutions.data()},
             search, stop);
  for (size_t i = 0; i < places.size(); i++) {
    if (counts[i] == 2) return false;
    job.counts[places[i]] = counts[i];
    std::copy_n(&solutions[kCells * i], kCells, job.solutions + kCells * places[i]);
  }
  return true;
}

}  // namespace

void search_batch(const Job& job, Search& search, Stop& stop) {
  if (job.size >= kFewestToSift) {
    std::fill_n(job.counts, job.size, kUnknown);
    if (GW_KERNEL(sift)(job, stop) && search_leftovers(job, search, stop)) return;
  }
  // Which of several solutions the search finds first depends on the puzzles that share its lanes.
  // That solution is printed, so to keep it the same, the search takes the whole batch.
  search_all(job, search, stop);
}

}  // namespace gridwright::sudoku
