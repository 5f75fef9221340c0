// All that the native code asks of the operating system and of the processor.
#pragma once

#include <cstddef>
#include <memory>

namespace gridwright::platform {

// What both the processor and the system support. Both are false on any processor but x86-64.
bool has_avx2();    // and the rest of x86-64-v3
bool has_avx512();  // x86-64-v4

// Zeroed memory straight from the system, or null if it has none.
std::shared_ptr<void> map_zeroed(size_t bytes);
// Asks for huge pages behind a part of such memory. Only Linux listens.
void prefer_huge_pages(void* start, size_t bytes);

}  // namespace gridwright::platform
