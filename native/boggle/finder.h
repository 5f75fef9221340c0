// Which words are on a board, and what they pay. This is where the kernel is chosen.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "boggle/frontier.h"
#include "boggle/pruned_search.h"
#include "boggle/score_table.h"

namespace gridwright::boggle {

struct Score {
  int64_t count = 0, points = 0;
};

// For one thread at a time. Keep it for many boards: it holds the memory that a search needs, so
// a board of up to 32 cells without wildcards or bonuses costs no allocation.
class Finder {
 public:
  Finder(Trie trie, ScoreTable scoring);

  // Both give only part of the answer if `stop` was requested. The finds are in no fixed order,
  // and last until the next call.
  Score score(const Board& board, Stop& stop, int threads = 1);
  std::span<const Find> find(const Board& board, Stop& stop, int threads = 1);

 private:
  std::span<const Find> search(const Board& board, FirstPlaces first_places, Stop& stop,
                               int threads);
  bool search_small(const Board& board);
  void search_large(const Board& board, FirstPlaces first_places, Stop& stop, int threads);
  template <typename Visit>
  void each_small_word(Visit visit);
  void forget_finds();

  Trie trie_;
  ScoreTable scoring_;
  std::vector<Find> finds_;

  SmallBoard small_{};
  int small_columns_ = 0;
  std::unique_ptr<Frontier> frontier_;
  ZeroedMemory seen_on_;  // for each node, the last `board_number_` that had its word
  uint16_t board_number_ = 0;
  std::array<Score, kLongestWord + 1> worth_;  // of a word, by its length

  std::vector<std::unique_ptr<Sweep>> sweeps_;
  ZeroedMemory wanted_;       // see PrunedSearch
  std::vector<Find> marked_;  // the finds that `wanted_` still lacks
};

}  // namespace gridwright::boggle
