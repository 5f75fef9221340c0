#include "boggle/tracer.h"

#include <algorithm>
#include <utility>

namespace gridwright::boggle {
namespace {

constexpr size_t kMovesBetweenStopChecks = 1 << 12;
constexpr size_t kMovesBeforeLookingAhead = 1 << 11;
constexpr int kImpossible = 255;

std::span<const uint32_t> from_place(std::span<const uint32_t> places, uint32_t first) {
  return {std::lower_bound(places.begin(), places.end(), first), places.end()};
}

}  // namespace

Tracer::Tracer(const Layout& layout) : layout_(layout), used_(layout.place_count()) {}

void Tracer::begin(const Letters& word, uint32_t first_place, uint32_t last_place) {
  while (depth_ > 0) pop();
  word_ = word;
  lettered_starts_ = wild_starts_ = {};
  last_place_ = last_place;
  start_to_retry_ = 0;
  moves_without_a_path_ = 0;
  costs_.clear();
  free_wildcards_ = std::min<size_t>(layout_.places_of(kWildcard).size(), kLongestWord);
  if (word.empty() || word.size() > kLongestWord || !letters_suffice()) return;
  for (size_t i = 0; i < word.size(); ++i) {
    if (word[i] >= kForeignLetter) return;
    uint8_t symbols[kMostSymbolsInLetter];
    write_symbols(word[i], symbols);
    first_symbol_[i] = symbols[0];
  }
  lettered_starts_ = from_place(layout_.places_of(first_symbol_[0]), first_place);
  wild_starts_ = from_place(layout_.places_of(kWildcard), first_place);
}

bool Tracer::next(Stop& stop, Filter* filter) {
  while (true) {
    if (++moves_ % kMovesBetweenStopChecks == 0 && stop.requested()) return false;
    if (++moves_without_a_path_ == 2 * layout_.place_count() && costs_.empty()) estimate_costs();
    while (depth_ > 0 && path_[depth_ - 1].moves == 0) pop();
    if (depth_ > 0) {
      if (!make_move()) continue;
    } else {
      uint32_t place = std::exchange(start_to_retry_, 0);
      const bool retrying = place != 0;
      if (!retrying && !take_start(place)) return false;
      if (!retrying && layout_.tile(place).may_stop_after) start_to_retry_ = place;
      moves_from_this_start_ = 0;
      if (!can_finish(place, 0) || !push(place, 0, retrying)) continue;
    }
    if (path_[depth_ - 1].to == word_.size()) {
      moves_without_a_path_ = moves_from_this_start_ = 0;
      return true;
    }
    if (filter && !filter->worth_extending(path())) {
      pop();
    } else if (moves_from_this_start_ > kMovesBeforeLookingAhead) {
      if (stop.requested()) return false;
      if (!rest_is_within_reach()) pop();
    }
  }
}

bool Tracer::make_move() {
  Step& last = path_[depth_ - 1];
  const int move = __builtin_ctz(last.moves);
  const uint32_t place = last.place + layout_.steps()[move / 2];
  const bool first_letter_only = move % 2;
  last.moves &= last.moves - 1;
  if (!first_letter_only && layout_.tile(place).may_stop_after) last.moves |= 2 << move;
  ++moves_from_this_start_;
  return push(place, last.to, first_letter_only);
}

uint16_t Tracer::moves_after(uint32_t place, size_t from) const {
  if (from == word_.size()) return 0;
  uint16_t moves = 0;
  for (int direction = 0; direction < 8; ++direction) {
    const uint32_t next = place + layout_.steps()[direction];
    const uint8_t first = layout_.firsts()[next];
    const bool fits = (first == first_symbol_[from]) | (first == kWildcard);
    const bool promising = can_finish(next, from);
    moves |= (fits & promising & !used_[next]) << 2 * direction;
  }
  return moves;
}

std::vector<uint32_t> Tracer::places() const {
  std::vector<uint32_t> places(depth_);
  for (size_t i = 0; i < depth_; ++i) places[i] = path_[i].place;
  return places;
}

bool Tracer::letters_suffice() {
  spare_wildcards_ = layout_.places_of(kWildcard).size();
  for (size_t i = 0; i < word_.size() && spare_wildcards_ >= 0; ++i) {
    twin_[i] = word_.find(word_[i]);
    if (twin_[i] == i) spare(i) = layout_.supply(word_[i]);
    spare_wildcards_ -= --spare(i) < 0;
  }
  return spare_wildcards_ >= 0;
}

bool Tracer::take_start(uint32_t& place) {
  const bool wild = lettered_starts_.empty() ||
                    (!wild_starts_.empty() && wild_starts_.front() < lettered_starts_.front());
  std::span<const uint32_t>& starts = wild ? wild_starts_ : lettered_starts_;
  if (starts.empty() || starts.front() > last_place_) return false;
  place = starts.front();
  starts = starts.subspan(1);
  return true;
}

// How many letters of the word the tile spells from this position: 0 if it does not fit.
int Tracer::letters_spelled(uint32_t place, int from, bool first_letter_only) const {
  const uint8_t first = layout_.firsts()[place];
  if (first == kWildcard) return !first_letter_only;
  if (first != first_symbol_[from]) return 0;
  const Tile& tile = layout_.tile(place);
  if (first_letter_only && !tile.may_stop_after) return 0;
  const size_t count = first_letter_only ? 1 : tile.letter_count;
  const bool fits = from + count <= word_.size() &&
                    std::equal(tile.letters, tile.letters + count, word_.begin() + from);
  return fits ? count : 0;
}

bool Tracer::push(uint32_t place, int from, bool first_letter_only) {
  const int count = letters_spelled(place, from, first_letter_only);
  if (count == 0) return false;
  if (layout_.firsts()[place] == kWildcard) {
    // A wildcard that stands in for a letter which the board has may be missed later.
    if (spare(from) >= 0 && spare_wildcards_ == 0) return false;
    spare_wildcards_ -= spare(from)++ >= 0;
    --free_wildcards_;
  }
  used_[place] = true;
  path_[depth_++] = {place, uint8_t(from), uint8_t(from + count), moves_after(place, from + count)};
  return true;
}

void Tracer::pop() {
  const Step& step = path_[--depth_];
  used_[step.place] = false;
  if (layout_.firsts()[step.place] != kWildcard) return;
  spare_wildcards_ += --spare(step.from) >= 0;
  ++free_wildcards_;
}

void Tracer::estimate_costs() {
  const size_t places = layout_.place_count();
  costs_.assign(word_.size() * places, kImpossible);
  for (int from = word_.size() - 1; from >= 0; --from) {
    for (uint8_t first : {first_symbol_[from], kWildcard}) {
      for (uint32_t place : layout_.places_of(first)) {
        int least = kImpossible;
        for (bool first_letter_only : {false, true}) {
          const size_t count = letters_spelled(place, from, first_letter_only), to = from + count;
          if (count == 0) continue;
          if (to == word_.size()) {
            least = 0;
            continue;
          }
          const uint8_t* const after = &costs_[to * places + place];
          for (int step : layout_.steps()) least = std::min<int>(least, after[step]);
        }
        costs_[from * places + place] = std::min(least + (first == kWildcard), kImpossible);
      }
    }
  }
}

bool Tracer::can_finish(uint32_t place, int from) const {
  return costs_.empty() || costs_[from * layout_.place_count() + place] <= free_wildcards_;
}

// Spells the rest of the word over the free tiles, letting them repeat. That must reach the end,
// and must touch enough tiles.
bool Tracer::rest_is_within_reach() {
  reached_.resize(layout_.place_count());
  const Step& last = path_[depth_ - 1];
  const size_t letters_left = word_.size() - last.to;
  size_t letters_touched = 0;
  bool finished = false;
  pending_.assign(1, {last.place, last.to});
  while (!pending_.empty() && !(finished && letters_touched >= letters_left)) {
    const auto [previous, from] = pending_.back();
    pending_.pop_back();
    for (int step : layout_.steps()) {
      const uint32_t place = previous + step;
      if (used_[place] || reached_[place] >> from & 1) continue;
      if (!can_finish(place, from)) continue;
      for (bool first_letter_only : {false, true}) {
        const size_t count = letters_spelled(place, from, first_letter_only);
        if (count == 0) continue;
        if (!reached_[place]) {
          reached_places_.push_back(place);
          letters_touched += layout_.tile(place).letter_count;
        }
        reached_[place] |= uint64_t{1} << from;
        if (from + count < word_.size()) pending_.emplace_back(place, from + count);
        finished |= from + count == word_.size();
      }
    }
  }
  for (uint32_t place : reached_places_) reached_[place] = 0;
  reached_places_.clear();
  return finished && letters_touched >= letters_left;
}

}  // namespace gridwright::boggle
