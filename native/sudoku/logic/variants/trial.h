// What follows from one supposition, found round by round with the easy techniques, and cut down
// afterwards to the steps that its dead end needs.
#pragma once

#include <map>
#include <vector>

#include "sudoku/logic/search.h"
#include "sudoku/logic/variants/clue.h"

namespace gridwright::logic {

class Trial {
 public:
  // It looks at a clue only while that would be rated at most `hardest_look`.
  Trial(const Board& start, const Clues& clues, int hardest_look, Stop& stop);

  // Forgets any earlier supposition. Returns whether it comes to a dead end within so many rounds.
  bool follow(Step supposition, int rounds);

  // The supposition, the steps that matter, and last the dead end, which changes nothing.
  std::vector<Step> shortest_refutation() const;

  // How many candidates the supposition has removed.
  int progress() const;

 private:
  static constexpr int kNever = -1;

  struct Event {
    Step step;
    // It was found on the board as the events before this one left it.
    int round_start;
  };

  // By event, those of the candidates that it removed that matter.
  using Needs = std::map<int, Candidates>;

  void apply(Step step, int round_start);
  void find_dead_ends();
  void look_at_clues();
  std::vector<Step> next_steps();
  // Those in reach that have one of the cells, in their order.
  const std::vector<const Clue*>& clues_at(const CellSet& cells);

  int& remover(Candidate candidate) {
    return removers_[candidate.cell * start_.size() + candidate.digit];
  }
  int remover(Candidate candidate) const {
    return removers_[candidate.cell * start_.size() + candidate.digit];
  }
  Candidates premises(const Step& step, int before) const;
  void thin(const Step& step, const Needs& needs, Candidates& premises) const;
  std::vector<Step> refutation(const Step& dead_end) const;

  const Board& start_;
  const Clues& clues_;
  const int hardest_look_;
  Stop& stop_;
  Board board_;
  std::vector<Event> events_;
  std::vector<int> removers_;
  // The cells that the last round changed, and those that changed since singles last ran out.
  CellSet changed_, unsettled_;
  // By cell, a bit for each of its clues.
  std::vector<std::vector<Mask>> clues_by_cell_;
  std::vector<Mask> touched_;
  std::vector<const Clue*> due_;
  // What the clues that the last round changed come to.
  std::vector<std::pair<const Clue*, const Clue::Outcome*>> outcomes_;
  std::vector<Step> dead_ends_;
};

}  // namespace gridwright::logic
