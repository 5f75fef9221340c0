// What a word pays. The tables come from Python's model/rules.py.
#pragma once

#include <array>
#include <vector>

#include "boggle/find.h"
#include "boggle/tracer.h"
#include "boggle/trie.h"
#include "stop.h"

namespace gridwright::boggle {

struct ScoreTable {
  bool depends_on_path(const Board& board) const {
    return !letter_values.empty() && !board.bonuses.empty();
  }
  int letter_value(Letter letter) const {
    return letter < letter_values.size() ? letter_values[letter] : 0;
  }
  // On a board without bonus cells.
  int64_t points(const Letters& word) const;

  int min_length = 1;
  std::array<int, kLongestWord + 1> points_by_length{};
  std::vector<int> letter_values;  // empty unless letters pay too
};

struct PaidPath {
  int64_t points = 0;
  std::vector<uint32_t> places;  // empty if the word is not on the board
};

// The first of the paths that pay most. No path may start before `first_place`.
PaidPath best_path(const Letters& word, uint32_t first_place, const ScoreTable& scoring,
                   const Layout& layout, Tracer& tracer, Stop& stop);

std::vector<int64_t> points_of(std::span<const Find> finds, const Trie& trie, const Board& board,
                               const ScoreTable& scoring, Stop& stop);

}  // namespace gridwright::boggle
