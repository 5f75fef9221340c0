// A word list with its scoring, for any number of threads.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "boggle/finder.h"
#include "boggle/line_reader.h"

namespace gridwright::boggle {

// The words on one board: longest first, then in alphabetical order.
struct Answer {
  std::vector<Find> finds;
  std::vector<int64_t> points;
};

struct ScoredLines {
  struct Declined {
    size_t line;    // from 0
    size_t offset;  // where its record belongs in `records`
  };
  std::string records;  // WORDS<TAB>POINTS for each line that was read
  std::vector<Declined> declined;
};

class Game {
 public:
  Game(Trie trie, ScoreTable scoring, LineFormat format);

  const Trie& trie() const { return trie_; }
  const ScoreTable& scoring() const { return scoring_; }

  // Each gives only part of its answer if `stop` was requested.
  Score score(const Board& board, Stop& stop, int threads = 1) const;
  Answer solve(const Board& board, Stop& stop, int threads = 1) const;
  ScoredLines score_lines(std::string_view text, Stop& stop) const;

  // A finder and a line reader, on loan to one thread.
  class Seat {
   public:
    explicit Seat(const Game& game);
    ~Seat();
    Finder& finder() { return tools_->finder; }
    // Empty for a line that LineReader declines.
    std::optional<Score> score_line(std::string_view line, Stop& stop);

   private:
    friend Game;
    struct Tools {
      Finder finder;
      LineReader reader;
    };
    const Game& game_;
    std::unique_ptr<Tools> tools_;
  };

 private:
  Trie trie_;
  ScoreTable scoring_;
  LineFormat format_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Seat::Tools>> idle_;
};

}  // namespace gridwright::boggle
