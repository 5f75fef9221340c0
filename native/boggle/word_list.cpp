#include "boggle/word_list.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace gridwright::boggle {
namespace {

using Entry = WordList::Entry;
constexpr size_t kNowhere = std::string_view::npos;
constexpr size_t kLongestSpelling = 1024;
constexpr size_t kSymbolsInHead = 12;

std::string_view trimmed(std::string_view text, std::string_view junk) {
  const size_t first = text.find_first_not_of(junk);
  if (first == kNowhere) return {};
  return text.substr(first, text.find_last_not_of(junk) - first + 1);
}

bool is_comment(std::string_view line) {
  return line.starts_with('#') || line.starts_with("//") || line.starts_with('%') ||
         line.starts_with(';');
}

bool is_numbers(std::string_view text) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  text = trimmed(text, " ,;\"");
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && is_digit(text.front()) &&
         text.find_first_not_of("0123456789.,;e+-%\" ") == kNowhere;
}

std::string_view first_column(std::string_view line) {
  line = line.substr(0, std::min(line.find('\t'), line.find(" #")));
  const size_t gap = line.find_first_of(" ,;");
  if (gap != kNowhere && is_numbers(line.substr(gap))) line = line.substr(0, gap);
  line = trimmed(line, " ,;");
  const bool quoted = line.size() > 1 && line.starts_with('"') && line.ends_with('"');
  return quoted ? trimmed(line.substr(1, line.size() - 2), " ") : line;
}

// Calls visit(word) for each line that is neither blank nor a comment, and counts the comments.
template <typename Visit>
size_t for_each_word(std::string_view text, Visit visit) {
  size_t comments = 0;
  for (size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    bool only_letters = true;
    for (end = start; end < text.size() && text[end] != '\n'; ++end) {
      only_letters &= static_cast<uint8_t>(text[end]) >= 'A';
    }
    std::string_view line = text.substr(start, end - start);
    if (!only_letters) {
      if (trimmed(line, " \t,;\"").empty()) continue;
      line = trimmed(line, " \t");
      if (is_comment(line)) {
        ++comments;
        continue;
      }
      line = first_column(line);
    }
    if (!line.empty()) visit(line);
  }
  return comments;
}

void add_word(WordList& list, std::string_view word, const LetterMap& folding) {
  std::array<uint8_t, kLongestWord * kMostSymbolsInLetter> symbols;
  uint8_t* end = symbols.data();
  size_t letter_count = 0;
  for (std::string_view rest = word; !rest.empty();) {
    const Letters* letters = folding[take_character(rest)];
    if (!letters) {
      ++(word.find(' ') == kNowhere ? list.skipped.not_words : list.skipped.phrases);
      return;
    }
    for (Letter letter : *letters) {
      if (++letter_count > kLongestWord) continue;
      if (letter < kShortEscape) {
        *end++ = letter;
      } else {
        end = write_symbols(letter, end);
      }
    }
  }
  if (letter_count == 0 || letter_count > kLongestWord || word.size() > kLongestSpelling) {
    ++(letter_count == 0 ? list.skipped.not_words : list.skipped.too_long);
    return;
  }
  const size_t count = end - symbols.data(), in_head = std::min(count, kSymbolsInHead);
  uint64_t head = 0;
  for (size_t i = 0; i < in_head; ++i) head = head << 5 | (symbols[i] + 1);
  list.entries.push_back({head << 5 * (kSymbolsInHead - in_head), uint32_t(list.symbols.size()),
                          uint32_t(word.data() - list.text.data()), uint16_t(count),
                          uint16_t(word.size()), uint8_t(letter_count)});
  list.symbols.append(reinterpret_cast<const char*>(symbols.data()), count);
}

// Of the spellings that fold alike, the plainest is shown, whatever their order in the list.
auto plainness(std::string_view spelling) {
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  return std::tuple(std::count_if(spelling.begin(), spelling.end(), is_capital), spelling);
}

void sort_and_merge(WordList& list) {
  const auto before = [&](const Entry& a, const Entry& b) {
    if (a.head != b.head) return a.head < b.head;
    if (const int order = list.symbols_of(a).compare(list.symbols_of(b))) return order < 0;
    return plainness(list.spelling_of(a)) < plainness(list.spelling_of(b));
  };
  std::vector<Entry>& entries = list.entries;
  // Most lists are in order but for a few words, whose accents or capitals sorted differently.
  std::vector<Entry> strays;
  auto in_order = entries.begin();
  for (const Entry& entry : entries) {
    if (in_order != entries.begin() && before(entry, in_order[-1])) {
      strays.push_back(entry);
    } else {
      *in_order++ = entry;
    }
  }
  std::stable_sort(strays.begin(), strays.end(), before);
  std::copy(strays.begin(), strays.end(), in_order);
  std::inplace_merge(entries.begin(), in_order, entries.end(), before);
  const auto alike = [&](const Entry& a, const Entry& b) {
    return a.head == b.head && list.symbols_of(a) == list.symbols_of(b);
  };
  for (size_t i = 1, kept = 0; i < entries.size(); ++i) {
    if (!alike(entries[kept], entries[i])) {
      kept = i;
    } else if (list.spelling_of(entries[i - 1]) == list.spelling_of(entries[i])) {
      ++list.skipped.repeats;
    } else {
      list.merged.append(list.spelling_of(entries[kept])).append(" ");
      list.merged.append(list.spelling_of(entries[i])).append("\n");
    }
  }
  entries.erase(std::unique(entries.begin(), entries.end(), alike), entries.end());
}

}  // namespace

std::u32string word_characters(std::string_view text) {
  std::vector<bool> seen(0x110000);
  std::u32string characters;
  for_each_word(text, [&](std::string_view word) {
    while (!word.empty()) {
      const char32_t character = take_character(word);
      if (seen[character]) continue;
      seen[character] = true;
      characters += character;
    }
  });
  return characters;
}

WordList read_word_list(std::string_view text, const LetterMap& folding) {
  WordList list;
  list.text = text;
  list.symbols.reserve(text.size());
  list.entries.reserve(text.size() / 8);
  list.skipped.comments =
      for_each_word(text, [&](std::string_view word) { add_word(list, word, folding); });
  sort_and_merge(list);
  return list;
}

}  // namespace gridwright::boggle
