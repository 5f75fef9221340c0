// gridwright._native.propagation.Constraints: takes constraints from Python, and checks them.
#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "bindings/require.h"
#include "sudoku/engines/propagation/constraints.h"

namespace nb = nanobind;
using namespace nb::literals;

namespace gridwright {
namespace {

using namespace propagation;
using Place = std::pair<int, int>;
using Places = std::vector<Place>;

// No sum of a grid's terms can then overflow.
constexpr int64_t kLargestWeight = int64_t{1} << 47;
constexpr int64_t kLargestTotal = int64_t{1} << 56;

Cell cell_at(const Constraints& self, Place place) {
  const auto [row, column] = place;
  require(row >= 0 && row < self.side && column >= 0 && column < self.side,
          "a cell is off the grid");
  return row * self.side + column;
}

Cells cells_at(const Constraints& self, const Places& places) {
  Cells cells;
  std::vector<bool> seen(self.cell_count());
  for (Place place : places) {
    cells.push_back(cell_at(self, place));
    require(!seen[cells.back()], "a cell comes twice");
    seen[cells.back()] = true;
  }
  return cells;
}

Mask checked(const Constraints& self, Mask digits) {
  require(digits <= digits_up_to(self.side), "a digit is out of range");
  return digits;
}

void add_different(Constraints& self, const Places& places) {
  self.all_different.push_back(cells_at(self, places));
}

void add_sum(Constraints& self, const Places& places, int64_t total,
             const std::vector<int64_t>& weights) {
  require(weights.empty() || weights.size() == places.size(), "each cell needs a weight");
  require(total >= -kLargestTotal && total <= kLargestTotal, "a total is out of range");
  std::vector<Term> terms;
  for (Cell cell : cells_at(self, places)) {
    const int64_t weight = weights.empty() ? 1 : weights[terms.size()];
    require(weight >= -kLargestWeight && weight <= kLargestWeight, "a weight is out of range");
    terms.push_back({cell, weight});
  }
  self.sums.push_back(sum_of(std::move(terms), total));
}

void add_pair(Constraints& self, const Places& places, const std::vector<Mask>& allowed) {
  require(places.size() == 2 && std::ssize(allowed) == self.side, "this is not a pair");
  const Cells cells = cells_at(self, places);
  Pair pair{cells[0], cells[1], {}};
  for (int i = 0; i < self.side; ++i) pair.allowed[i] = checked(self, allowed[i]);
  self.pairs.push_back(pair);
}

void add_sets(Constraints& self, const Places& places, const std::vector<Mask>& sets) {
  for (Mask set : sets) {
    require(count_of(checked(self, set)) == std::ssize(places), "a set does not fit its cells");
  }
  if (sets.empty()) {
    self.tallies.emplace_back();
  } else if (!places.empty()) {
    self.digit_sets.push_back({cells_at(self, places), sets});
  }
}

void add_tally(Constraints& self, const std::vector<std::pair<Place, Mask>>& facts,
               const std::vector<int>& counts) {
  Tally tally{{}, counts};
  for (const auto& [place, digits] : facts) {
    tally.facts.push_back({cell_at(self, place), checked(self, digits)});
  }
  self.tallies.push_back(std::move(tally));
}

void add_distinct_count(Constraints& self, Place counter, const Places& counted) {
  self.distinct_counts.push_back({cell_at(self, counter), cells_at(self, counted)});
}

void add_automaton(Constraints& self, const Places& places,
                   const std::vector<std::vector<std::array<int, 3>>>& layers) {
  require(layers.size() == places.size(), "each cell needs a layer");
  Automaton automaton{cells_at(self, places), {}};
  for (const auto& layer : layers) {
    auto& moves = automaton.layers.emplace_back();
    for (const auto [state, digit, next_state] : layer) {
      require(digit >= 1 && digit <= self.side, "a digit is out of range");
      require(state >= 0 && next_state >= 0 && std::max(state, next_state) < std::ssize(layer),
              "a state is out of range");
      moves.push_back({state, digit, next_state});
    }
  }
  self.automata.push_back(std::move(automaton));
}

}  // namespace

void bind_constraints(nb::module_ module) {
  module.attr("LARGEST_SIDE") = kLargestSide;
  nb::class_<Constraints>(module, "Constraints")
      .def(
          "__init__",
          [](Constraints* self, int side) {
            require(side >= 1 && side <= kLargestSide, "the side is out of range");
            new (self) Constraints();
            self->side = side;
          },
          "side"_a)
      .def_ro("side", &Constraints::side)
      .def("add_all_different", add_different, "cells"_a)
      .def("add_sum", add_sum, "cells"_a, "total"_a, "weights"_a)
      .def("add_pair", add_pair, "cells"_a, "allowed"_a)
      .def("add_digit_sets", add_sets, "cells"_a, "sets"_a)
      .def("add_tally", add_tally, "facts"_a, "counts"_a)
      .def("add_distinct_count", add_distinct_count, "counter"_a, "counted"_a)
      .def("add_automaton", add_automaton, "cells"_a, "layers"_a);
}

}  // namespace gridwright
