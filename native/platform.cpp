#include "platform.h"

#include <cstdint>
#include <cstdlib>

#if defined(__x86_64__)
#include <cpuid.h>
#endif
#if defined(__linux__) || defined(__APPLE__)
#include <sys/mman.h>
#endif

namespace gridwright::platform {
namespace {

struct Features {
  bool avx2 = false, avx512 = false;
};

#if defined(__x86_64__)
bool has_all(uint32_t bits, uint32_t wanted) { return (bits & wanted) == wanted; }

// __builtin_cpu_supports needs a runtime library that Clang does not link on Windows.
Features ask_processor() {
  unsigned a, b, c, d, basic, extended;
  if (!__get_cpuid(1, &a, &b, &basic, &d) || !has_all(basic, bit_OSXSAVE)) return {};
  if (!__get_cpuid(0x80000001, &a, &b, &extended, &d)) return {};
  if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) return {};
  // The system must also save the wide registers when it switches threads.
  constexpr uint32_t kSavesYmm = 0x06, kSavesZmm = 0xe6;
  uint32_t saved;
  asm("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
#if defined(__APPLE__)
  saved |= kSavesZmm;  // macOS starts to save them at their first use
#endif
  Features found;
  found.avx2 = has_all(saved, kSavesYmm) && has_all(b, bit_AVX2 | bit_BMI | bit_BMI2) &&
               has_all(basic, bit_AVX | bit_FMA | bit_F16C | bit_MOVBE | bit_POPCNT) &&
               has_all(extended, bit_LZCNT);
  found.avx512 =
      found.avx2 && has_all(saved, kSavesZmm) &&
      has_all(b, bit_AVX512F | bit_AVX512BW | bit_AVX512CD | bit_AVX512DQ | bit_AVX512VL);
  return found;
}
#else
Features ask_processor() { return {}; }
#endif

const Features& features() {
  static const Features found = ask_processor();
  return found;
}

}  // namespace

bool has_avx2() { return features().avx2; }
bool has_avx512() { return features().avx512; }

std::shared_ptr<void> map_zeroed(size_t bytes) {
#if defined(MAP_ANON)
  void* const start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (start == MAP_FAILED) return nullptr;
  return {start, [bytes](void* mapped) { munmap(mapped, bytes); }};
#else
  return {std::calloc(bytes, 1), std::free};
#endif
}

void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] size_t bytes) {
#if defined(MADV_HUGEPAGE)
  madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace gridwright::platform
