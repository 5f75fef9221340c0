#include "boggle/pages.h"

#include <cstdint>
#include <cstdlib>
#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace gridwright::boggle {

Pages::Pages(size_t bytes) : size_(bytes) {
  constexpr size_t kHugePage = 2 << 20, kCacheLine = 64;
  const size_t alignment = bytes >= kHugePage / 2 ? kHugePage : kCacheLine;
  const size_t rounded = (bytes + alignment - 1) / alignment * alignment;
  owner_.reset(std::calloc(rounded + alignment, 1), std::free);
  if (!owner_) throw std::bad_alloc();
  start_ = static_cast<std::byte*>(owner_.get());
  start_ += -reinterpret_cast<uintptr_t>(start_) % alignment;
#if defined(MADV_HUGEPAGE)
  if (alignment == kHugePage) madvise(start_, rounded, MADV_HUGEPAGE);
#endif
}

}  // namespace gridwright::boggle
