// gridwright._native.sudoku: the 9x9 kernel. src/gridwright/_native/sudoku.pyi describes the calls.
#include <nanobind/nanobind.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "bindings/require.h"
#include "bindings/without_gil.h"
#include "sudoku/engines/kernel/arrays.h"
#include "sudoku/engines/kernel/batch.h"
#include "sudoku/engines/kernel/generation.h"
#include "sudoku/engines/kernel/plain_lines.h"
#include "sudoku/engines/kernel/records.h"
#include "sudoku/engines/kernel/search.h"

namespace nb = nanobind;

namespace gridwright::sudoku {
namespace {

// Allocating a Search takes longer than most puzzles, so each thread keeps its last one.
class Workspace {
 public:
  Workspace() : search_(spare_ ? std::move(spare_) : std::unique_ptr<Search>(new Search)) {}
  ~Workspace() { spare_ = std::move(search_); }
  Search& operator*() const { return *search_; }

 private:
  static inline thread_local std::unique_ptr<Search> spare_;
  std::unique_ptr<Search> search_;
};

nb::object owned(PyObject* object) {
  if (!object) throw nb::python_error();
  return nb::steal(object);
}

// Bytes to be filled in before Python sees them.
nb::bytes blank_bytes(size_t size) { return nb::bytes(nullptr, size); }

uint8_t* inside(const nb::bytes& bytes) {
  return static_cast<uint8_t*>(const_cast<void*>(bytes.data()));
}

template <typename Visit>
void for_each_cell(nb::handle rows, Visit visit) {
  require(PyTuple_Size(rows.ptr()) == 9, "a grid is a tuple of nine rows");
  for (int row = 0; row < 9; row++) {
    PyObject* cells = PyTuple_GetItem(rows.ptr(), row);
    require(PyTuple_Size(cells) == 9, "a row is a tuple of nine cells");
    for (int column = 0; column < 9; column++) {
      visit(9 * row + column, PyTuple_GetItem(cells, column));
    }
  }
}

// Python shares its small integers, so one reference to each lasts for ever.
PyObject* number_object(int number) {
  static const auto objects = [] {
    std::array<PyObject*, 10> made;
    for (int i = 0; i < 10; i++) made[i] = PyLong_FromLong(i);
    return made;
  }();
  return objects[number];
}

int digit_in(nb::handle number) {
  if (number.ptr() == number_object(0)) return 0;
  const long digit = PyLong_AsLong(number.ptr());
  require(0 <= digit && digit <= 9, "a cell holds a number from 0 to 9");
  return digit;
}

Digits digits_for(nb::handle number) {
  const int digit = digit_in(number);
  return digit ? 1 << (digit - 1) : kAllDigits;
}

Grid to_grid(nb::handle clues, nb::handle candidates) {
  Grid grid{};
  for_each_cell(clues, [&](int cell, nb::handle clue) { grid.cells[cell] = digits_for(clue); });
  if (candidates.is_none()) return grid;
  for_each_cell(candidates, [&](int cell, nb::handle digits) {
    Digits allowed = 0;
    for (nb::handle digit : digits) allowed |= digits_for(digit);
    grid.cells[cell] &= allowed;
  });
  return grid;
}

// Tuples of numbers can be in no cycle, so the garbage collector is spared from visiting them.
template <typename Item>
nb::object tuple_of_nine(Item item) {
  nb::object tuple = owned(PyTuple_Pack(9, item(0), item(1), item(2), item(3), item(4), item(5),
                                        item(6), item(7), item(8)));
  PyObject_GC_UnTrack(tuple.ptr());
  return tuple;
}

nb::object to_rows(const uint8_t* cells) {
  nb::object rows[9];
  for (int row = 0; row < 9; row++) {
    rows[row] = tuple_of_nine([&](int i) { return number_object(number_in(cells[9 * row + i])); });
  }
  return tuple_of_nine([&](int row) { return rows[row].ptr(); });
}

nb::object rows_at(const nb::bytes& grids, size_t index) {
  require(index < grids.size() / kCells, "there is no such grid");
  return to_rows(inside(grids) + kCells * index);
}

nb::tuple search_one(nb::handle clues, nb::handle candidates, uint64_t limit, double seconds) {
  require(limit > 0, "the limit is at least 1");
  const Grid grid = to_grid(clues, candidates);
  uint64_t found = 0;
  uint8_t solution[kCells];
  const Workspace search;
  begin(*search,
        {.size = 1, .grids = &grid, .limit = limit, .counts = &found, .solutions = solution});
  without_gil(seconds, [&](Stop& stop) { run(*search, stop); });
  return nb::make_tuple(found, found ? to_rows(solution) : nb::none(), finished(*search));
}

constexpr uint8_t kUnsettled = 255;

nb::tuple search_each(const nb::bytes& grids, size_t stride, uint8_t limit, double seconds) {
  require(limit > 0 && limit < kUnsettled, "the limit is from 1 to 254");
  require(stride >= kCells && grids.size() % stride == 0, "these are not whole grids");
  const size_t size = grids.size() / stride;
  const nb::bytes counts = blank_bytes(size), solutions = blank_bytes(kCells * size);
  std::vector<uint64_t> found(size);
  const Job job{.size = size,
                .clues = inside(grids),
                .stride = stride,
                .limit = limit,
                .counts = found.data(),
                .solutions = inside(solutions)};
  uint8_t* verdicts = inside(counts);
  const Workspace search;
  without_gil(seconds, [&](Stop& stop) {
    search_batch(job, *search, stop);
    for (size_t i = 0; i < size; i++) {
      const bool is_known = found[i] != kUnknown;
      verdicts[i] = is_known ? found[i] : kUnsettled;
      if (!is_known || !found[i]) std::fill_n(job.solutions + kCells * i, kCells, 0);
    }
  });
  return nb::make_tuple(counts, solutions);
}

std::string_view text_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

size_t end_of_plain_lines(const nb::bytes& text, size_t start) {
  require(start <= text.size(), "the start is past the end");
  return start + size_of_plain_lines(text_of(text).substr(start));
}

nb::bytes write_records(const std::vector<std::string_view>& templates, const nb::bytes& counts,
                        const nb::bytes& puzzles, size_t stride, const nb::bytes& solutions,
                        uint64_t first_line, const std::vector<std::string_view>& ids) {
  const size_t size = counts.size();
  const Answers answers{{inside(counts), size}, inside(puzzles), stride,
                        inside(solutions),      first_line,      ids};
  require(stride >= kCells && puzzles.size() / stride == size &&
              solutions.size() == kCells * size && (ids.empty() || ids.size() == size),
          "the columns differ in length");
  require(!size || *std::max_element(inside(counts), inside(counts) + size) < templates.size(),
          "a count has no template");
  const RecordWriter writer(templates);
  const nb::bytes text = blank_bytes(writer.size(answers));
  writer.write(answers, reinterpret_cast<char*>(inside(text)));
  return text;
}

nb::bytes cells_of_array(nb::handle source, bool swapped, uint8_t largest) {
  Py_buffer view;
  if (PyObject_GetBuffer(source.ptr(), &view, PyBUF_STRIDED_RO) != 0) throw nb::python_error();
  const std::unique_ptr<Py_buffer, void (*)(Py_buffer*)> release(&view, PyBuffer_Release);
  require(view.ndim == 2 || view.ndim == 3, "an array of grids has two or three axes");
  require(view.itemsize > 0 && 8 % view.itemsize == 0, "an integer has 1, 2, 4 or 8 bytes");
  require(largest < 128, "the largest digit is below 128");
  const int last = view.ndim - 1;
  const GridArray array{.first = static_cast<const char*>(view.buf),
                        .grids = size_t(view.shape[0]),
                        .rows = size_t(last == 2 ? view.shape[1] : 1),
                        .columns = size_t(view.shape[last]),
                        .grid_stride = view.strides[0],
                        .row_stride = view.strides[1],
                        .column_stride = view.strides[last],
                        .item_size = size_t(view.itemsize),
                        .swapped = swapped};
  const nb::bytes cells = blank_bytes(array.grids * array.rows * array.columns);
  read_cells(array, largest, inside(cells));
  return cells;
}

nb::bytes cells_of_rows(nb::handle rows) {
  uint8_t cells[kCells];
  for_each_cell(rows, [&](int cell, nb::handle number) { cells[cell] = digit_in(number); });
  return nb::bytes(cells, kCells);
}

// The solutions of one puzzle, some at a time. For one thread at a time.
class Lister {
 public:
  Lister(nb::handle clues, nb::handle candidates) : grid_(to_grid(clues, candidates)) {
    begin(*search_, {.size = 1, .grids = &grid_, .limit = UINT64_MAX, .counts = &found_});
  }

