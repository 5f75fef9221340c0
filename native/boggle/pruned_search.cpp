#include "boggle/pruned_search.h"

#include <algorithm>
#include <numeric>

namespace gridwright::boggle {
namespace {

// Short sweeps prune sooner, and long ones keep the lanes fuller, which suits the largest boards.
constexpr size_t kStatesInShortSweep = 8192, kStatesInLongSweep = 24576;
constexpr size_t kStatesBetweenStopChecks = 1 << 16;
constexpr size_t kStartsWorthPruningFor = 128;
constexpr size_t kStartsWorthTellingApart = 8;
constexpr size_t kMostFloodedStarts = 64;

}  // namespace

PrunedSearch::PrunedSearch(const Trie& trie, const Layout& layout, Node* wanted, Sweep& sweep,
                           FirstPlaces first_places, std::vector<Find>& finds, Stop& stop)
    : trie_(trie),
      layout_(layout),
      wanted_(wanted),
      sweep_(sweep),
      first_places_(first_places),
      finds_(finds),
      stop_(stop),
      input_{wanted,
             layout.firsts(),
             layout.pillars(),
             layout.kinds(),
             layout.board().tiles.data(),
             layout.place_count(),
             layout.stride(),
             layout.long_tile_symbols(),
             !layout.places_of(kWildcard).empty()} {}

void PrunedSearch::run(uint8_t symbol) {
  const uint32_t first_node = child_of(trie_.nodes()[kRoot], symbol);
  if (first_node == kRoot) return;
  const auto lettered = layout_.places_of(symbol), wild = layout_.places_of(kWildcard);
  if (wild.empty()) return sweep_from(lettered, symbol, first_node);
  std::vector<uint32_t> starts(lettered.size() + wild.size());
  std::merge(lettered.begin(), lettered.end(), wild.begin(), wild.end(), starts.begin());
  sweep_from(starts, symbol, first_node);
}

bool PrunedSearch::run_all_at_once() {
  const auto starts = layout_.tiled_places();
  if (!GW_KERNEL(sweep)(input_, kAllSymbols, starts.data(), starts.size(), sweep_)) return false;
  keep_hits(0);
  return true;
}

void PrunedSearch::sweep_from(std::span<const uint32_t> starts, uint8_t symbol,
                              uint32_t first_node) {
  // A large board may have a patch that floods the queue. If it has many, no sweep will do.
  size_t patience = std::min(kMostFloodedStarts, layout_.place_count() / 256);
  const size_t aim =
      std::clamp(layout_.place_count() / 32, kStatesInShortSweep, kStatesInLongSweep);
  size_t batch = 32, states = 0;
  while (!starts.empty() && wanted(first_node)) {
    const size_t count = std::min(batch, starts.size());
    if (GW_KERNEL(sweep)(input_, 1u << symbol, starts.data(), count, sweep_)) {
      const size_t old = finds_.size();
      if (first_places_ == FirstPlaces::kRough || count < kStartsWorthTellingApart) {
        keep_hits(starts.front());
      } else {
        keep_hits_by_start();
      }
      starts = starts.subspan(count);
      if (starts.size() >= kStartsWorthPruningFor) {
        for (Find find : std::span(finds_).subspan(old)) prune(find.word);
      }
      batch = std::clamp<size_t>(count * aim / (sweep_.state_count + 1), 1, 2 * count);
    } else if (count > 1) {
      batch = 1;
    } else if (patience-- > 0) {
      trace_words_below(first_node, starts.front(), starts.front());
      starts = starts.subspan(1);
    } else {
      return trace_words_below(first_node, starts.front(), UINT32_MAX);
    }
    if ((states += sweep_.state_count + count) > kStatesBetweenStopChecks) {
      if (stop_.requested()) return;
      states = 0;
    }
  }
}

void PrunedSearch::keep_hits(uint32_t first_place) {
  keep_new_words(sweep_.hit_count, [&](size_t i) { return Hit{sweep_.hits[i], first_place}; });
}

// A counting sort, so that each word is first met at its earliest start.
void PrunedSearch::keep_hits_by_start() {
  started_hits_.clear();
  uint32_t last_start = 0;
  for (uint32_t state : std::span(sweep_.hits, sweep_.hit_count)) {
    started_hits_.push_back({state, start_of(state)});
    last_start = std::max(last_start, started_hits_.back().start);
  }
  offsets_.assign(last_start + 1, 0);
  for (StartedHit hit : started_hits_) ++offsets_[hit.start];
  std::exclusive_scan(offsets_.begin(), offsets_.end(), offsets_.begin(), 0u);
  sorted_hits_.resize(started_hits_.size());
  for (StartedHit hit : started_hits_) {
    sorted_hits_[offsets_[hit.start]++] = {hit.state, sweep_.states.place[hit.start]};
  }
  keep_new_words(sorted_hits_.size(), [&](size_t i) { return sorted_hits_[i]; });
}

// Whether a word is new or long cannot be predicted, so the first loop has no branch.
template <typename HitAt>
void PrunedSearch::keep_new_words(size_t hit_count, HitAt hit_at) {
  size_t found = finds_.size(), long_count = 0;
  finds_.resize(found + hit_count);
  if (long_hits_.size() < hit_count) long_hits_.resize(hit_count);
  for (size_t i = 0; i < hit_count; ++i) {
    const Hit hit = hit_at(i);
    const uint32_t word = sweep_.states.node[hit.state], symbols = wanted(word);
    const bool is_short = trie_.length(word) <= kShortestLoop;
    finds_[found] = {word, hit.first_place};
    found += is_short & !!(symbols & kWordEnds);
    wanted_[word].symbols = symbols & ~(is_short * kWordEnds);
    long_hits_[long_count] = hit;
    long_count += !is_short;
    trie_.prefetch_parent(word);
  }
  for (Hit hit : std::span(long_hits_).first(long_count)) {
    const uint32_t word = sweep_.states.node[hit.state];
    if (!(wanted(word) & kWordEnds) || crosses_itself(hit.state)) continue;
    wanted_[word].symbols &= ~kWordEnds;
    finds_[found++] = {word, hit.first_place};
  }
  finds_.resize(found);
}

uint32_t PrunedSearch::start_of(uint32_t state) const {
  while (sweep_.states.parent[state] != state) state = sweep_.states.parent[state];
  return state;
}

bool PrunedSearch::crosses_itself(uint32_t state) const {
  std::array<uint32_t, kLongestWord> places;
  bool crosses = false;
  for (int length = 0;; state = sweep_.states.parent[state]) {
    const uint32_t place = sweep_.states.place[state];
    for (int i = 0; i + kShortestLoop <= length; ++i) crosses |= places[i] == place;
    places[length++] = place;
    if (sweep_.states.parent[state] == state) return crosses;
  }
}

void PrunedSearch::trace_words_below(uint32_t node, uint32_t first_place, uint32_t last_place) {
  if (!tracer_) tracer_.emplace(layout_);
  if (wanted(node) & kWordEnds) {
    if (stop_.requested()) return;
    trie_.letters(node, letters_);
    tracer_->begin(letters_, first_place, last_place);
    if (tracer_->next(stop_)) {
      finds_.push_back({node, tracer_->path().front().place});
      wanted_[node].symbols &= ~kWordEnds;
      prune(node);
    }
  }
  for (uint32_t rest = wanted(node) & ~kWordEnds; rest; rest &= rest - 1) {
    trace_words_below(child_of(trie_.nodes()[node], __builtin_ctz(rest)), first_place, last_place);
  }
}

void PrunedSearch::prune(uint32_t word) {
  for (uint32_t node = word; !wanted(node) && trie_.parent(node) != kRoot;) {
    Node& parent = wanted_[trie_.parent(node)];
    parent.symbols &= ~(1u << (node - parent.base));
    node = trie_.parent(node);
  }
}

}  // namespace gridwright::boggle
