// Reads grids from an array of integers of any width, byte order and strides.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gridwright::sudoku {

constexpr uint8_t kBadCell = 255;

struct GridArray {
  const char* first;
  size_t grids, rows, columns;
  ptrdiff_t grid_stride, row_stride, column_stride;
  size_t item_size;  // 1, 2, 4 or 8
  bool swapped;      // the byte order is not this machine's
};

// Writes a byte for each cell: its value if that is from 0 to `largest`, else kBadCell.
// `largest` is below 128, so that a negative value is out of range when read as unsigned.
void read_cells(const GridArray& array, uint8_t largest, uint8_t* cells);

}  // namespace gridwright::sudoku
