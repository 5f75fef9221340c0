// gridwright._native.logic: steps as plain tuples, which sudoku/logic/engine.py turns into values.
#include <nanobind/nanobind.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "bindings/logic_setting.h"
#include "bindings/without_gil.h"
#include "sudoku/logic/scale.h"
#include "sudoku/logic/singles.h"

namespace nb = nanobind;

namespace gridwright {
namespace {

using namespace logic;
using Rungs = std::vector<std::tuple<int, std::string, int>>;

Repertoire repertoire_from(const std::vector<std::string>& techniques, const Rungs& rungs,
                           bool is_the_scale) {
  if (is_the_scale && rungs.empty()) throw nb::value_error("a scale needs a rung");
  Repertoire repertoire{{techniques.begin(), techniques.end()}, {}, is_the_scale};
  for (const auto& [least_rating, name, order] : rungs) {
    const Finder* finder = std::ranges::find(kFinders, name, &Finder::name);
    if (finder == std::end(kFinders)) throw nb::value_error("no such finder");
    repertoire.rungs.push_back({least_rating, finder, order});
  }
  return repertoire;
}

int number_of(const Board& board, Candidate candidate) {
  return candidate.cell * board.size() + candidate.digit;
}

nb::list numbers_of(const Board& board, const Candidates& candidates) {
  nb::list numbers;
  for (Candidate candidate : candidates) numbers.append(number_of(board, candidate));
  return numbers;
}

nb::object to_python(const Board& board, const Step* step) {
  if (!step) return nb::none();
  nb::list chains;
  for (const Chain& chain : step->chains) {
    nb::list nodes;
    for (const Inference& node : chain) {
      nodes.append(nb::make_tuple(number_of(board, node.candidate), node.holds, int(node.reason),
                                  node.unit, node.causes, to_python(board, node.step.get())));
    }
    chains.append(nodes);
  }
  nb::list path, consequences;
  for (const auto& [from, to, unit, set] : step->path) {
    path.append(nb::make_tuple(from.digit, from.cells, to.digit, to.cells, unit, set));
  }
  for (const Step& next : step->consequences) consequences.append(to_python(board, &next));
  return nb::make_tuple(
      step->technique, step->argument, step->rating, numbers_of(board, step->placements),
      numbers_of(board, step->eliminations), step->groups, step->digits, step->units, step->covers,
      numbers_of(board, step->escapes), chains, to_python(board, step->basis.get()), path,
      step->clues, step->weights, consequences);
}

nb::tuple reported(const Board& board, const std::vector<Step>& steps, bool timed_out) {
  nb::list converted;
  for (const Step& step : steps) converted.append(to_python(board, &step));
  return nb::make_tuple(converted, timed_out);
}

nb::tuple steps(nb::tuple fields, const Repertoire& repertoire, std::size_t most, double seconds) {
  const Start start(fields);
  std::vector<Step> found;
  Ending ending;
  without_gil(seconds, [&](Stop& stop) {
    ending = solve_by_logic(start.board, repertoire, kNoCap, stop, [&](Step&& step, Board&) {
      found.push_back(std::move(step));
      return found.size() < most;
    });
  });
  return reported(start.board, found, ending == Ending::kStopped);
}

nb::tuple all_steps(nb::tuple fields, const Repertoire& repertoire, double seconds) {
  const Start start(fields);
  std::vector<Step> found;
  bool timed_out;
  without_gil(seconds, [&](Stop& stop) {
    found = every_step(start.board, repertoire, stop);
    timed_out = stop.requested();
  });
  return reported(start.board, found, timed_out);
}

nb::tuple hardest(nb::tuple fields, const Repertoire& repertoire, int cap, double seconds) {
  const Start start(fields);
  int rating = 0, pearl = 0, diamond = 0;
  const char* technique = "";
  std::vector<int> placed;
  Ending ending;
  without_gil(seconds, [&](Stop& stop) {
    ending = solve_by_logic(start.board, repertoire, cap, stop, [&](Step&& step, Board& board) {
      if (step.rating > rating) technique = step.technique;
      rating = std::max(rating, step.rating);
      if (!diamond) diamond = rating;
      if (!pearl && !step.placements.empty()) pearl = rating;
      for (const auto& placement : step.placements) placed.push_back(placement.cell);
      if (pearl && repertoire.is_the_scale) place_hidden_singles(board, rating, placed);
      return true;
    });
  });
  if (ending == Ending::kStopped) {
    PyErr_SetString(PyExc_TimeoutError, "the time ran out");
    throw nb::python_error();
  }
  if (ending == Ending::kSolved) placed.clear();
  return nb::make_tuple(rating, technique, ending == Ending::kSolved, pearl, diamond, placed);
}

}  // namespace

void bind_logic(nb::module_ module) {
  module.attr("LARGEST_SIZE") = kLargestSize;
  module.attr("NO_CAP") = kNoCap;
  nb::class_<Layout>(module, "Layout").def(nb::new_(&layout_from));
  nb::class_<Clue>(module, "Clue").def(nb::new_(&clue_from)).def("digits", digits_in_fillings);
  nb::class_<Repertoire>(module, "Repertoire").def(nb::new_(&repertoire_from));
  module.def("steps", steps);
  module.def("all_steps", all_steps);
  module.def("hardest", hardest);
}

}  // namespace gridwright
