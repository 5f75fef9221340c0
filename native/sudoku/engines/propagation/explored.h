// The parts of the tree that a search had finished with when it restarted.
//
// Each restart leaves the path from the root to where it was. Wherever the guesses of a path hold
// up to some step, a guess that was used up at that step is false. So no work is lost, and no
// solution is found twice.
#pragma once

#include <vector>

#include "sudoku/engines/propagation/branching.h"

namespace gridwright::propagation {

struct Step {
  Guess guess;
  // Whether all that follows from the guess has been searched, so that its opposite holds now.
  bool used_up;
};

using Path = std::vector<Step>;

class Explored {
 public:
  void add(Path path) { paths_.push_back(std::move(path)); }

  // Returns whether it took any candidates away.
  bool narrow(Mask* grid) const {
    Mask taken = 0;
    for (const Path& path : paths_) {
      for (const auto& [guess, used_up] : path) {
        Mask& candidates = grid[guess.cell];
        if (used_up) {
          taken |= candidates & guess.digit;
          candidates &= ~guess.digit;
        } else if (candidates & ~guess.digit) {
          break;
        }
      }
    }
    return taken != 0;
  }

 private:
  std::vector<Path> paths_;
};

}  // namespace gridwright::propagation
