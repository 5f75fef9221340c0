// gridwright._native.boggle.Annealer.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "bindings/boggle_values.h"
#include "bindings/without_gil.h"
#include "boggle/annealer.h"

namespace nb = nanobind;

namespace gridwright {
namespace {

using namespace boggle;

template <typename Numbers>
bool all_below(const Numbers& numbers, size_t limit) {
  return std::all_of(numbers.begin(), numbers.end(), [&](size_t number) { return number < limit; });
}

std::vector<Tile> to_tiles(const std::vector<TileSpelling>& spellings) {
  std::vector<Tile> tiles;
  for (const TileSpelling& spelling : spellings) tiles.push_back(to_tile(spelling));
  return tiles;
}

void init_annealer(Annealer* self, const Game& game, std::pair<int, int> size,
                   const std::vector<TileSpelling>& spellings, std::vector<double> weights,
                   const std::vector<uint32_t>& fixed_cells, std::vector<Die> dice, bool by_words,
                   int64_t target, const Game* avoided,
                   const std::vector<TileSpelling>& avoided_spellings) {
  const auto [rows, columns] = size;
  const auto has_known_faces = [&](const Die& die) { return all_below(die, spellings.size()); };
  if (rows < 1 || columns < 1 || weights.empty() || weights.size() != spellings.size() ||
      fixed_cells.size() >= size_t(rows) * columns ||
      !all_below(fixed_cells, size_t(rows) * columns) ||
      (avoided && avoided_spellings.size() != spellings.size()) ||
      !std::all_of(dice.begin(), dice.end(), has_known_faces)) {
    throw nb::value_error("the cells, tiles and dice do not match");
  }
  std::vector<bool> is_fixed(size_t(rows) * columns);
  for (uint32_t cell : fixed_cells) is_fixed[cell] = true;
  std::vector<uint32_t> open_cells;
  for (uint32_t cell = 0; cell < is_fixed.size(); ++cell) {
    if (!is_fixed[cell]) open_cells.push_back(cell);
  }
  new (self)
      Annealer(game, {rows, columns, to_tiles(spellings), std::move(weights), std::move(open_cells),
                      std::move(dice), by_words, target, avoided, to_tiles(avoided_spellings)});
}

void run(Annealer& annealer, uint64_t number, uint64_t seed, uint64_t steps, double hot,
         double cold, std::vector<uint16_t> start, double seconds) {
  const Run plan{number, seed, steps, hot, cold, std::move(start)};
  without_gil(seconds, [&](Stop& stop) { annealer.run(plan, stop); });
}

std::optional<std::tuple<std::vector<uint16_t>, int64_t, int64_t>> best(const Annealer& annealer) {
  const auto record = annealer.best();
  if (!record) return {};
  return std::tuple(record->cells, record->score.count, record->score.points);
}

}  // namespace

void bind_boggle_annealer(nb::module_ module) {
  nb::class_<Annealer>(module, "Annealer")
      .def("__init__", init_annealer, nb::arg("game"), nb::arg("size"), nb::arg("tiles"),
           nb::arg("weights"), nb::arg("fixed_cells"), nb::arg("dice"), nb::arg("by_words"),
           nb::arg("target"), nb::arg("avoided").none(), nb::arg("avoided_tiles"),
           nb::keep_alive<1, 2>(), nb::keep_alive<1, 10>())
      .def("run", run)
      .def("best", best)
      .def_prop_ro("steps", &Annealer::steps)
      .def_prop_ro("reached_target", &Annealer::reached_target);
}

}  // namespace gridwright
