// Locked candidates in a band of boxes, or in a stack.
//
// The band's lines and boxes cross in segments. A digit that a line has in one segment only leaves
// the rest of that box, and one that a box has in one segment only leaves the rest of that line.
// A segment with no more candidates than cells locks them all.
#include "sudoku/engines/propagation/propagator.h"

namespace gridwright::propagation {
namespace {

constexpr int kMostLines = kLargestSide / 2;

// The cells are listed line by line. kOrder is 3 for boxes of 3x3, and 0 for any.
template <int kOrder>
class Band final : public Propagator {
 public:
  Band(const Cells& cells, int lines)
      : Propagator(cells, Stage::kSums, cells.size() * 3 / 2),
        lines_(lines),
        length_(cells.size() / lines / lines) {
    implied = true;
  }

  bool narrow(Mask* grid) const override {
    const int lines = kOrder ? kOrder : lines_;
    const int length = kOrder ? kOrder : length_;
    constexpr int kRoom = kOrder ? kOrder : kMostLines;
    Mask segment[kRoom][kRoom];
    Mask line_once[kRoom] = {}, line_twice[kRoom] = {}, box_once[kRoom] = {}, box_twice[kRoom] = {};
    const Cell* cell = cells.data();
    for (int line = 0; line < lines; ++line) {
      for (int box = 0; box < lines; ++box) {
        Mask digits = 0;
        for (int i = 0; i < length; ++i) digits |= grid[*cell++];
        segment[line][box] = digits;
        line_twice[line] |= line_once[line] & digits;
        line_once[line] |= digits;
        box_twice[box] |= box_once[box] & digits;
        box_once[box] |= digits;
      }
    }
    Mask locked[kRoom][kRoom];
    Mask in_line[kRoom] = {}, in_box[kRoom] = {};
    Mask news = 0;
    bool crowded = false;
    for (int line = 0; line < lines; ++line) {
      for (int box = 0; box < lines; ++box) {
        const Mask all = segment[line][box];
        const bool is_full = count_of(all) <= length;
        const Mask digits = is_full ? all : all & ~(line_twice[line] & box_twice[box]);
        crowded |= ((in_line[line] | in_box[box]) & digits) != 0;
        news |= digits & (line_twice[line] | box_twice[box]);
        locked[line][box] = digits;
        in_line[line] |= digits;
        in_box[box] |= digits;
        // A segment whose cells are all spoken for has room for nothing else.
        const int room = length - count_of(digits);
        crowded |= room < 0;
        const Mask extra = room == 0 ? segment[line][box] & ~digits : 0;
        segment[line][box] ^= extra;
        news |= extra;
      }
    }
    if (crowded || !news) return !crowded;
    cell = cells.data();
    for (int line = 0; line < lines; ++line) {
      for (int box = 0; box < lines; ++box) {
        const Mask kept = locked[line][box] | (segment[line][box] & ~in_line[line] & ~in_box[box]);
        for (int i = 0; i < length; ++i) grid[*cell++] &= kept;
      }
    }
    return true;
  }

 private:
  int lines_;
  int length_;
};

// `first_line` is where the rows, or the columns, start among the units.
void add_bands_along(const Constraints& constraints, int first_line, int lines, Propagators& made) {
  for (int start = 0; start < constraints.side; start += lines) {
    Cells cells;
    for (int line = start; line < start + lines; ++line) {
      const Cells& unit = constraints.all_different[first_line + line];
      cells.insert(cells.end(), unit.begin(), unit.end());
    }
    if (constraints.side == 9) {
      made.push_back(std::make_unique<Band<3>>(cells, lines));
    } else {
      made.push_back(std::make_unique<Band<0>>(cells, lines));
    }
  }
}

}  // namespace

void add_bands(const Source& source, Propagators& propagators) {
  const Constraints& constraints = source.constraints;
  const int height = constraints.box_height;
  if (height <= 1 || height == constraints.side || !1) return;
  add_bands_along(constraints, 0, height, propagators);
  add_bands_along(constraints, constraints.side, constraints.side / height, propagators);
}

}  // namespace gridwright::propagation
