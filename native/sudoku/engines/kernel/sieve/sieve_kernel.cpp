// Depth-first search in every bit of a vector.
//
// Copying one lane's grid would take 729 moves, so a guess saves none. Each cell notes how many
// guesses were in force when it was solved. To backtrack, the cells of the last guess get all nine
// digits again, and the next round narrows them anew.
#include <memory>

#include "sudoku/engines/kernel/sieve/deduction.h"
#include "sudoku/engines/kernel/sieve/sieve.h"
#include "sudoku/engines/kernel/sieve/survey.h"
#include "sudoku/engines/kernel/sieve/transfer.h"

namespace gridwright::sudoku::sieve {
namespace {

constexpr int kDepthBits = 4;
constexpr int kTooDeep = (1 << kDepthBits) - 1;
constexpr uint64_t kMostStepsAPuzzle = 1000;  // on average; the hardest known puzzles take 170
constexpr uint64_t kStepsBetweenChecks = 32;
// Once the puzzles run out, fewer lanes than this do not repay a step.
constexpr int kFewestBusy = kLanes / 4;

// A stage costs much the same for one lane as for all, so lanes wait for company.
class Queue {
 public:
  bool is_due(Plane waiting) {
    steps_waited_ += count(waiting);
    if (steps_waited_ < kLanes / 8) return false;
    steps_waited_ = 0;
    return true;
  }

 private:
  int steps_waited_ = 0;
};

struct Guess {
  uint8_t cell, digit;
  Digits untried;
};

class Sieve {
 public:
  explicit Sieve(const Job& job) : job_(job) {}

  bool run(Stop& stop) {
    for (uint64_t steps = 1; started_ < job_.size || count(busy_) >= kFewestBusy; steps++) {
      if (started_ < job_.size && to_fill_.is_due(~busy_)) fill_idle_lanes();
      if (!step() || steps * kLanes > kMostStepsAPuzzle * started_) return false;
      if (steps % kStepsBetweenChecks == 0 && stop.requested()) break;
    }
    return true;
  }

 private:
  bool step() {
    narrow(grids_);
    narrow(grids_);
    close_full_triads(grids_);
    Planes open_before_round;
    __builtin_memcpy(open_before_round, grids_.open, sizeof(Planes));
    narrow(grids_);
    Survey found;
    survey(grids_, open_before_round, found);

    const Plane solved = busy_ & found.solved, stalled = busy_ & found.stalled;
    Plane at_an_end = busy_ & ~found.viable;
    if (count(solved & has_solution_)) return false;
    if (to_record_.is_due(solved)) {
      record_solutions(solved);
      at_an_end |= solved;
    }
    if (to_guess_.is_due(stalled) && !guess(stalled, found.fewest)) return false;
    backtrack(at_an_end);
    return true;
  }

  void fill_idle_lanes() {
    Transfer<const uint8_t> puzzles;
    for_each_lane(~busy_, [&](unsigned lane) {
      if (started_ == job_.size) return;
      puzzles.add(lane, job_.clues + job_.stride * started_);
      puzzle_[lane] = started_++;
    });
    read_clues(puzzles, grids_);
    for (auto& depth : cell_depths_) GW_FOR(bit, kDepthBits) depth[bit] &= ~puzzles.lanes;
    busy_ |= puzzles.lanes;
    has_solution_ &= ~puzzles.lanes;
  }

  void record_solutions(Plane lanes) {
    Transfer<uint8_t> solutions;
    for_each_lane(lanes, [&](unsigned lane) {
      solutions.add(lane, job_.solutions + kCells * puzzle_[lane]);
    });
    write_solutions(grids_, solutions);
    has_solution_ |= lanes;
  }

  // Leaves one cell in each lane with its lowest digit. Returns false if a lane is now too deep.
  [[gnu::noinline]] bool guess(Plane lanes, const Planes& fewest) {
    Choices choices;
    choose_cells(grids_.open, fewest, choices);
    bool too_deep = false;
    for_each_lane(lanes, [&](unsigned lane) {
      const uint8_t cell = choices.cell(lane);
      const unsigned digits = digits_of(grids_, cell, lane);
      Digits others = digits & (digits - 1);
      guesses_[lane][depths_[lane]++] = {cell, uint8_t(__builtin_ctz(digits)), others};
      too_deep |= depths_[lane] == kTooDeep;
      for (; others; others &= others - 1) flip(grids_.digits[__builtin_ctz(others)][cell], lane);
      flip(grids_.open[cell], lane);
    });
    return !too_deep;
  }

  // A cell's last digit is no longer a guess.
  void try_next_digit(unsigned lane) {
    Guess& last = guesses_[lane][depths_[lane] - 1];
    const int cell = last.cell, wrong = last.digit, next = __builtin_ctz(last.untried);
    last.digit = next;
    last.untried &= last.untried - 1;
    depths_[lane] -= !last.untried;
    flip(grids_.digits[wrong][cell], lane);
    flip(grids_.digits[next][cell], lane);
  }

  // Besides, gives the open cells of all lanes their lane's depth.
  [[gnu::noinline]] void backtrack(Plane lanes) {
    const LaneBytes before = depths_.transposed();
    Plane has_guess = {};
    GW_FOR(bit, kDepthBits) has_guess |= before.rows[bit];
    const Plane finished = lanes & ~has_guess, retrying = lanes & has_guess;
    for_each_lane(finished,
                  [&](unsigned lane) { job_.counts[puzzle_[lane]] = has(has_solution_, lane); });
    busy_ &= ~finished;
    for_each_lane(retrying, [&](unsigned lane) { try_next_digit(lane); });

    const LaneBytes after = depths_.transposed();
    for (int cell = 0; cell < kCells; cell++) {
      auto& depth = cell_depths_[cell];
      Plane undone = retrying;
      GW_FOR(bit, kDepthBits) undone &= ~(depth[bit] ^ before.rows[bit]);
      GW_FOR(digit, 9) grids_.digits[digit][cell] |= undone;
      const Plane open = grids_.open[cell] |= undone;
      GW_FOR(bit, kDepthBits) depth[bit] ^= (depth[bit] ^ after.rows[bit]) & open;
    }
  }

  Grids grids_ = {};
  Plane busy_ = {}, has_solution_ = {};
  LaneBytes depths_ = {};  // the guesses in force
  Plane cell_depths_[kCells][kDepthBits] = {};
  Guess guesses_[kLanes][kTooDeep];
  size_t puzzle_[kLanes];
  Queue to_fill_, to_record_, to_guess_;
  const Job job_;
  size_t started_ = 0;
};

}  // namespace
}  // namespace gridwright::sudoku::sieve

namespace gridwright::sudoku::GW_SIMD {

bool sift(const Job& job, Stop& stop) { return std::make_unique<sieve::Sieve>(job)->run(stop); }

}  // namespace gridwright::sudoku::GW_SIMD
