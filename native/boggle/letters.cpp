#include "boggle/letters.h"

namespace gridwright::boggle {
namespace {

constexpr Letter kFirstLongLetter = kShortEscape + kSymbols;

}  // namespace

int digits_after(uint8_t symbol) {
  return symbol < kShortEscape ? 0 : symbol == kShortEscape ? 1 : kMostSymbolsInLetter - 1;
}

uint8_t* write_symbols(Letter letter, uint8_t* out) {
  *out = letter < kShortEscape ? letter : letter < kFirstLongLetter ? kShortEscape : kLongEscape;
  const int digits = digits_after(*out);
  Letter rest = letter - (*out == kShortEscape ? kShortEscape : kFirstLongLetter);
  for (int place = digits; place > 0; --place, rest /= kSymbols) out[place] = rest % kSymbols;
  return out + 1 + digits;
}

Letter read_letter(const uint8_t*& symbols) {
  const uint8_t first = *symbols++;
  Letter rest = 0;
  for (int digits = digits_after(first); digits > 0; --digits) rest = rest * kSymbols + *symbols++;
  return (first == kLongEscape ? kFirstLongLetter : first) + rest;
}

}  // namespace gridwright::boggle
