// Letters, and the symbols that stand for them in the trie.
//
// A letter is its rank in the word list's alphabet. A trie node has one bit for each of 30 symbols:
// the first 28 letters are a symbol each, and a later one is an escape symbol and some digits. The
// code keeps alphabetical order, so one kind of node serves an alphabet of any size.
#pragma once

#include <cstdint>
#include <string>

namespace gridwright::boggle {

using Letter = char32_t;
using Letters = std::u32string;

constexpr Letter kForeignLetter = 0x110000;  // on a tile, but in no word of the list
constexpr Letter kAnyLetter = 0x110001;
constexpr int kLongestWord = 64;

constexpr int kSymbols = 30;
constexpr uint32_t kAllSymbols = (1u << kSymbols) - 1;
constexpr uint8_t kShortEscape = 28;
constexpr uint8_t kLongEscape = 29;
constexpr int kMostSymbolsInLetter = 5;

// How many more symbols belong to the letter that begins with this one.
int digits_after(uint8_t symbol);
// Writes the letter's symbols, and returns their end.
uint8_t* write_symbols(Letter letter, uint8_t* out);
// Reads one letter, and moves `symbols` past it.
Letter read_letter(const uint8_t*& symbols);

}  // namespace gridwright::boggle
