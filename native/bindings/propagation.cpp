// gridwright._native.propagation: the engine for any rules and any side up to 25.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "bindings/require.h"
#include "bindings/without_gil.h"
#include "sudoku/engines/propagation/census.h"
#include "sudoku/engines/propagation/estimate.h"
#include "sudoku/engines/propagation/fixpoint.h"

namespace nb = nanobind;
using namespace nb::literals;

namespace gridwright {

void bind_constraints(nb::module_ module);

namespace {

using namespace propagation;

const Grid& checked(const Compilation& compilation, const Grid& grid) {
  const Network& network = compilation.quick();
  const auto fits = [&](Mask digits) { return digits <= digits_up_to(network.side); };
  require(std::ssize(grid) == network.cell_count && std::ranges::all_of(grid, fits),
          "these candidates do not fit the grid");
  return grid;
}

void compile(Compilation* self, int side, int box_height,
             const std::vector<const Constraints*>& parts) {
  require(side >= 1 && side <= kLargestSide, "the side is out of range");
  require(box_height == 0 || (box_height > 0 && side % box_height == 0), "the boxes do not fit");
  Constraints all = units_of(side, box_height);
  for (const Constraints* part : parts) {
    require(part && part->side == side, "these constraints are for another grid");
    all.append(*part);
  }
  nb::gil_scoped_release released;
  new (self) Compilation(std::move(all));
}

std::optional<Grid> narrowed(const Compilation& compilation, const Grid& candidates) {
  const Network& network = compilation.thorough();
  Grid grid = network.padded(checked(compilation, candidates));
  if (!Fixpoint(network).start(grid.data())) return std::nullopt;
  grid.resize(network.cell_count);
  return grid;
}

auto derived_sums(const Compilation& compilation) {
  std::vector<std::pair<std::vector<std::pair<Cell, int64_t>>, int64_t>> sums;
  for (const Sum& sum : compilation.thorough().derived_sums) {
    sums.push_back({{}, sum.total});
    for (const Term& term : sum.terms) sums.back().first.emplace_back(term.cell, term.weight);
  }
  return sums;
}

std::optional<std::pair<double, std::vector<double>>> estimate_count(const Compilation& compilation,
                                                                     const Grid& candidates,
                                                                     int width, uint64_t seed,
                                                                     double seconds) {
  require(width >= 1, "the width is out of range");
  checked(compilation, candidates);
  std::optional<Estimate> found;
  without_gil(seconds, [&](Stop& stop) {
    found = estimate(compilation.thorough(), candidates, width, seed, stop);
  });
  if (!found) return std::nullopt;
  return std::pair(found->solutions, std::move(found->by_digit));
}

void make_search(Search* self, const Compilation& compilation, const Grid& candidates,
                 const Grid& wanted) {
  if (!wanted.empty()) checked(compilation, wanted);
  new (self) Search(compilation, checked(compilation, candidates), wanted);
}

Census run(Search& self, uint64_t solutions, int64_t work, double seconds, uint64_t kept,
           bool by_digit) {
  Census census;
  without_gil(seconds, [&](Stop& stop) {
    census = take_census(self, {solutions, work, kept, by_digit}, stop);
  });
  return census;
}

}  // namespace

void bind_propagation(nb::module_ module) {
  bind_constraints(module);
  nb::class_<Compilation>(module, "Network")
      .def("__init__", compile, "side"_a, "box_height"_a, "parts"_a)
      .def_prop_ro("has_sums", &Compilation::has_sums)
      .def("narrowed", narrowed, "candidates"_a)
      .def("derived_sums", derived_sums)
      .def("estimate", estimate_count, "candidates"_a, "width"_a, "seed"_a, "seconds"_a);
  nb::class_<Census>(module, "Census")
      .def_ro("found", &Census::found)
      .def_ro("finished", &Census::finished)
      .def_ro("work", &Census::work)
      .def_ro("outlook", &Census::outlook)
      .def_ro("by_digit", &Census::by_digit)
      .def_prop_ro("grids", [](const Census& self) {
        return nb::bytes(self.grids.data(), self.grids.size());
      });
  nb::class_<Search>(module, "Search")
      .def("__init__", make_search, "network"_a, "candidates"_a, "wanted"_a = Grid(),
           nb::keep_alive<1, 2>())
      .def("run", run, "solutions"_a, "work"_a, "seconds"_a, "kept"_a = 0, "by_digit"_a = false)
      .def("split", &Search::split, nb::keep_alive<0, 1>());
}

}  // namespace gridwright
