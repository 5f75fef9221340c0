#include "boggle/score_table.h"

#include <algorithm>
#include <functional>

namespace gridwright::boggle {
namespace {

// Word bonuses multiply, so a board full of them would overflow any integer.
constexpr int64_t kMostPoints = 1'000'000'000;

// Prices paths, and cuts off those that cannot beat the best so far.
class BonusFilter final : public Tracer::Filter {
 public:
  BonusFilter(const Letters& word, const ScoreTable& scoring, const Layout& layout)
      : word_(word), scoring_(scoring), layout_(layout) {}

  // What the path pays if its remaining letters land on the best bonus cells still free.
  int64_t most_points(std::span<const Tracer::Step> path) const {
    Layout::BonusCounts free = layout_.bonus_counts();
    int64_t sum = 0, factor = 1;
    for (const Tracer::Step& step : path) {
      const Bonus bonus = layout_.board().bonuses[layout_.cell(step.place)];
      for (int i = step.from; i < step.to; ++i) sum += bonus.letter * value(i);
      factor = std::min(factor * bonus.word, kMostPoints);
      --free.letter[bonus.letter];
      --free.word[bonus.word];
    }
    const size_t done = path.back().to, left = word_.size() - done;
    std::array<int, kLongestWord> values;
    for (size_t i = 0; i < left; ++i) values[i] = value(done + i);
    std::sort(values.begin(), values.begin() + left, std::greater());
    // One bonus cell may hold several letters.
    for (int& count : free.letter) count *= layout_.most_letters_on_a_tile();
    for (size_t i = 0; i < left; ++i) {
      sum += values[i] * take_highest(free.letter);
      factor = std::min(factor * take_highest(free.word), kMostPoints);
    }
    return std::min(sum * factor + scoring_.points_by_length[word_.size()], kMostPoints);
  }

  bool worth_extending(std::span<const Tracer::Step> path) override {
    return most_points(path) > best;
  }

  int64_t best = -1;

 private:
  static int take_highest(std::array<int, kHighestFactor + 1>& counts) {
    int factor = kHighestFactor;
    while (factor > 1 && counts[factor] <= 0) --factor;
    --counts[factor];
    return factor;
  }

  int value(int position) const { return scoring_.letter_value(word_[position]); }

  const Letters& word_;
  const ScoreTable& scoring_;
  const Layout& layout_;
};

}  // namespace

int64_t ScoreTable::points(const Letters& word) const {
  int64_t sum = points_by_length[word.size()];
  for (Letter letter : word) sum += letter_value(letter);
  return sum;
}

PaidPath best_path(const Letters& word, uint32_t first_place, const ScoreTable& scoring,
                   const Layout& layout, Tracer& tracer, Stop& stop) {
  tracer.begin(word, first_place);
  if (!scoring.depends_on_path(layout.board())) {
    return tracer.next(stop) ? PaidPath{scoring.points(word), tracer.places()} : PaidPath{};
  }
  PaidPath best;
  BonusFilter filter(word, scoring, layout);
  while (tracer.next(stop, &filter)) {
    const int64_t points = filter.most_points(tracer.path());
    if (points <= filter.best) continue;
    filter.best = points;
    best = {points, tracer.places()};
  }
  return best;
}

std::vector<int64_t> points_of(std::span<const Find> finds, const Trie& trie, const Board& board,
                               const ScoreTable& scoring, Stop& stop) {
  std::vector<int64_t> points(finds.size());
  const auto fill = [&](auto pay) {
    std::transform(finds.begin(), finds.end(), points.begin(), pay);
  };
  Letters word;
  if (scoring.letter_values.empty()) {
    fill([&](Find find) { return scoring.points_by_length[trie.length(find.word)]; });
  } else if (!scoring.depends_on_path(board)) {
    fill([&](Find find) {
      trie.letters(find.word, word);
      return scoring.points(word);
    });
  } else {
    const Layout layout(board);
    Tracer tracer(layout);
    fill([&](Find find) -> int64_t {
      if (stop.requested()) return 0;
      trie.letters(find.word, word);
      return best_path(word, find.first_place, scoring, layout, tracer, stop).points;
    });
  }
  return points;
}

}  // namespace gridwright::boggle
