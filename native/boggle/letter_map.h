// From written characters to letters. Python decides the folding; the loops here only apply it.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "boggle/letters.h"

namespace gridwright::boggle {

constexpr char32_t kReplacementCharacter = 0xFFFD;

// Removes the first character from UTF-8 text that is not empty, and returns it.
inline char32_t take_character(std::string_view& text) {
  const uint8_t lead = text.front();
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  if (lead < 0xC2 || text.size() < more) return kReplacementCharacter;
  char32_t character = lead & (0x3F >> more);
  for (size_t i = 0; i < more; ++i) {
    if ((text[i] & 0xC0) != 0x80) return kReplacementCharacter;
    character = character << 6 | (text[i] & 0x3F);
  }
  text.remove_prefix(more);
  return character > 0x10FFFF || character < 0x80 ? kReplacementCharacter : character;
}

class LetterMap {
 public:
  void add(char32_t character, Letters letters) {
    table_.resize(std::max<size_t>(table_.size(), character + 1));
    table_[character] = std::move(letters);
  }

  // Null for a character that is no letter. An accent on its own gives no letters.
  const Letters* operator[](char32_t character) const {
    return character < table_.size() && table_[character] ? &*table_[character] : nullptr;
  }

 private:
  std::vector<std::optional<Letters>> table_;
};

}  // namespace gridwright::boggle
