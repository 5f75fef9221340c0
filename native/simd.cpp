#include "simd.h"

#include <initializer_list>

#include "platform.h"

namespace gridwright {
namespace {

Simd active = runs_here(Simd::kAvx512) ? Simd::kAvx512
              : runs_here(Simd::kAvx2) ? Simd::kAvx2
                                       : Simd::kBaseline;

}  // namespace

Simd active_simd() { return active; }

const char* simd_name(Simd simd) {
  return simd == Simd::kAvx512 ? "avx512" : simd == Simd::kAvx2 ? "avx2" : "baseline";
}

bool runs_here(Simd simd) {
#if defined(GW_PORTABLE_AVX512)
  if (simd == Simd::kAvx512) return true;
#endif
#if defined(GW_X86_KERNELS)
  if (simd == Simd::kAvx512) return platform::has_avx512();
  if (simd == Simd::kAvx2) return platform::has_avx2();
#endif
  return simd == Simd::kBaseline;
}

bool force_simd(std::string_view name) {
  for (Simd simd : {Simd::kBaseline, Simd::kAvx2, Simd::kAvx512}) {
    if (name == simd_name(simd) && runs_here(simd)) {
      active = simd;
      return true;
    }
  }
  return false;
}

}  // namespace gridwright
