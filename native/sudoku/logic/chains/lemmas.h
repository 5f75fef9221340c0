// What a dynamic chain calls on when it stalls: other techniques, used on the board as the chain
// has narrowed it. A chain of level n tries the first n kinds, and takes the first that helps:
//
//   1 pointing, claiming, pairs and X-wings    3 multiple chains    5 dynamic chains of level 1
//   2 plain chains                             4 dynamic chains     6 ... of level 2, and so on
//
// Few of the eliminations end up in a step, so each is proved only when asked for.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "stop.h"
#include "sudoku/logic/chains/link_graph.h"

namespace gridwright::logic {

struct Proof {
  std::shared_ptr<const Step> step;
  // The candidates that the step needs the outer chain to have ruled out.
  Candidates premises;
  int weight;
};

class Lemmas {
 public:
  Lemmas(const Board& outer, Board narrowed, int level, Stop& stop);

  const Candidates& eliminations() const { return eliminations_; }
  const Proof& proof(Candidate gone);

 private:
  void find_patterns();
  void find_chains();
  Step pattern_against(Candidate gone) const;
  void add_premises(const Step& step, Candidates& premises) const;

  const Board& outer_;
  const Board board_;
  Stop& stop_;
  int kind_ = 1;
  Candidates eliminations_;
  std::vector<Step> patterns_;
  std::optional<LinkGraph> graph_;
  std::map<std::pair<int, int>, Proof> proofs_;
};

}  // namespace gridwright::logic
