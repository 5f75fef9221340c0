#include "boggle/dice_assignment.h"

#include <algorithm>

namespace gridwright::boggle {

DiceAssignment::DiceAssignment(const std::vector<Die>& dice, size_t kinds)
    : dice_with_(kinds), shown_(dice.size(), kSpare) {
  for (size_t die = 0; die < dice.size(); ++die) {
    for (uint16_t face : dice[die]) dice_with_[face].push_back(die);
  }
}

bool DiceAssignment::add(uint16_t tile) {
  tried_.assign(shown_.size(), false);
  return find_die(tile);
}

bool DiceAssignment::replace(uint16_t old_tile, uint16_t new_tile) {
  int& freed = *std::find(shown_.begin(), shown_.end(), old_tile);
  freed = kSpare;
  if (add(new_tile)) return true;
  freed = old_tile;
  return false;
}

// An augmenting path: a die in use will do if the tile that it shows can move to another.
bool DiceAssignment::find_die(uint16_t tile) {
  for (int die : dice_with_[tile]) {
    if (tried_[die]) continue;
    tried_[die] = true;
    if (shown_[die] == kSpare || find_die(shown_[die])) {
      shown_[die] = tile;
      return true;
    }
  }
  return false;
}

}  // namespace gridwright::boggle
