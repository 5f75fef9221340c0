#include "boggle/finder.h"

#include <algorithm>
#include <atomic>
#include <bit>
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
    return layout.places_of(symbol).size() * std::popcount(node.symbols);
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
      seen_on_(trie_.node_count() * sizeof board_number_) {
  for (int length = scoring_.min_length; length <= kLongestWord; ++length) {
    worth_[length] = {1, scoring_.points_by_length[length]};
  }
}

// Calls visit(word, length) for each path. The length is 0 for all but a word's first.
template <typename Visit>
void Finder::each_small_word(Visit visit) {
  uint16_t* const seen_on = seen_on_.as<uint16_t>();
  if (++board_number_ == 0) {
    std::fill_n(seen_on, trie_.node_count(), board_number_++);
  }
  const uint16_t board = board_number_;
  for (uint32_t word : std::span(frontier_->words, frontier_->word_count)) {
    visit(word, trie_.length(word) & -int{seen_on[word] != board});
    seen_on[word] = board;
  }
}

Score Finder::score(const Board& board, Stop& stop, int threads) {
  Score score;
  if (scoring_.letter_values.empty() && search_small(board)) {
    each_small_word([&](uint32_t, int length) {
      score.count += worth_[length].count;
      score.points += worth_[length].points;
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
    each_small_word([&](uint32_t word, int length) {
      if (length >= scoring_.min_length) finds_.push_back({word, 0});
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
  uint32_t long_tiles = 0;
  for (int cell = 0; cell < count; ++cell) {
    const Tile& tile = board.tile(cell);
    if (tile.first == kWildcard) return false;
    small_.tiles[cell] = &tile;
    small_.firsts[cell] = tile.first;
    long_tiles |= uint32_t{tile.symbol_count > 1} << cell;
  }
  small_.long_tiles = long_tiles;
  return GW_KERNEL(search_frontier)(trie_.nodes(), small_, *frontier_);
}

void Finder::search_large(const Board& board, FirstPlaces first_places, Stop& stop, int threads) {
  threads = std::clamp<int>(board.cells.size() / kCellsForAThread, 1, std::clamp(threads, 1, 16));
  while (sweeps_.size() < size_t(threads)) sweeps_.emplace_back(new Sweep);
  forget_finds();
  // Out of the finder meanwhile, so that an exception cannot leave marks behind.
  ZeroedMemory wanted = std::exchange(wanted_, {});
  if (wanted.size() == 0) {
    wanted = ZeroedMemory(trie_.node_count() * sizeof(Node));
    std::copy_n(trie_.nodes(), trie_.node_count(), wanted.as<Node>());
  }

  const Layout layout(board, board.cells.size() < kCellsForSharedLayout ? 1 : threads);
  const auto symbols = symbols_by_work(trie_, layout);
  std::atomic<size_t> next = 0;
  const auto work = [&](int thread) {
    std::vector<Find> finds;
    PrunedSearch pruned(trie_, layout, wanted.as<Node>(), *sweeps_[thread], first_places, finds,
                        stop);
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
  wanted_ = std::move(wanted);
  finds_.reserve(marked_.size());
  std::copy_if(marked_.begin(), marked_.end(), std::back_inserter(finds_),
               [&](Find find) { return trie_.length(find.word) >= scoring_.min_length; });
}

void Finder::forget_finds() {
  if (wanted_.size() == 0) return;
  Node* const wanted = wanted_.as<Node>();
  const Node* const whole = trie_.nodes();
  for (Find find : marked_) {
    for (uint32_t node = find.word; wanted[node].symbols != whole[node].symbols;) {
      wanted[node] = whole[node];
      node = trie_.parent(node);
    }
  }
  marked_.clear();
}

}  // namespace gridwright::boggle
