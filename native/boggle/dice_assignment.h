// Which die shows each tile of a board.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridwright::boggle {

using Die = std::vector<uint16_t>;  // its faces, as kinds of tile

// Where a die lies does not matter, so tiles may trade places without a word to this class.
class DiceAssignment {
 public:
  DiceAssignment(const std::vector<Die>& dice, size_t kinds);

  // Gives one more tile a die, turning others if need be. False, with no change, if none is left.
  bool add(uint16_t tile);
  // Both tiles stay as they were if the dice cannot show the new one.
  bool replace(uint16_t old_tile, uint16_t new_tile);

 private:
  static constexpr int kSpare = -1;

  bool find_die(uint16_t tile);

  std::vector<std::vector<int>> dice_with_;  // for each kind of tile
  std::vector<int> shown_;                   // for each die, a kind of tile or kSpare
  std::vector<bool> tried_;
};

}  // namespace gridwright::boggle
