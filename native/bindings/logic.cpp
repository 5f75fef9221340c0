// gridwright._native.logic: steps as plain tuples, which sudoku/logic/engine.py turns into values.
#include <nanobind/nanobind.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstdint>

#include "bindings/without_gil.h"
#include "sudoku/logic/scale.h"

namespace nb = nanobind;

namespace gridwright {
namespace {

using namespace logic;
using Box = std::pair<int, int>;

Board board_of(Box box, const nb::bytes& cells, const std::vector<Mask>& marks) {
  const auto [height, width] = box;
  if (height < 1 || width < 1 || height > kLargestSize / width) throw nb::value_error("bad box");
  Board board(Layout::of(height, width));
  const std::size_t cell_count = board.layout().cell_count();
  if (cells.size() != cell_count || (!marks.empty() && marks.size() != cell_count)) {
    throw nb::value_error("the cells do not fit the box");
  }
  for (int cell = 0; cell < board.layout().cell_count(); ++cell) {
    const int digit = static_cast<const std::uint8_t*>(cells.data())[cell];
    if (digit > board.size()) throw nb::value_error("a digit is too large for the grid");
    if (digit) {
      board.place({cell, digit - 1});
    } else if (!marks.empty()) {
      for (int gone : Each{board.digits(cell) & ~marks[cell]}) board.remove({cell, gone});
    }
  }
  return board;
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
  return nb::make_tuple(
      step->technique, step->argument, step->rating, numbers_of(board, step->placements),
      numbers_of(board, step->eliminations), step->groups, step->digits, step->units, step->covers,
      numbers_of(board, step->escapes), chains, to_python(board, step->basis.get()));
}

nb::tuple steps(Box box, nb::bytes cells, std::vector<Mask> marks, std::size_t most,
                double seconds) {
  const Board board = board_of(box, cells, marks);
  std::vector<Step> found;
  Ending ending;
  without_gil(seconds, [&](Stop& stop) {
    ending = solve_by_logic(board, kNoCap, stop, [&](Step&& step) {
      found.push_back(std::move(step));
      return found.size() < most;
    });
  });
  nb::list converted;
  for (const Step& step : found) converted.append(to_python(board, &step));
  return nb::make_tuple(converted, ending == Ending::kStopped);
}

nb::tuple hardest(Box box, nb::bytes cells, std::vector<Mask> marks, int cap, double seconds) {
  const Board board = board_of(box, cells, marks);
  int rating = 0;
  const char* technique = "";
  Ending ending;
  without_gil(seconds, [&](Stop& stop) {
    ending = solve_by_logic(board, cap, stop, [&](Step&& step) {
      if (step.rating > rating) technique = step.technique;
      rating = std::max(rating, step.rating);
      return true;
    });
  });
  if (ending == Ending::kStopped) {
    PyErr_SetString(PyExc_TimeoutError, "the time ran out");
    throw nb::python_error();
  }
  return nb::make_tuple(rating, technique, ending == Ending::kSolved);
}

}  // namespace

void bind_logic(nb::module_ module) {
  module.attr("LARGEST_SIZE") = kLargestSize;
  module.attr("NO_CAP") = kNoCap;
  module.def("steps", steps);
  module.def("hardest", hardest);
}

}  // namespace gridwright
