#include "sudoku/generator/erasures.h"

#include <random>

namespace gridwright::generation {
namespace {

// A search that has gone astray early may take for ever, while a fresh one seldom does.
constexpr int kGuessesPerCellBeforeRestart = 2;

// A second solution would differ in some cell of the orbit, so they are freed one at a time.
bool remove_orbit(Search& search, Cells& clues, const Cells& solution, const Orbit& orbit,
                  int64_t guesses) {
  for (int cell : orbit) {
    clues[cell] = 0;
    if (search.find_other(clues, solution, cell, guesses) != Verdict::kNone) return false;
  }
  return true;
}

}  // namespace

Cells random_grid(int box_height, int box_width, uint64_t seed, Stop& stop) {
  std::mt19937_64 random(seed);
  Cells grid;
  do {
    Search search(box_height, box_width, stop);
    const int guesses = kGuessesPerCellBeforeRestart * search.cell_count();
    if (search.fill(random, guesses, grid) == Verdict::kFound) break;
  } while (!stop.requested());
  return grid;
}

void dig(int box_height, int box_width, Cells& clues, const Cells& solution,
         const std::vector<Orbit>& orbits, int64_t guesses, Stop& stop) {
  Search search(box_height, box_width, stop);
  Cells trial;
  for (const Orbit& orbit : orbits) {
    if (stop.requested()) return;
    trial = clues;
    if (remove_orbit(search, trial, solution, orbit, guesses)) clues.swap(trial);
  }
}

}  // namespace gridwright::generation
