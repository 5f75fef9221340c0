#include "boggle/zeroed_memory.h"

#include <cstdint>
#include <cstdlib>
#include <new>

#include "platform.h"

namespace gridwright::boggle {

ZeroedMemory::ZeroedMemory(size_t bytes) : size_(bytes) {
  constexpr size_t kLargeBlock = 2 << 20, kCacheLine = 64;
  const bool is_large = bytes >= kLargeBlock / 8;
  const size_t alignment = is_large ? kLargeBlock : kCacheLine;
  const size_t rounded = (bytes + alignment - 1) / alignment * alignment;
  const size_t total = rounded + alignment;
  if (is_large) {
    owner_ = platform::map_zeroed(total);
  } else {
    owner_.reset(std::calloc(total, 1), std::free);
  }
  if (!owner_) throw std::bad_alloc();
  start_ = static_cast<std::byte*>(owner_.get());
  start_ += -reinterpret_cast<uintptr_t>(start_) % alignment;
  if (is_large) platform::prefer_huge_pages(start_, rounded);
}

}  // namespace gridwright::boggle
