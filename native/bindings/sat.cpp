// gridwright._native.sat: src/gridwright/_native/sat.pyi describes the calls.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "bindings/require.h"
#include "bindings/without_gil.h"
#include "sudoku/engines/sat/simplifier.h"

namespace nb = nanobind;

namespace gridwright::sudoku {
namespace {

using Rows = Simplifier::Rows;
using Candidates = std::vector<Rows>;

void allow_digits(Simplifier& simplifier, int side, int row, int column,
                  const std::optional<Candidates>& candidates) {
  if (!candidates) {
    for (int digit = 1; digit <= side; digit++) simplifier.allow(row, column, digit);
    return;
  }
  int last = 0;
  for (int digit : candidates->at(row).at(column)) {
    require(std::exchange(last, digit) < digit && digit <= side, "candidates are rising digits");
    simplifier.allow(row, column, digit);
  }
}

std::optional<Simplifier> simplify(std::pair<int16_t, int16_t> box, const Rows& clues,
                                   const std::optional<Candidates>& candidates, size_t most_choices,
                                   double seconds) {
  const int side = box.first * box.second;
  require(box.first > 0 && std::cmp_equal(side, clues.size()), "the box does not fit the grid");
  for (const auto& row : clues) {
    require(row.size() == clues.size() && std::ranges::max(row) <= side, "this is not a grid");
  }
  Simplifier simplifier(box.first, box.second, clues);
  for (int row = 0; row < side; row++) {
    for (int column = 0; column < side; column++) {
      if (!clues[row][column]) allow_digits(simplifier, side, row, column, candidates);
    }
    if (simplifier.choices() > most_choices) return std::nullopt;
  }
  bool finished = false;
  without_gil(seconds, [&](Stop& stop) { finished = simplifier.simplify(stop); });
  if (!finished) return std::nullopt;
  return simplifier;
}

std::pair<std::vector<uint16_t>, std::vector<int>> read_model(const Simplifier& simplifier,
                                                              const std::vector<int>& model) {
  require(std::cmp_greater_equal(model.size(), simplifier.variables()), "the model is too short");
  std::vector<int> blocking_clause;
  std::vector<uint16_t> cells = simplifier.read(model, blocking_clause);
  return {std::move(cells), std::move(blocking_clause)};
}

}  // namespace
}  // namespace gridwright::sudoku

namespace gridwright {

void bind_sat(nb::module_ module) {
  using namespace sudoku;
  nb::class_<Simplifier>(module, "Simplified")
      .def_prop_ro("variables", &Simplifier::variables)
      .def_prop_ro("groups", &Simplifier::groups)
      .def("read", read_model);
  module.def("simplify", simplify, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
}

}  // namespace gridwright
