// Reads what sudoku/logic hands over. The kernel trusts what passes here.
#pragma once

#include <nanobind/nanobind.h>

#include "sudoku/logic/variants/clue.h"

namespace gridwright {

logic::Layout layout_from(int size, const logic::Groups& boxes, const logic::Groups& extras,
                          const logic::Groups& rivals);

std::shared_ptr<logic::Clue> clue_from(const logic::Layout& layout, const nanobind::tuple& fields);

std::vector<logic::Mask> digits_in_fillings(const logic::Clue& clue,
                                            const std::vector<logic::Mask>& domains);

// A board with the setting that it points at.
struct Start {
  explicit Start(const nanobind::tuple& fields);
  Start(const Start&) = delete;

  logic::Setting setting;
  logic::Board board;
};

}  // namespace gridwright
