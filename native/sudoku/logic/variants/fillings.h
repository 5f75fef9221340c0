// Goes through the ways to fill a clue's cells, without listing them.
#pragma once

#include "sudoku/logic/variants/clue.h"

namespace gridwright::logic {

Clue::Outcome outcome_of(const Machine* machine,
                         const std::vector<std::vector<Clue::Pairing>>& pairings,
                         const std::vector<Mask>& domains);

}  // namespace gridwright::logic
