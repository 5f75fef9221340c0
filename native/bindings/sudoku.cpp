#include <nanobind/nanobind.h>

namespace gridwright {

void bind_sudoku(nanobind::module_) {}

}  // namespace gridwright
