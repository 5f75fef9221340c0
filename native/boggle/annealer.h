// Simulated annealing towards a high-scoring board. Python's annealer.py plans the runs.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <vector>

#include "boggle/dice_assignment.h"
#include "boggle/game.h"

namespace gridwright::boggle {

// The boards to search among, and what to look for.
struct Quest {
  int64_t value_of(Score score) const { return by_words ? score.count : score.points; }

  int rows = 0, columns = 0;
  std::vector<Tile> tiles;
  std::vector<double> weights;       // how often to try each kind of tile
  std::vector<uint32_t> open_cells;  // the rest stay as they start
  std::vector<Die> dice;             // none for free letters
  bool by_words = false;
  int64_t target = 0;               // the search ends at this value
  const Game* avoided = nullptr;    // no step may put one of its words on the board
  std::vector<Tile> avoided_tiles;  // the same tiles, in that game's letters
};

// At temperature t, a step that divides the value by exp(t) is taken one time in e.
struct Run {
  uint64_t number = 0, seed = 0, steps = 0;
  double hot = 0, cold = 0;
  std::vector<uint16_t> start;
};

// Any number of threads may make runs at once. Of equal boards the earliest run's is kept, so the
// result does not depend on their timing.
class Annealer {
 public:
  struct Record {
    std::vector<uint16_t> cells;
    Score score;
    uint64_t run = 0;
  };

  Annealer(const Game& game, Quest quest) : game_(game), quest_(std::move(quest)) {}

  // Throws std::invalid_argument if the start is not one of the quest's boards.
  void run(const Run& run, Stop& stop);

  std::optional<Record> best() const;
  uint64_t steps() const { return steps_; }
  bool reached_target() const { return reached_target_; }

 private:
  void offer(Record record);

  const Game& game_;
  const Quest quest_;
  mutable std::mutex mutex_;
  std::optional<Record> best_;
  std::atomic<uint64_t> steps_ = 0;
  std::atomic<bool> reached_target_ = false;
};

}  // namespace gridwright::boggle
