// Numbers short keys in the order that they come. A standard map spends most of a search for
// fillings on allocating its entries.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace gridwright::logic {

class Numbering {
 public:
  using Key = std::span<const std::uint32_t>;

  int size() const { return starts_.size() - 1; }

  void clear() {
    words_.clear();
    starts_.resize(1);
    slots_.assign(kFewestSlots, kFree);
  }

  // A new key gets the number `size()`.
  int number(Key key) {
    if (2 * size() >= std::ssize(slots_)) grow();
    int& slot = slot_of(key);
    if (slot == kFree) {
      slot = size();
      words_.insert(words_.end(), key.begin(), key.end());
      starts_.push_back(words_.size());
    }
    return slot;
  }

 private:
  static constexpr int kFree = -1, kFewestSlots = 32;

  Key key_of(int number) const {
    return {words_.data() + starts_[number], words_.data() + starts_[number + 1]};
  }

  int& slot_of(Key key) {
    std::uint64_t hash = 0;
    for (std::uint32_t word : key) hash = (hash + word) * 0x9e3779b97f4a7c15;
    for (std::size_t index = hash >> 40;; ++index) {
      int& slot = slots_[index & (slots_.size() - 1)];
      if (slot == kFree || std::ranges::equal(key_of(slot), key, std::equal_to{})) return slot;
    }
  }

  void grow() {
    slots_.assign(4 * slots_.size(), kFree);
    for (int number = 0; number < size(); ++number) slot_of(key_of(number)) = number;
  }

  std::vector<std::uint32_t> words_;
  std::vector<int> starts_{0}, slots_ = std::vector<int>(kFewestSlots, kFree);
};

}  // namespace gridwright::logic
