// The canonical form of a 9x9: the least string of its cells, with 0 for a blank, that renaming
// digits, transposing, and permuting bands, stacks and the lines within them can give.
#pragma once

#include <array>
#include <cstdint>

namespace gridwright::equivalence {

using Cells = std::array<uint8_t, 81>;

// The digits are from 0 to 9, and may clash.
Cells canonical_form(const Cells& cells);

}  // namespace gridwright::equivalence
