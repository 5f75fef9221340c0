#include "boggle/pruned_search.h"

#include <algorithm>

namespace gridwright::boggle {
namespace {

// Enough states in one sweep to keep the processor busy, and few enough to stay in its cache.
constexpr size_t kStatesInSweep = 4096;
constexpr size_t kStatesBetweenStopChecks = 1 << 16;
constexpr size_t kStartsWorthPruningFor = 128;
constexpr size_t kMostFloodedStarts = 64;

}  // namespace

PrunedSearch::PrunedSearch(const Trie& trie, const Layout& layout, uint32_t* exhausted,
                           Sweep& queue, std::vector<Find>& finds, Stop& stop)
    : trie_(trie),
      layout_(layout),
      exhausted_(exhausted),
      queue_(queue),
      finds_(finds),
      stop_(stop),
      input_{trie.nodes(),
             exhausted,
             layout.firsts(),
             layout.kinds(),
             layout.board().tiles.data(),
             layout.steps().data(),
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

void PrunedSearch::sweep_from(std::span<const uint32_t> starts, uint8_t symbol,
                              uint32_t first_node) {
  // A large board may have a patch that floods the queue. If it has many, no sweep will do.
  size_t patience = std::min(kMostFloodedStarts, layout_.place_count() / 256);
  size_t batch = 32, states = 0;
  while (!starts.empty() && wanted(first_node)) {
    const size_t count = std::min(batch, starts.size());
    if (GW_KERNEL(sweep)(input_, symbol, starts.data(), count, queue_)) {
      keep_hits(starts.front(), starts.size() < count + kStartsWorthPruningFor);
      starts = starts.subspan(count);
      batch = std::clamp<size_t>(count * kStatesInSweep / (queue_.state_count + 1), 1, 2 * count);
    } else if (count > 1) {
      batch = 1;
    } else if (patience-- > 0) {
      trace_words_below(first_node, starts.front(), starts.front());
      starts = starts.subspan(1);
    } else {
      return trace_words_below(first_node, starts.front(), UINT32_MAX);
    }
    if ((states += queue_.state_count + count) > kStatesBetweenStopChecks) {
      if (stop_.requested()) return;
      states = 0;
    }
  }
}

void PrunedSearch::keep_hits(uint32_t first_place, bool nearly_done) {
  const size_t old = finds_.size();
  for (uint32_t state : std::span(queue_.hits, queue_.hit_count)) {
    const uint32_t word = queue_.node_of[state];
    if (exhausted_[word] & kWordEnds || crosses_itself(state)) continue;
    exhausted_[word] |= kWordEnds;
    finds_.push_back({word, first_place});
    trie_.prefetch_parent(word);
  }
  if (nearly_done) return;
  for (Find find : std::span(finds_).subspan(old)) prune(find.word);
}

bool PrunedSearch::crosses_itself(uint32_t state) const {
  std::array<uint32_t, kLongestWord> places;
  bool crosses = false;
  for (int length = 0;; state = queue_.states[state].parent) {
    const uint32_t place = queue_.states[state].place;
    for (int i = 0; i + kTrailSteps + 1 < length; ++i) crosses |= places[i] == place;
    places[length++] = place;
    if (queue_.states[state].parent == state) return crosses;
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
      exhausted_[node] |= kWordEnds;
      prune(node);
    }
  }
  for (uint32_t rest = wanted(node) & ~kWordEnds; rest; rest &= rest - 1) {
    trace_words_below(child_of(trie_.nodes()[node], __builtin_ctz(rest)), first_place, last_place);
  }
}

void PrunedSearch::prune(uint32_t word) {
  for (uint32_t node = word; !wanted(node) && trie_.parent(node) != kRoot;) {
    const uint32_t bit = 1u << trie_.symbol(node);
    node = trie_.parent(node);
    exhausted_[node] |= bit;
  }
}

}  // namespace gridwright::boggle
