// The native code trusts its arguments, so the bindings check them.
#pragma once

#include <nanobind/nanobind.h>

namespace gridwright {

// Raises ValueError unless the condition holds.
inline void require(bool condition, const char* complaint) {
  if (!condition) throw nanobind::value_error(complaint);
}

}  // namespace gridwright
