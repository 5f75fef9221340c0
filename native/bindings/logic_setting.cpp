#include "bindings/logic_setting.h"

#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstdint>

#include "bindings/require.h"
#include "sudoku/logic/variants/innies.h"

namespace nb = nanobind;

namespace gridwright {
namespace {

using namespace logic;

void require_on_grid(const std::vector<int>& cells, int size) {
  for (int cell : cells) require(cell >= 0 && cell < size * size, "a cell is off the grid");
}

std::unique_ptr<Machine> machine_from(const std::string& kind, nb::handle data, std::size_t length,
                                      int size) {
  if (kind == "adder") {
    using States = std::vector<Machine::State>;
    auto [values, totals] = nb::cast<std::tuple<std::vector<States>, States>>(data);
    require(values.size() == length, "an adder needs values for each cell");
    for (const States& row : values) require(std::ssize(row) == size, "an adder lacks a value");
    return std::make_unique<Adder>(std::move(values), std::move(totals));
  }
  if (kind == "automaton") {
    auto layers = nb::cast<std::vector<std::vector<std::array<int, 3>>>>(data);
    require(layers.size() == length, "an automaton needs a layer for each cell");
    for (auto& layer : layers) {
      for (auto& [state, digit, next] : layer)
        require(--digit >= 0 && digit < size, "no such digit");
    }
    return std::make_unique<Automaton>(layers);
  }
  if (kind == "sets") return std::make_unique<SetPicker>(nb::cast<std::vector<Mask>>(data));
  if (kind == "counter") return std::make_unique<DigitCounter>(nb::cast<bool>(data));
  return nullptr;
}

}  // namespace

std::shared_ptr<Clue> clue_from(const Layout& layout, const nb::tuple& fields) {
  using Pairings = std::vector<std::tuple<int, int, std::vector<Mask>>>;
  auto [number, cells, kind, data, pairs, total, technique, rating, growth, glance, key_digits,
        has_key_cell] =
      nb::cast<std::tuple<int, std::vector<int>, std::string, nb::handle, Pairings,
                          std::optional<int>, std::string, int, int, int, Mask, bool>>(fields);
  require(!cells.empty(), "a clue needs a cell");
  require_on_grid(cells, layout.size());
  std::vector<Clue::Pairing> pairings;
  for (auto& [earlier, later, allowed] : pairs) {
    require(0 <= earlier && earlier < later && later < std::ssize(cells),
            "a pairing is off its clue");
    require(std::ssize(allowed) == layout.size(), "a pairing needs a set for each digit");
    pairings.push_back({earlier, later, std::move(allowed)});
  }
  auto clue = std::make_shared<Clue>(
      layout, cells, machine_from(kind, data, cells.size(), layout.size()), std::move(pairings),
      Clue::Grade{technique, rating, growth, Glance(glance), key_digits, has_key_cell});
  clue->origin.clues = {number};
  clue->total = total;
  return clue;
}

std::vector<Mask> digits_in_fillings(const Clue& clue, const std::vector<Mask>& domains) {
  require(domains.size() == clue.cells().size(), "a clue needs candidates for each cell");
  for (Mask digits : domains) require(digits < bit(clue.size()), "no such digit");
  return clue.fillings(domains).digits;
}

Layout layout_from(int size, const Groups& boxes, const Groups& extras, const Groups& rivals) {
  require(size >= 1 && size <= kLargestSize && std::ssize(boxes) <= size, "bad size");
  for (const Groups* groups : {&boxes, &extras, &rivals}) {
    for (const auto& group : *groups) {
      require_on_grid(group, size);
      require(groups == &rivals || (std::ssize(group) == size && CellSet(group).size() == size),
              "a unit needs a cell for each digit");
    }
  }
  return Layout(size, boxes, extras, rivals);
}

Start::Start(const nb::tuple& fields)
    : setting{nb::cast<const Layout&>(fields[0])}, board(setting) {
  const Layout& layout = setting.layout;
  setting.clues = nb::cast<Clues>(fields[1]);
  for (const auto& clue : setting.clues)
    require(clue->size() == layout.size(), "a clue is of another grid");
  setting.innies = std::make_shared<Innies>(layout, setting.clues);

  const auto cells = nb::cast<nb::bytes>(fields[2]);
  const auto marks = nb::cast<std::vector<Mask>>(fields[3]);
  const std::size_t cell_count = layout.cell_count();
  require(cells.size() == cell_count && (marks.empty() || marks.size() == cell_count),
          "the cells do not fit the grid");
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    const int digit = static_cast<const std::uint8_t*>(cells.data())[cell];
    require(digit <= board.size(), "a digit is too large for the grid");
    if (digit) {
      board.place({cell, digit - 1});
    } else if (!marks.empty()) {
      for (int gone : Each{board.digits(cell) & ~marks[cell]}) board.remove({cell, gone});
    }
  }

  setting.swappable = nb::cast<std::vector<Mask>>(fields[4]);
  if (setting.swappable.empty()) {
    for (int cell = 0; cell < layout.cell_count(); ++cell)
      setting.swappable.push_back(board.digits(cell));
  }
  require(setting.swappable.size() == cell_count, "the cells do not fit the grid");
}

}  // namespace gridwright
