// Reads a word list: UTF-8, one word a line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "boggle/letter_map.h"

namespace gridwright::boggle {

struct Skipped {
  size_t comments = 0, phrases = 0, not_words = 0, too_long = 0, repeats = 0;
};

struct WordList {
  struct Entry {
    uint64_t head;  // the first symbols, packed so that most comparisons need nothing else
    uint32_t symbols_at, spelling_at;
    uint16_t symbol_count, spelling_bytes;
    uint8_t letter_count;
  };

  std::string_view symbols_of(const Entry& entry) const {
    return {symbols.data() + entry.symbols_at, entry.symbol_count};
  }
  std::string_view spelling_of(const Entry& entry) const {
    return text.substr(entry.spelling_at, entry.spelling_bytes);
  }

  std::string_view text;  // borrowed from the caller
  std::string symbols;
  std::vector<Entry> entries;  // in alphabetical order, one for all the spellings that fold alike
  Skipped skipped;
  std::string merged;  // a line for each spelling that lost to another: the winner, a space, and it
};

// The distinct characters where words stand, leaving out comments and second columns.
std::u32string word_characters(std::string_view text);
WordList read_word_list(std::string_view text, const LetterMap& folding);

}  // namespace gridwright::boggle
