// The form is built a row at a time. Every way of looking at the grid that gives the least rows so
// far is kept. Columns that have been blank so far are not yet put in order, so a sparse grid has
// few such views.
#include "sudoku/equivalence/canonical.h"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace gridwright::equivalence {
namespace {

// Four bits a cell, the first cell highest, so that rows compare as numbers.
using Row = uint64_t;

constexpr int kStackBits = 12;
// The first two are also the orders of two things.
constexpr int kOrders[6][3] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {2, 0, 1}, {1, 2, 0}, {2, 1, 0}};
constexpr int kOrdersOf[4] = {1, 1, 2, 6};
// Only a grid of many repeats has as many views after its first row, and most are then twins.
constexpr size_t kManyViews = 512;

struct View {
  std::array<uint8_t, 9> columns{0, 1, 2, 3, 4, 5, 6, 7, 8};
  // How many of each stack's first columns are still blank, and so in no fixed order. Stacks with
  // three of them come first, in no fixed order either.
  std::array<uint8_t, 3> loose{3, 3, 3};
  std::array<uint8_t, 10> names{};  // the new name of each digit that has been met
  uint8_t named = 0;
  bool transposed = false;
  uint16_t rows_used = 0;

  auto operator<=>(const View&) const = default;

  void swap_stacks(int one, int other) {
    for (int at = 0; at < 3; ++at) std::swap(columns[3 * one + at], columns[3 * other + at]);
  }

  uint8_t name_of(uint8_t digit) {
    if (digit && !names[digit]) names[digit] = ++named;
    return names[digit];
  }

  // The rest of the band that was begun, or else any row of a new band.
  unsigned next_rows() const {
    for (unsigned band = 7; band < 512; band <<= 3) {
      if ((rows_used & band) && (band & ~rows_used)) return band & ~rows_used;
    }
    return 511 & ~rows_used;
  }
};

// Collects the views that give the least next row.
class NextRow {
 public:
  explicit NextRow(std::vector<View>& views) : views_(views) { views_.clear(); }

  Row least() const { return least_; }

  void offer(View view, int row, const uint8_t* cells) {
    cells_ = cells;
    view.rows_used |= 1 << row;
    int blank_stacks = 0;
    for (int stack = 0; stack < 3 && view.loose[stack] == 3; ++stack) {
      const uint8_t* columns = &view.columns[3 * stack];
      if (cells[columns[0]] | cells[columns[1]] | cells[columns[2]]) continue;
      if (stack != blank_stacks) view.swap_stacks(stack, blank_stacks);
      ++blank_stacks;
    }
    choose_stack(view, blank_stacks, 0);
  }

 private:
  void choose_stack(const View& view, int stack, Row start) {
    if (stack == 3) {
      if (start < least_) views_.clear();
      least_ = start;
      views_.push_back(view);
      return;
    }
    order_columns(view, stack, start);
    for (int other = stack + 1; other < 3 && view.loose[other] == 3; ++other) {
      View swapped = view;
      swapped.swap_stacks(stack, other);
      order_columns(swapped, stack, start);
    }
  }

  // Of the loose columns, the blank ones go first and stay loose. The others take every order.
  void order_columns(const View& view, int stack, Row start) {
    std::array<uint8_t, 3> order;
    std::copy_n(&view.columns[3 * stack], 3, order.begin());
    const int loose = view.loose[stack];
    int blank = 0;
    for (int at = 0; at < loose; ++at) {
      if (!cells_[order[at]]) std::swap(order[at], order[blank++]);
    }
    const int movable = loose - blank;
    for (int choice = 0; choice < kOrdersOf[movable]; ++choice) {
      View next = view;
      Row longer = start;
      for (int at = 0; at < 3; ++at) {
        const int from = at < blank || at >= loose ? at : blank + kOrders[choice][at - blank];
        next.columns[3 * stack + at] = order[from];
        longer = longer << 4 | next.name_of(cells_[order[from]]);
      }
      if (longer > least_up_to(stack)) continue;
      next.loose[stack] = blank;
      choose_stack(next, stack + 1, longer);
    }
  }

  Row least_up_to(int stack) const { return least_ >> kStackBits * (2 - stack); }

  std::vector<View>& views_;
  const uint8_t* cells_ = nullptr;
  Row least_ = ~Row{0};
};

// Equal rows of one band can trade places, so only the first that is unused need be tried.
bool has_unused_twin(const Cells& grid, int row, unsigned unused) {
  for (int earlier = row - row % 3; earlier < row; ++earlier) {
    const auto first = grid.begin() + 9 * earlier;
    if (unused >> earlier & 1 && std::equal(first, first + 9, grid.begin() + 9 * row)) return true;
  }
  return false;
}

}  // namespace

Cells canonical_form(const Cells& cells) {
  std::array<Cells, 2> grids{cells};
  for (int cell = 0; cell < 81; ++cell) grids[1][cell] = cells[cell % 9 * 9 + cell / 9];

  std::vector<View> views{View{}, View{.transposed = true}}, longer;
  Cells form;
  for (int done = 0; done < 9; ++done) {
    NextRow next(longer);
    for (const View& view : views) {
      const Cells& grid = grids[view.transposed];
      const unsigned rows = view.next_rows();
      for (unsigned left = rows; left; left &= left - 1) {
        const int row = std::countr_zero(left);
        if (!has_unused_twin(grid, row, rows)) next.offer(view, row, &grid[9 * row]);
      }
    }
    for (int at = 0; at < 9; ++at) form[9 * done + at] = next.least() >> 4 * (8 - at) & 15;
    views.swap(longer);
    if (done && views.size() > kManyViews) {
      std::ranges::sort(views);
      views.erase(std::unique(views.begin(), views.end()), views.end());
    }
  }
  return form;
}

}  // namespace gridwright::equivalence
