#include "boggle/annealer.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string_view>

namespace gridwright::boggle {
namespace {

// The odds of each choice that a step makes.
constexpr double kChangeOfTile = 0.55;  // or else two tiles trade places
constexpr double kTradeWithNeighbour = 0.6;
constexpr double kOneMoreMove = 0.1;

// The standard distributions differ between libraries, and a seed must give one result.
class Chance {
 public:
  explicit Chance(uint64_t seed) : bits_(seed) {}
  double fraction() { return (bits_() >> 11) * 0x1p-53; }
  size_t below(size_t count) { return bits_() % count; }

 private:
  std::mt19937_64 bits_;
};

// A cool walk tries the same few neighbours over and over, so their scores are remembered.
class Scorer {
 public:
  Scorer(const Game& game, uint64_t steps)
      : seat_(game), known_(std::bit_ceil(std::min(steps, kMostKnown))) {}

  Score score(const Board& board, Stop& stop) {
    const std::u16string_view cells(reinterpret_cast<const char16_t*>(board.cells.data()),
                                    board.cells.size());
    const size_t key = std::hash<std::u16string_view>()(cells);
    Known& known = known_[key & (known_.size() - 1)];
    if (known.key != key) known = {key, seat_.finder().score(board, stop)};
    return known.score;
  }

 private:
  static constexpr uint64_t kMostKnown = 1 << 16;
  struct Known {
    size_t key = 0;
    Score score;
  };

  Game::Seat seat_;
  std::vector<Known> known_;
};

// Keeps the avoided words, if there are any, off the board.
class Censor {
 public:
  explicit Censor(const Quest& quest)
      : board_{quest.rows, quest.columns, quest.avoided_tiles, {}, {}} {
    if (quest.avoided) seat_.emplace(*quest.avoided);
  }

  bool allows(const Board& board, Stop& stop) {
    if (!seat_) return true;
    board_.cells = board.cells;
    return seat_->finder().score(board_, stop).count == 0 && !stop.requested();
  }

 private:
  Board board_;
  std::optional<Game::Seat> seat_;
};

// A board that wanders among those of a quest.
class Walk {
 public:
  Walk(const Quest& quest, const Run& run, Chance& chance)
      : quest_(quest),
        chance_(chance),
        board_{quest.rows, quest.columns, quest.tiles, run.start, {}},
        is_open_(run.start.size()),
        dice_(quest.dice, quest.tiles.size()) {
    std::partial_sum(quest.weights.begin(), quest.weights.end(), std::back_inserter(odds_));
    for (uint32_t cell : quest.open_cells) is_open_[cell] = true;
    for (uint16_t tile : run.start) {
      if (!quest.dice.empty() && !dice_.add(tile)) {
        throw std::invalid_argument("the dice cannot show this board");
      }
    }
  }

  const Board& board() const { return board_; }

  // The board may stay as it is, as when two equal tiles trade places.
  void step() {
    before_ = board_.cells;
    turned_.clear();
    uint32_t cell = any_cell();
    do {
      if (chance_.fraction() < kChangeOfTile) {
        change(cell);
        cell = cell_beside(cell);
      } else {
        const uint32_t other =
            chance_.fraction() < kTradeWithNeighbour ? cell_beside(cell) : any_cell();
        std::swap(board_.cells[cell], board_.cells[other]);
        cell = other;
      }
    } while (chance_.fraction() < kOneMoreMove);
  }

  void step_back() {
    board_.cells.swap(before_);
    for (; !turned_.empty(); turned_.pop_back()) {
      dice_.replace(turned_.back().second, turned_.back().first);
    }
  }

 private:
  uint32_t any_cell() { return quest_.open_cells[chance_.below(quest_.open_cells.size())]; }

  // Any open cell, if a few tries find none that touches this one.
  uint32_t cell_beside(uint32_t cell) {
    for (int tries = 0; tries < 4; ++tries) {
      const int row = int(cell) / board_.columns + int(chance_.below(3)) - 1;
      const int column = int(cell) % board_.columns + int(chance_.below(3)) - 1;
      const bool inside = 0 <= row && row < board_.rows && 0 <= column && column < board_.columns;
      const uint32_t other = row * board_.columns + column;
      if (inside && is_open_[other] && other != cell) return other;
    }
    return any_cell();
  }

  void change(uint32_t cell) {
    const double draw = chance_.fraction() * odds_.back();
    const uint16_t tile = std::upper_bound(odds_.begin(), odds_.end() - 1, draw) - odds_.begin();
    if (!quest_.dice.empty()) {
      if (!dice_.replace(board_.cells[cell], tile)) return;
      turned_.emplace_back(board_.cells[cell], tile);
    }
    board_.cells[cell] = tile;
  }

  const Quest& quest_;
  Chance& chance_;
  Board board_;
  std::vector<bool> is_open_;
  std::vector<double> odds_;
  DiceAssignment dice_;
  std::vector<uint16_t> before_;
  std::vector<std::pair<uint16_t, uint16_t>> turned_;  // from, to
};

}  // namespace

void Annealer::run(const Run& run, Stop& stop) {
  const auto is_a_tile = [&](uint16_t tile) { return tile < quest_.tiles.size(); };
  if (run.start.size() != size_t(quest_.rows) * quest_.columns ||
      !std::all_of(run.start.begin(), run.start.end(), is_a_tile)) {
    throw std::invalid_argument("the start does not fit the quest");
  }
  Chance chance(run.seed);
  Walk walk(quest_, run, chance);
  Scorer scorer(game_, run.steps);
  Censor censor(quest_);
  const double cooling = std::pow(run.cold / run.hot, 1.0 / run.steps);
  double temperature = run.hot;
  int64_t current = -1, highest = -1;
  for (uint64_t step = 0; step < run.steps && !reached_target_; ++step, temperature *= cooling) {
    if (step > 0) walk.step();
    const Score score = scorer.score(walk.board(), stop);
    if (stop.requested()) return;  // the score may be partial
    steps_.fetch_add(1, std::memory_order_relaxed);
    const int64_t value = quest_.value_of(score);
    const bool is_taken = value >= current * std::pow(chance.fraction(), temperature);
    if (!is_taken || (step > 0 && !censor.allows(walk.board(), stop))) {
      walk.step_back();
      continue;
    }
    current = value;
    if (value > highest) {
      highest = value;
      offer({walk.board().cells, score, run.number});
    }
  }
}

std::optional<Annealer::Record> Annealer::best() const {
  const std::lock_guard lock(mutex_);
  return best_;
}

void Annealer::offer(Record record) {
  const std::lock_guard lock(mutex_);
  const int64_t value = quest_.value_of(record.score);
  const int64_t to_beat = best_ ? quest_.value_of(best_->score) : -1;
  if (value > to_beat || (value == to_beat && record.run < best_->run)) best_ = std::move(record);
  if (value >= quest_.target) reached_target_ = true;
}

}  // namespace gridwright::boggle
