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
      grade_(std::move(grade)),
      is_whole_unit_(std::ssize(cells_) == size_ && !layout.shared_units(cells_).empty()) {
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

Mask Clue::keys(int index) const {
  return grade_.has_key_cell && index == 0 ? ~Mask{0} : grade_.key_digits;
}

std::span<const int> Clue::scope(const Board& board) const {
  std::span<const int> cells = cells_;
  if (grade_.has_key_cell) {
    return cells.first(
        std::min<std::size_t>(cells.size(), std::bit_width(board.possible(cells[0]))));
  }
  const auto lacks_keys = [&](int cell) { return !(board.possible(cell) & grade_.key_digits); };
  while (!cells.empty() && lacks_keys(cells.front())) cells = cells.subspan(1);
  while (!cells.empty() && lacks_keys(cells.back())) cells = cells.first(cells.size() - 1);
  return cells;
}

const Clue::Outcome& Clue::fillings(const Board& board) const {
  read_domains(board);
  return recall();
}

const Clue::Outcome& Clue::fillings_at_a_glance(const Board& board) const {
  if (grade_.glance == Glance::kDigits || grade_.glance == Glance::kKeys)
    return fillings_by(board, {});
  read_domains(board);
  if (grade_.glance == Glance::kRuleAlone) return recall(kMachine);
  std::ranges::transform(domains_, domains_.begin(), filled_in);
  return recall();
}

const Clue::Outcome& Clue::fillings_by(const Board& board, std::span<const int> exact) const {
  Mask pooled = 0;
  for (int cell : cells_) pooled |= board.digits(cell);
  read_domains(board);
  for (int index = 0; index < std::ssize(cells_); ++index) {
    if (!board.placed(cells_[index]) && std::ranges::count(exact, cells_[index]) == 0)
      domains_[index] |= pooled & ~keys(index);
  }
  return recall();
}

const Clue::Outcome& Clue::arrangements(const Board& board) const {
  read_domains(board);
  return recall(kPairings);
}

void Clue::read_domains(const Board& board) const {
  domains_.resize(cells_.size());
  for (std::size_t index = 0; index < cells_.size(); ++index)
    domains_[index] = board.possible(cells_[index]);
}

const Clue::Outcome& Clue::recall(Parts parts) const {
  if (outcomes_.size() == kMostOutcomesKept) {
    known_.clear();
    outcomes_.clear();
  }
  domains_.push_back(parts);
  const std::size_t number = known_.number(domains_);
  domains_.pop_back();
  if (number < outcomes_.size()) return outcomes_[number];
  const Machine* machine = parts == kPairings ? nullptr : machine_.get();
  return outcomes_.emplace_back(
      parts == kMachine ? outcome_of(machine, decltype(pairings_)(cells_.size()), domains_)
                        : outcome_of(machine, pairings_, domains_));
}

}  // namespace gridwright::logic
