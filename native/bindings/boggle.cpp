#include <nanobind/nanobind.h>

namespace gridwright {

void bind_boggle(nanobind::module_) {}

}  // namespace gridwright
