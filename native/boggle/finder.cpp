#include "boggle/finder.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <numeric>
#include <utility>

namespace gridwright::boggle {
namespace {

// Starting a thread takes about as long as searching a tenth of the first, or laying out a tenth of
// the second.
constexpr size_t kCellsForAThread = 2000;
constexpr size_t kCellsForSharedLayout = 250'000;
constexpr size_t kMostCellsInOneSweep = 225;
static_assert(kMostCellsInOneSweep < kCellsForAThread);

uint32_t neighbours_of(int cell, int rows, int columns) {
  const int row = cell / columns, column = cell % columns;
  uint32_t cells = 0;
  for (int r = std::max(row - 1, 0); r <= std::min(row + 1, rows - 1); ++r) {
    for (int c = std::max(column - 1, 0); c <= std::min(column + 1, columns - 1); ++c) {
      cells |= 1u << (r * columns + c);
    }
  }
  return cells & ~(1u << cell);
}

// The longest tasks go first, so that the threads end together.
std::array<uint8_t, kSymbols> symbols_by_work(const Trie& trie, const Layout& layout) {
  const auto work = [&](uint8_t symbol) {
    const Node node = trie.nodes()[child_of(trie.nodes()[kRoot], symbol)];
    return layout.places_of(symbol).size() * bits_in(node.symbols);
  };
  std::array<uint8_t, kSymbols> symbols;
  std::iota(symbols.begin(), symbols.end(), 0);
  std::sort(symbols.begin(), symbols.end(), [&](int a, int b) { return work(a) > work(b); });
  return symbols;
}

}  // namespace

Finder::Finder(Trie trie, ScoreTable scoring)
    : trie_(std::move(trie)),
      scoring_(std::move(scoring)),
      frontier_(new Frontier),
      seen_(trie_.node_count() / 64 + 1) {}

// Calls visit(word, counts) for each path, where `counts` is true once for each word long enough.
template <typename Visit>
void Finder::each_small_word(Visit visit) {
  const Frontier& frontier = *frontier_;
  const std::span words(frontier.words, frontier.word_count);
  uint64_t* const seen = seen_.data();
  for (uint32_t word : words) {
    const uint64_t before = seen[word / 64], bit = uint64_t{1} << word % 64;
    seen[word / 64] = before | bit;
    visit(word, !(before & bit) & (trie_.length(word) >= scoring_.min_length));
  }
  for (uint32_t word : words) seen[word / 64] = 0;
}

Score Finder::score(const Board& board, Stop& stop, int threads) {
  Score score;
  if (scoring_.letter_values.empty() && search_small(board)) {
    each_small_word([&](uint32_t word, bool counts) {
      score.count += counts;
      score.points += counts * scoring_.points_by_length[trie_.length(word)];
    });
    return score;
  }
  const FirstPlaces first_places =
      scoring_.depends_on_path(board) ? FirstPlaces::kClose : FirstPlaces::kRough;
  const std::span<const Find> finds = search(board, first_places, stop, threads);
  score.count = finds.size();
  for (int64_t points : points_of(finds, trie_, board, scoring_, stop)) score.points += points;
  return score;
}

std::span<const Find> Finder::find(const Board& board, Stop& stop, int threads) {
  return search(board, FirstPlaces::kClose, stop, threads);
}

std::span<const Find> Finder::search(const Board& board, FirstPlaces first_places, Stop& stop,
                                     int threads) {
  finds_.clear();
  if (search_small(board)) {
    each_small_word([&](uint32_t word, bool counts) {
      if (counts) finds_.push_back({word, 0});
    });
  } else {
    search_large(board, first_places, stop, threads);
  }
  return finds_;
}

bool Finder::search_small(const Board& board) {
  if (board.cells.size() > kMostSmallCells) return false;
  const int count = board.cells.size();
  if (count != small_.cell_count || board.columns != small_columns_) {
    small_.cell_count = count;
    small_columns_ = board.columns;
    for (int cell = 0; cell < count; ++cell) {
      small_.neighbours[cell] = neighbours_of(cell, board.rows, board.columns);
    }
  }
  for (int cell = 0; cell < count; ++cell) {
    small_.tiles[cell] = &board.tile(cell);
    if (small_.tiles[cell]->first == kWildcard) return false;
  }
  return GW_KERNEL(search_frontier)(trie_.nodes(), small_, *frontier_);
}

void Finder::search_large(const Board& board, FirstPlaces first_places, Stop& stop, int threads) {
  threads = std::clamp<int>(board.cells.size() / kCellsForAThread, 1, std::clamp(threads, 1, 16));
  while (sweeps_.size() < size_t(threads)) sweeps_.emplace_back(new Sweep);
  forget_finds();
  // Out of the finder meanwhile, so that an exception cannot leave marks behind.
  ZeroedMemory exhausted = std::exchange(exhausted_, {});
  if (exhausted.size() == 0) exhausted = ZeroedMemory(trie_.node_count() * sizeof(uint32_t));

  const Layout layout(board, board.cells.size() < kCellsForSharedLayout ? 1 : threads);
  const auto symbols = symbols_by_work(trie_, layout);
  std::atomic<size_t> next = 0;
  const auto work = [&](int thread) {
    std::vector<Find> finds;
    PrunedSearch pruned(trie_, layout, exhausted.as<uint32_t>(), *sweeps_[thread], first_places,
                        finds, stop);
    if (board.cells.size() <= kMostCellsInOneSweep && pruned.run_all_at_once()) return finds;
    for (size_t task; (task = next++) < symbols.size();) pruned.run(symbols[task]);
    return finds;
  };
  std::vector<std::future<std::vector<Find>>> helpers;
  for (int thread = 1; thread < threads; ++thread) {
    helpers.push_back(std::async(std::launch::async | std::launch::deferred, work, thread));
  }
  marked_ = work(0);
  for (auto& helper : helpers) {
    // Only this thread can notice Ctrl-C.
    while (helper.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) {
      stop.requested();
    }
    const std::vector<Find> finds = helper.get();
    marked_.insert(marked_.end(), finds.begin(), finds.end());
  }
  exhausted_ = std::move(exhausted);
  finds_.reserve(marked_.size());
  std::copy_if(marked_.begin(), marked_.end(), std::back_inserter(finds_),
               [&](Find find) { return trie_.length(find.word) >= scoring_.min_length; });
}

void Finder::forget_finds() {
  if (exhausted_.size() == 0) return;
  uint32_t* const exhausted = exhausted_.as<uint32_t>();
  for (Find find : marked_) {
    for (uint32_t node = find.word; exhausted[node]; node = trie_.parent(node)) exhausted[node] = 0;
  }
  marked_.clear();
}

}  // namespace gridwright::boggle
