// A board of any size, laid out for searching: a border of holes saves all tests for the edge.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "boggle/board.h"
#include "boggle/zeroed_memory.h"

namespace gridwright::boggle {

// A place is an index into the bordered grid; a cell is an index into the board.
class Layout {
 public:
  // How many cells have each factor.
  struct BonusCounts {
    std::array<int, kHighestFactor + 1> letter{}, word{};
  };

  // The board must outlive the layout. Each thread lays out a band of rows.
  explicit Layout(const Board& board, int threads = 1);

  const Board& board() const { return *board_; }
  size_t place_count() const { return first_at_.size(); }
  int stride() const { return stride_; }
  int row(uint32_t place) const { return place / stride_ - 1; }
  int column(uint32_t place) const { return place % stride_ - 1; }
  size_t cell(uint32_t place) const { return size_t(row(place)) * board_->columns + column(place); }
  // From a place to its neighbours, in reading order.
  const std::array<int, 8>& steps() const { return steps_; }

  // Tile::first for each place.
  const uint8_t* firsts() const { return first_at_.as<uint8_t>(); }
  // A pillar is the firsts of three places, from the top down, in five bits each. Its top bit is
  // set if the middle one is a wildcard or in long_tile_symbols(). The three pillars from
  // pillars()[place] on are the square around that place.
  const uint16_t* pillars() const { return pillar_at_.as<uint16_t>(); }
  // An index into Board::tiles for each place inside the border.
  const uint16_t* kinds() const { return tile_at_.as<uint16_t>(); }
  const Tile& tile(uint32_t place) const { return board_->tiles[kinds()[place]]; }
  // Every place but the holes, by Tile::first.
  std::span<const uint32_t> tiled_places() const {
    return {places_.as<uint32_t>(), starts_[kHole]};
  }
  // The places, in reading order, whose tile has this Tile::first.
  std::span<const uint32_t> places_of(uint8_t first) const {
    const uint32_t* places = places_.as<uint32_t>();
    return {places + starts_[first], places + starts_[first + 1]};
  }
  // How often a letter is printed on the board.
  int supply(Letter letter) const { return letter < supply_.size() ? supply_[letter] : 0; }
  // Bit s: some tile has several symbols, and begins with s.
  uint32_t long_tile_symbols() const { return long_tile_symbols_; }
  int most_letters_on_a_tile() const { return most_letters_on_a_tile_; }
  const BonusCounts& bonus_counts() const { return bonus_counts_; }

 private:
  struct Band;

  void copy_tiles(Band& band);
  void take_stock(std::vector<Band>& bands);
  void index_places(const Band& band);

  const Board* board_;
  int stride_;
  std::array<int, 8> steps_;
  ZeroedMemory first_at_, pillar_at_, tile_at_, places_;
  std::array<uint32_t, kHole + 2> starts_{};
  std::vector<int> supply_;
  uint32_t long_tile_symbols_ = 0;
  int most_letters_on_a_tile_ = 1;
  BonusCounts bonus_counts_;
};

}  // namespace gridwright::boggle
