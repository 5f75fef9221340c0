#include "sudoku/logic/variants/clue.h"

#include <algorithm>

#include "sudoku/logic/variants/fillings.h"

namespace gridwright::logic {
namespace {

constexpr std::size_t kMostOutcomesKept = 8192;

Mask filled_in(Mask digits) { return (std::bit_floor(digits) << 1) - (digits & -digits); }

}  // namespace

Clue::Clue(const Layout& layout, std::vector<int> cells, std::unique_ptr<Machine> machine,
           std::vector<Pairing> pairings, Grade grade)
    : size_(layout.size()),
      cells_(std::move(cells)),
      machine_(std::move(machine)),
      pairings_(cells_.size()),
      grade_(std::move(grade)) {
  for (Pairing& pairing : pairings) pairings_[pairing.earlier].push_back(std::move(pairing));
  std::vector<Mask> others;
  for (int digit = 0; digit < layout.size(); ++digit) others.push_back(~bit(digit));
  for (int later = 0; later < std::ssize(cells_); ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      if (layout.sees(cells_[earlier], cells_[later]))
        pairings_[earlier].push_back({earlier, later, others});
    }
  }
}

int Clue::empty_cells(const Board& board) const {
  return std::ranges::count_if(cells_, [&](int cell) { return !board.placed(cell); });
}

const Clue::Outcome& Clue::fillings(std::span<const Mask> domains) const {
  domains_.assign(domains.begin(), domains.end());
  return recall();
}

const Clue::Outcome& Clue::fillings(const Board& board) const {
  domains_.clear();
  for (int cell : cells_) domains_.push_back(board.possible(cell));
  return recall();
}

const Clue::Outcome& Clue::fillings_at_a_glance(const Board& board) const {
  Mask pooled = 0;
  for (int cell : cells_) pooled |= board.digits(cell);
  domains_.clear();
  for (int cell : cells_) {
    const bool pools = grade_.glance == Glance::kDigits && !board.placed(cell);
    domains_.push_back(pools ? pooled : filled_in(board.possible(cell)));
  }
  return recall();
}

const Clue::Outcome& Clue::recall() const {
  if (outcomes_.size() == kMostOutcomesKept) {
    known_.clear();
    outcomes_.clear();
  }
  const std::size_t number = known_.number(domains_);
  if (number == outcomes_.size())
    outcomes_.push_back(outcome_of(machine_.get(), pairings_, domains_));
  return outcomes_[number];
}

}  // namespace gridwright::logic
