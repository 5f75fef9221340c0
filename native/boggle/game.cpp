#include "boggle/game.h"

#include <algorithm>
#include <charconv>
#include <exception>
#include <numeric>

namespace gridwright::boggle {
namespace {

constexpr size_t kBytesBetweenStopChecks = 1 << 10;

void append_record(std::string& records, Score score) {
  char record[48];
  char* end = std::to_chars(record, record + 20, score.count).ptr;
  *end++ = '\t';
  end = std::to_chars(end, end + 20, score.points).ptr;
  *end++ = '\n';
  records.append(record, end);
}

// A radix sort on (length, alphabetical place): a large board has too many words for comparing.
std::vector<Find> in_answer_order(std::span<const Find> finds, const Trie& trie) {
  struct Keyed {
    uint64_t key;
    Find find;
  };
  std::vector<Keyed> keyed(finds.size()), spare(finds.size());
  std::transform(finds.begin(), finds.end(), keyed.begin(), [&](Find find) {
    const uint64_t shortness = kLongestWord - trie.length(find.word);
    return Keyed{shortness << 32 | trie.alphabetical_place(find.word), find};
  });
  for (int shift = 0; shift < 40; shift += 8) {
    std::array<uint32_t, 256> starts{};
    for (const Keyed& item : keyed) ++starts[item.key >> shift & 255];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0u);
    for (const Keyed& item : keyed) spare[starts[item.key >> shift & 255]++] = item;
    keyed.swap(spare);
  }
  std::vector<Find> ordered(finds.size());
  std::transform(keyed.begin(), keyed.end(), ordered.begin(), [](Keyed item) { return item.find; });
  return ordered;
}

}  // namespace

Game::Game(Trie trie, ScoreTable scoring, LineFormat format)
    : trie_(std::move(trie)), scoring_(std::move(scoring)), format_(std::move(format)) {}

Score Game::score(const Board& board, Stop& stop, int threads) const {
  return Seat(*this).finder().score(board, stop, threads);
}

Answer Game::solve(const Board& board, Stop& stop, int threads) const {
  Answer answer;
  answer.finds = in_answer_order(Seat(*this).finder().find(board, stop, threads), trie_);
  answer.points = points_of(answer.finds, trie_, board, scoring_, stop);
  return answer;
}

ScoredLines Game::score_lines(std::string_view text, Stop& stop) const {
  Seat seat(*this);
  ScoredLines scored;
  for (size_t number = 0, unchecked = 0; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (const std::optional<Score> score = seat.score_line(line, stop)) {
      append_record(scored.records, *score);
    } else {
      scored.declined.push_back({number, scored.records.size()});
    }
    if ((unchecked += line.size()) > kBytesBetweenStopChecks) {
      if (stop.requested()) break;
      unchecked = 0;
    }
  }
  return scored;
}

Game::Seat::Seat(const Game& game) : game_(game) {
  const std::lock_guard lock(game.mutex_);
  if (game.idle_.empty()) {
    tools_.reset(new Tools{Finder(game.trie_, game.scoring_), LineReader(game.format_)});
  } else {
    tools_ = std::move(game.idle_.back());
    game.idle_.pop_back();
  }
}

Game::Seat::~Seat() {
  if (std::uncaught_exceptions() > 0) return;  // the finder may be halfway through a board
  const std::lock_guard lock(game_.mutex_);
  game_.idle_.push_back(std::move(tools_));
}

std::optional<Score> Game::Seat::score_line(std::string_view line, Stop& stop) {
  const Board* board = tools_->reader.read(line);
  if (!board) return {};
  return finder().score(*board, stop);
}

}  // namespace gridwright::boggle
