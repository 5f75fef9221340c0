#include <nanobind/nanobind.h>

namespace gridwright {

void bind_logic(nanobind::module_) {}

}  // namespace gridwright
