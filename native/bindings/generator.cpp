// gridwright._native.generation: random grids, and puzzles dug out of them.
#include <nanobind/nanobind.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "bindings/require.h"
#include "bindings/without_gil.h"
#include "sudoku/generator/erasures.h"

namespace nb = nanobind;
using namespace nb::literals;

namespace gridwright {
namespace {

using generation::Cells;
using generation::Orbit;
using Box = std::pair<int, int>;

int size_of(Box box) {
  require(box.first > 0 && box.second > 0 && box.first <= generation::kLargestSize / box.second,
          "this box is out of range");
  return box.first * box.second;
}

Cells cells_of(const nb::bytes& bytes, int size, int least) {
  const auto* data = static_cast<const uint8_t*>(bytes.data());
  Cells cells(data, data + bytes.size());
  const auto is_digit = [&](int digit) { return digit >= least && digit <= size; };
  require(std::ssize(cells) == size * size && std::ranges::all_of(cells, is_digit),
          "these cells do not fit the box");
  return cells;
}

nb::bytes random_grid(Box box, uint64_t seed, double seconds) {
  size_of(box);
  Cells grid;
  without_gil(seconds, [&](Stop& stop) {
    grid = generation::random_grid(box.first, box.second, seed, stop);
  });
  return nb::bytes(grid.data(), grid.size());
}

nb::bytes dig(Box box, nb::bytes clues, nb::bytes solution, const std::vector<Orbit>& orbits,
              int64_t guesses, double seconds) {
  const int size = size_of(box);
  Cells left = cells_of(clues, size, 0);
  const Cells digits = cells_of(solution, size, 1);
  for (const Orbit& orbit : orbits) {
    for (int cell : orbit) require(cell >= 0 && cell < size * size, "a cell is off the grid");
  }
  without_gil(seconds, [&](Stop& stop) {
    generation::dig(box.first, box.second, left, digits, orbits, guesses, stop);
  });
  return nb::bytes(left.data(), left.size());
}

}  // namespace

void bind_generation(nb::module_ module) {
  module.def("random_grid", random_grid, "box"_a, "seed"_a, "seconds"_a);
  module.def("dig", dig, "box"_a, "clues"_a, "solution"_a, "orbits"_a, "guesses"_a, "seconds"_a);
}

}  // namespace gridwright
