// Zeroed memory straight from the system, in huge pages where it can be: a search jumps all over
// its tables, and small pages would cost a fault or a TLB miss at most jumps.
#pragma once

#include <cstddef>
#include <memory>

namespace gridwright::boggle {

class ZeroedMemory {
 public:
  ZeroedMemory() = default;
  explicit ZeroedMemory(size_t bytes);

  size_t size() const { return size_; }
  template <typename T>
  T* as(size_t offset = 0) const {
    return reinterpret_cast<T*>(start_ + offset);
  }

 private:
  std::shared_ptr<void> owner_;
  std::byte* start_ = nullptr;
  size_t size_ = 0;
};

}  // namespace gridwright::boggle
