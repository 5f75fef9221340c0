#include "boggle/zeroed_memory.h"

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
#include <new>

namespace gridwright::boggle {

ZeroedMemory::ZeroedMemory(size_t bytes) : size_(bytes) {
  constexpr size_t kLargeBlock = 2 << 20, kCacheLine = 64;
  const bool is_large = bytes >= kLargeBlock / 8;
  const size_t alignment = is_large ? kLargeBlock : kCacheLine;
  const size_t rounded = (bytes + alignment - 1) / alignment * alignment;
  const size_t total = rounded + alignment;
  if (is_large) {
    void* const mapped =
        mmap(nullptr, total, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (mapped != MAP_FAILED) owner_.reset(mapped, [total](void* start) { munmap(start, total); });
  } else {
    owner_.reset(std::calloc(total, 1), std::free);
  }
  if (!owner_) throw std::bad_alloc();
  start_ = static_cast<std::byte*>(owner_.get());
  start_ += -reinterpret_cast<uintptr_t>(start_) % alignment;
#if defined(MADV_HUGEPAGE)
  if (is_large) madvise(start_, rounded, MADV_HUGEPAGE);
#endif
}

}  // namespace gridwright::boggle
