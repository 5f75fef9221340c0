#include "sudoku/engines/kernel/arrays.h"

#include <bit>
#include <cstring>

namespace gridwright::sudoku {
namespace {

template <typename Item>
void read_row(const char* __restrict items, size_t size, ptrdiff_t stride, int turn,
              uint8_t largest, uint8_t* __restrict cells) {
  for (size_t i = 0; i < size; i++, items += stride) {
    Item item;
    std::memcpy(&item, items, sizeof item);
    item = std::rotl(item, turn);
    cells[i] = item <= largest ? uint8_t(item) : kBadCell;
  }
}

template <typename Item>
void read_items(GridArray array, uint8_t largest, uint8_t* cells) {
  if (array.row_stride == array.column_stride * ptrdiff_t(array.columns)) {
    array.columns *= array.rows;
    array.rows = 1;
  }
  // A value in range has one byte that counts, so a turn does as well as reversing the bytes.
  const int turn = array.swapped ? 8 : 0;
  const bool plain = !array.swapped && array.column_stride == sizeof(Item);
  for (ptrdiff_t grid = 0; grid < ptrdiff_t(array.grids); grid++) {
    for (ptrdiff_t row = 0; row < ptrdiff_t(array.rows); row++, cells += array.columns) {
      const char* items = array.first + grid * array.grid_stride + row * array.row_stride;
      if (plain) {  // with constants, the compiler vectorises the loop
        read_row<Item>(items, array.columns, sizeof(Item), 0, largest, cells);
      } else {
        read_row<Item>(items, array.columns, array.column_stride, turn, largest, cells);
      }
    }
  }
}

}  // namespace

void read_cells(const GridArray& array, uint8_t largest, uint8_t* cells) {
  if (array.item_size == 1) read_items<uint8_t>(array, largest, cells);
  if (array.item_size == 2) read_items<uint16_t>(array, largest, cells);
  if (array.item_size == 4) read_items<uint32_t>(array, largest, cells);
  if (array.item_size == 8) read_items<uint64_t>(array, largest, cells);
}

}  // namespace gridwright::sudoku
