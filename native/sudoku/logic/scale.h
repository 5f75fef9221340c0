// Solving as a person does: take the easiest step that applies, and start again.
#pragma once

#include <functional>
#include <vector>

#include "stop.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {

// One run of a finder. It offers no step below `least_rating`.
struct Rung {
  int least_rating;
  const Finder* finder;
  int order;
};

// The techniques that may be used, and the searches that find them, easiest first.
struct Repertoire {
  Names techniques;
  std::vector<Rung> rungs;
  // Sukaku Explainer's own way: the first search that finds a step wins, though a later one might
  // have an easier, and the last nests ever deeper. The board must have exactly one solution.
  bool is_the_scale;
};

enum class Ending { kSolved, kEnough, kStuck, kStopped };

// Passes each step and the board after it to `take`, which may fill in more, and returns whether
// it wants another step. No step is rated above `cap`.
Ending solve_by_logic(Board board, const Repertoire& repertoire, int cap, Stop& stop,
                      const std::function<bool(Step&&, Board&)>& take);

// The steps that apply now, easiest first, without any that another of its technique outdoes.
std::vector<Step> every_step(const Board& board, const Repertoire& repertoire, Stop& stop);

}  // namespace gridwright::logic
