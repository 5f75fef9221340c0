// A path as text: a large board has too many for Python to write quickly.
#pragma once

#include <span>
#include <string>

#include "boggle/layout.h"

namespace gridwright::boggle {

// As in [[0, 1], [1, 2]].
std::string path_as_json(std::span<const uint32_t> places, const Layout& layout);

}  // namespace gridwright::boggle
