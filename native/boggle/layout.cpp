#include "boggle/layout.h"

#include <algorithm>
#include <bit>
#include <future>
#include <numeric>

namespace gridwright::boggle {
namespace {

template <typename Item, typename Work>
void each_on_a_thread(std::vector<Item>& items, Work work) {
  std::vector<std::future<void>> helpers;
  for (size_t i = 1; i < items.size(); ++i) {
    helpers.push_back(
        std::async(std::launch::async | std::launch::deferred, work, std::ref(items[i])));
  }
  work(items.front());
  for (auto& helper : helpers) helper.get();
}

}  // namespace

struct Layout::Band {
  int first_row, end_row;
  std::vector<int> copies;                    // of each kind of tile
  std::array<uint32_t, kHole + 1> offsets{};  // where in each places_of(first) its own begin
};

Layout::Layout(const Board& board, int threads)
    : board_(&board),
      stride_(board.columns + 2),
      steps_{-stride_ - 1, -stride_, -stride_ + 1, -1, 1, stride_ - 1, stride_, stride_ + 1},
      first_at_(size_t(board.rows + 2) * stride_),
      pillar_at_(place_count() * sizeof(uint16_t)),
      tile_at_(place_count() * sizeof(uint16_t)),
      places_(board.cells.size() * sizeof(uint32_t)) {
  std::vector<Band> bands;
  for (int i = 0; i < threads; ++i) {
    bands.push_back({board.rows * i / threads, board.rows * (i + 1) / threads,
                     std::vector<int>(board.tiles.size())});
  }
  std::fill_n(first_at_.as<uint8_t>(), stride_, kHole);
  std::fill_n(first_at_.as<uint8_t>(place_count() - stride_), stride_, kHole);
  each_on_a_thread(bands, [this](Band& band) { copy_tiles(band); });
  take_stock(bands);
  each_on_a_thread(bands, [this](Band& band) { index_places(band); });
}

void Layout::copy_tiles(Band& band) {
  // Locals, because a store of a byte could alias any member.
  const int columns = board_->columns;
  const Tile* const tiles = board_->tiles.data();
  int* const copies = band.copies.data();
  for (int row = band.first_row; row < band.end_row; ++row) {
    const uint16_t* const kinds = board_->cells.data() + size_t(row) * columns;
    const size_t start = size_t(row + 1) * stride_ + 1;
    std::copy_n(kinds, columns, tile_at_.as<uint16_t>() + start);
    uint8_t* const firsts = first_at_.as<uint8_t>(start);
    firsts[-1] = firsts[columns] = kHole;
    for (int column = 0; column < columns; ++column) {
      const uint16_t kind = kinds[column];
      ++copies[kind];
      firsts[column] = tiles[kind].first;
    }
  }
}

void Layout::take_stock(std::vector<Band>& bands) {
  for (Band& band : bands) {
    std::copy_n(starts_.begin() + 1, band.offsets.size(), band.offsets.begin());
    for (size_t kind = 0; kind < band.copies.size(); ++kind) {
      const Tile& tile = board_->tiles[kind];
      starts_[tile.first + 1] += band.copies[kind];
      if (band.copies[kind] == 0 || tile.first >= kWildcard) continue;
      if (tile.symbol_count > 1) long_tile_symbols_ |= 1u << tile.first;
      most_letters_on_a_tile_ = std::max<int>(most_letters_on_a_tile_, tile.letter_count);
      for (Letter letter : std::span(tile.letters, tile.letter_count)) {
        supply_.resize(std::max<size_t>(supply_.size(), letter + 1));
        supply_[letter] += band.copies[kind];
      }
    }
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (Bonus bonus : board_->bonuses) {
    ++bonus_counts_.letter[bonus.letter];
    ++bonus_counts_.word[bonus.word];
  }
}

void Layout::index_places(const Band& band) {
  const uint8_t* const first_at = firsts();
  const size_t stride = stride_;
  const size_t begin = (band.first_row + 1) * stride, end = (band.end_row + 1) * stride;
  std::array<uint32_t*, kHole + 1> next;
  for (size_t first = 0; first < next.size(); ++first) {
    next[first] = places_.as<uint32_t>() + starts_[first] + band.offsets[first];
  }
  for (size_t row = begin; row < end; row += stride) {
    for (size_t place = row + 1; place < row + stride - 1; ++place)
      *next[first_at[place]]++ = place;
  }
  uint16_t* const pillar_at = pillar_at_.as<uint16_t>();
  for (size_t place = begin; place < end; ++place) {
    pillar_at[place + 1] =
        first_at[place - stride] | first_at[place] << 5 | first_at[place + stride] << 10;
  }
  for (uint32_t rest = long_tile_symbols_ | 1u << kWildcard; rest; rest &= rest - 1) {
    const int first = std::countr_zero(rest);
    const uint32_t* place = places_of(first).data() + band.offsets[first];
    for (; place != next[first]; ++place) pillar_at[*place + 1] |= 1 << 15;
  }
}

}  // namespace gridwright::boggle