  nb::bytes take(uint16_t wanted, double seconds) {
    Search& search = *search_;
    std::vector<uint8_t> list(kCells * (wanted + kMostLanes));
    search.list = list.data();
    search.list_room = wanted + kMostLanes - 1;
    without_gil(seconds, [&](Stop& stop) { run(search, stop); });
    return nb::bytes(list.data(), search.list - list.data());
  }

  bool done() const { return finished(*search_); }

 private:
  Grid grid_;
  uint64_t found_ = 0;
  Workspace search_;
};

nb::object minimal_puzzles(uint64_t seed, uint64_t first, uint32_t count, const nb::bytes& labels,
                           double seconds) {
  Orbits orbits;
  require(labels.size() == kCells, "there is one label for each cell");
  std::copy_n(inside(labels), kCells, orbits.begin());
  require(*std::max_element(orbits.begin(), orbits.end()) < kCells, "a label is below 81");
  const size_t size = size_t{kCells} * count;
  const nb::bytes puzzles = blank_bytes(size), solutions = blank_bytes(size);
  uint8_t *clues = inside(puzzles), *grids = inside(solutions);
  const Workspace search;
  bool made = false;
  without_gil(seconds, [&](Stop& stop) {
    made = make_minimal_puzzles(seed, first, count, orbits, clues, grids, *search, stop);
  });
  if (!made) return nb::none();
  return nb::make_tuple(puzzles, solutions);
}

}  // namespace
}  // namespace gridwright::sudoku

namespace gridwright {

void bind_sudoku(nb::module_ module) {
  using namespace sudoku;
  module.def("search", search_one, nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
  module.attr("UNSETTLED") = kUnsettled;
  module.attr("BAD_CELL") = kBadCell;
  module.def("search_each", search_each);
  module.def("end_of_plain_lines", end_of_plain_lines);
  module.def("with_a_repeated_corner",
             [](const nb::bytes& lines) { return with_a_repeated_corner(text_of(lines)); });
  module.def("write_records", write_records);
  module.def("cells_of_array", cells_of_array);
  module.def("cells_of_rows", cells_of_rows);
  module.def("rows_at", rows_at);
  module.def("minimal_puzzles", minimal_puzzles);
  nb::class_<Lister>(module, "Lister")
      .def(nb::init<nb::handle, nb::handle>(), nb::arg(), nb::arg().none())
      .def("take", &Lister::take)
      .def_prop_ro("done", &Lister::done);
}

}  // namespace gridwright
