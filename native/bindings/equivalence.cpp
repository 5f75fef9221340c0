// gridwright._native.equivalence: the canonical form of a 9x9.
#include <nanobind/nanobind.h>

#include <algorithm>

#include "sudoku/equivalence/canonical.h"

namespace nb = nanobind;

namespace gridwright {
namespace {

nb::bytes canonical_form(const nb::bytes& given) {
  equivalence::Cells cells;
  if (given.size() != cells.size()) throw nb::value_error("a grid has 81 cells");
  std::copy_n(given.c_str(), cells.size(), cells.begin());
  if (std::ranges::max(cells) > 9) throw nb::value_error("a cell holds a number from 0 to 9");
  cells = equivalence::canonical_form(cells);
  return nb::bytes(cells.data(), cells.size());
}

}  // namespace

void bind_equivalence(nb::module_ module) { module.def("canonical_form", canonical_form); }

}  // namespace gridwright
