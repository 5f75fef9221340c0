// Python's forms of the values that the Boggle bindings share.
#pragma once

#include <nanobind/nanobind.h>

#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "boggle/letter_map.h"
#include "boggle/tile.h"

namespace gridwright::boggle {

using Ranks = std::vector<uint32_t>;
using LetterMapping = std::map<uint32_t, Ranks>;  // by code point
using TileSpelling = std::pair<Ranks, bool>;      // the arguments of make_tile

inline std::string_view view_of(const nanobind::bytes& bytes) {
  return {bytes.c_str(), bytes.size()};
}
inline nanobind::bytes to_bytes(std::string_view text) {
  return nanobind::bytes(text.data(), text.size());
}
inline Letters to_letters(const Ranks& ranks) { return {ranks.begin(), ranks.end()}; }
inline Tile to_tile(const TileSpelling& tile) {
  return make_tile(to_letters(tile.first), tile.second);
}

inline LetterMap to_letter_map(const LetterMapping& table) {
  LetterMap folding;
  for (const auto& [character, ranks] : table) folding.add(character, to_letters(ranks));
  return folding;
}

}  // namespace gridwright::boggle
