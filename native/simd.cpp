#include "simd.h"

#include <initializer_list>

namespace gridwright {
namespace {

#if defined(GW_X86_KERNELS)
bool has_avx2() {
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
}

bool has_avx512() {
#if defined(GW_PORTABLE_AVX512)
  return true;
#else
  return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512vl");
#endif
}
#else
bool has_avx2() { return false; }
bool has_avx512() { return false; }
#endif

Simd active = has_avx512() ? Simd::kAvx512 : has_avx2() ? Simd::kAvx2 : Simd::kBaseline;

}  // namespace

Simd active_simd() { return active; }

const char* simd_name(Simd simd) {
  return simd == Simd::kAvx512 ? "avx512" : simd == Simd::kAvx2 ? "avx2" : "baseline";
}

bool runs_here(Simd simd) {
  return simd == Simd::kAvx512 ? has_avx512() : simd == Simd::kBaseline || has_avx2();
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
