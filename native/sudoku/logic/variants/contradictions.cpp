// A candidate that leads, by easy steps, to a dead end: see trial.h for the `consequences`.
#include <algorithm>
#include <bit>

#include "sudoku/logic/techniques.h"
#include "sudoku/logic/variants/innies.h"
#include "sudoku/logic/variants/trial.h"

namespace gridwright::logic {
namespace {

constexpr int kFewInnies = 3, kMostInnies = 5, kRoundsToJudge = 6;
// A short contradiction takes only easy looks at clues, and only a very long one uses many innies.
constexpr int kShort = 8, kLong = 32, kEasyLook = 36, kAnyLook = 60;

// 5.0 for up to two steps after the supposition, and 1.0 more each time that doubles, but under 10.
int rating_of(int length) {
  const int doublings = std::max<int>(1, std::bit_width(unsigned(length - 1)));
  return length > kLong ? 90 + 3 * (doublings - 5) : 40 + 10 * doublings;
}

void offer_refutation(Trial& trial, Candidate candidate, int longest, Search& search) {
  while (longest > 2 && rating_of(longest) > search.ceiling()) longest /= 2;
  if (!trial.follow({"", "supposition", 0, {candidate}}, longest - 1)) return;
  std::vector<Step> consequences = trial.shortest_refutation();
  const int length = consequences.size() - 1;
  if (length > longest || rating_of(length) > search.ceiling()) return;
  Step step{"contradiction", "dead end", rating_of(length), {}, {candidate}};
  // Of equally short ones, a player wants the one that gets somewhere.
  trial.follow(step, kRoundsToJudge);
  step.effort = length - 4 * trial.progress();
  step.consequences = std::move(consequences);
  search.offer(std::move(step));
}

}  // namespace

// `order` is the most steps after the supposition.
void find_contradictions(const Board& board, int order, Search& search) {
  Clues clues = board.setting().clues;
  std::ranges::copy(board.setting().innies->sums(board, order <= kLong ? kFewInnies : kMostInnies),
                    std::back_inserter(clues));
  std::erase_if(clues, [&](const auto& clue) {
    return clue->empty_cells(board) == 0 || !search.wants(clue->grade().technique.c_str());
  });
  Trial trial(board, clues, order <= kShort ? kEasyLook : kAnyLook, search.stop());
  for (int cell = 0; cell < board.layout().cell_count(); ++cell) {
    for (int digit : Each{board.digits(cell)}) {
      if (search.stop().requested()) return;
      offer_refutation(trial, {cell, digit}, order, search);
    }
  }
}

}  // namespace gridwright::logic
