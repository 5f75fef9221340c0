// The choice of instruction set.
//
// A file named *_kernel.cpp is compiled once for each set, with GW_SIMD naming its namespace and
// GW_VECTOR_BYTES giving the width of a vector. The linker merges inline functions and templates
// that those builds share, which can hand AVX-512 code to a processor that lacks it. So a kernel
// keeps all but its entry points in an unnamed namespace, and takes its memory from the caller
// instead of using standard containers.
#pragma once

#include <string_view>

namespace gridwright {

enum class Simd { kBaseline, kAvx2, kAvx512 };

// The widest set that this processor runs, unless force_simd chose another.
Simd active_simd();
const char* simd_name(Simd simd);
bool runs_here(Simd simd);
// Returns false, and changes nothing, for an unknown name or a set that does not run here.
bool force_simd(std::string_view name);

}  // namespace gridwright

// GW_DECLARE_KERNEL(void solve(Batch&);) declares an entry point for every instruction set, and
// GW_KERNEL(solve) is the one in use.
#define GW_DECLARE_KERNEL(...) \
  namespace baseline {         \
  __VA_ARGS__                  \
  }                            \
  namespace avx2 {             \
  __VA_ARGS__                  \
  }                            \
  namespace avx512 {           \
  __VA_ARGS__                  \
  }

#if defined(GW_X86_KERNELS)
#define GW_KERNEL(name)                                                      \
  (::gridwright::active_simd() == ::gridwright::Simd::kAvx512 ? avx512::name \
   : ::gridwright::active_simd() == ::gridwright::Simd::kAvx2 ? avx2::name   \
                                                              : baseline::name)
#else
#define GW_KERNEL(name) (baseline::name)
#endif
