// The paths of one word, one at a time and in reading order.
//
// It also decides the words on boards where the trie searches drown in paths, such as a board of
// one letter or of wildcards. So it counts letters before it starts, and once a search proves
// costly it looks ahead at each step.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "boggle/layout.h"
#include "stop.h"

namespace gridwright::boggle {

class Tracer {
 public:
  struct Step {
    uint32_t place;
    uint8_t from, to;  // the tile spells these letters of the word
    // Those yet to try. Bit 2d is direction d; bit 2d + 1 takes a Q there, that may be Qu, as Q.
    uint16_t moves;
  };
  // Lets a caller cut off a partial path.
  struct Filter {
    virtual bool worth_extending(std::span<const Step> path) = 0;

   protected:
    ~Filter() = default;
  };

  explicit Tracer(const Layout& layout);

  // Only paths that start from `first_place` to `last_place` will be given.
  void begin(const Letters& word, uint32_t first_place = 0, uint32_t last_place = UINT32_MAX);
  // False once there are no more paths, or when told to stop.
  bool next(Stop& stop, Filter* filter = nullptr);
  std::span<const Step> path() const { return {path_.data(), depth_}; }
  std::vector<uint32_t> places() const;

 private:
  bool letters_suffice();
  bool make_move();
  uint16_t moves_after(uint32_t place, size_t from) const;
  bool take_start(uint32_t& place);
  int letters_spelled(uint32_t place, int from, bool first_letter_only) const;
  bool push(uint32_t place, int from, bool first_letter_only);
  void pop();
  int& spare(int position) { return spare_[twin_[position]]; }
  void estimate_costs();
  bool can_finish(uint32_t place, int from) const;
  bool rest_is_within_reach();

  const Layout& layout_;
  Letters word_;
  std::array<uint8_t, kLongestWord> first_symbol_;
  std::array<Step, kLongestWord> path_;
  size_t depth_ = 0;
  std::vector<uint8_t> used_;

  std::span<const uint32_t> lettered_starts_, wild_starts_;
  uint32_t last_place_ = 0, start_to_retry_ = 0;

  // For each letter, at the position where it first occurs: copies on the board less copies needed.
  std::array<int, kLongestWord> spare_;
  std::array<uint8_t, kLongestWord> twin_;
  int spare_wildcards_ = 0, free_wildcards_ = 0;

  size_t moves_ = 0, moves_without_a_path_ = 0, moves_from_this_start_ = 0;
  // For each position and place: the fewest wildcards that spell the rest of the word from there,
  // if tiles may repeat. Empty until the search proves costly.
  std::vector<uint8_t> costs_;
  std::vector<uint64_t> reached_;
  std::vector<uint32_t> reached_places_;
  std::vector<std::pair<uint32_t, int>> pending_;
};

}  // namespace gridwright::boggle
