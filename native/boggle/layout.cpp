#include "boggle/layout.h"

#include <algorithm>
#include <numeric>

namespace gridwright::boggle {

Layout::Layout(const Board& board)
    : board_(&board),
      stride_(board.columns + 2),
      steps_{-stride_ - 1, -stride_, -stride_ + 1, -1, 1, stride_ - 1, stride_, stride_ + 1},
      first_at_(size_t(board.rows + 2) * stride_),
      pillar_at_(place_count() * sizeof(uint16_t)),
      tile_at_(place_count() * sizeof(uint16_t)),
      places_(board.cells.size() * sizeof(uint32_t)) {
  std::vector<int> copies(board.tiles.size());
  for (uint16_t kind : board.cells) ++copies[kind];
  for (size_t kind = 0; kind < copies.size(); ++kind) {
    const Tile& tile = board.tiles[kind];
    starts_[tile.first + 1] += copies[kind];
    if (copies[kind] == 0 || tile.first >= kWildcard) continue;
    if (tile.symbol_count > 1) long_tile_symbols_ |= 1u << tile.first;
    most_letters_on_a_tile_ = std::max<int>(most_letters_on_a_tile_, tile.letter_count);
    for (Letter letter : std::span(tile.letters, tile.letter_count)) {
      supply_.resize(std::max<size_t>(supply_.size(), letter + 1));
      supply_[letter] += copies[kind];
    }
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (Bonus bonus : board.bonuses) {
    ++bonus_counts_.letter[bonus.letter];
    ++bonus_counts_.word[bonus.word];
  }

  // Locals, because a store of a byte could alias any member.
  uint8_t* const first_at = first_at_.as<uint8_t>();
  uint32_t* const places = places_.as<uint32_t>();
  const Tile* const tiles = board.tiles.data();
  const uint16_t* kind = board.cells.data();
  auto next = starts_;
  std::fill_n(first_at, place_count(), kHole);
  for (int row = 1; row <= board.rows; ++row) {
    const uint32_t start = row * stride_ + 1, end = start + board.columns;
    std::copy_n(kind, board.columns, tile_at_.as<uint16_t>() + start);
    for (uint32_t place = start; place < end; ++place) {
      const uint8_t first = first_at[place] = tiles[*kind++].first;
      places[next[first]++] = place;
    }
  }
  uint16_t* const pillar_at = pillar_at_.as<uint16_t>();
  const size_t stride = stride_, last_row = (board.rows + 1) * stride;
  for (size_t place = stride; place < last_row; ++place) {
    pillar_at[place + 1] =
        first_at[place - stride] | first_at[place] << 5 | first_at[place + stride] << 10;
  }
}

}  // namespace gridwright::boggle
