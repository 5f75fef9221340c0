#include "sudoku/engines/kernel/records.h"

#include <algorithm>
#include <charconv>

#include "sudoku/engines/kernel/search.h"

namespace gridwright::sudoku {
namespace {

constexpr std::string_view kRow = "[0, 0, 0, 0, 0, 0, 0, 0, 0], ";
constexpr size_t kRowsSize = 9 * kRow.size();
constexpr size_t kLongestNumber = 20;

char character(uint8_t cell, char blank) {
  const uint8_t number = number_in(cell);
  return number ? char('0' + number) : blank;
}

char* write_line(const uint8_t* __restrict cells, char* __restrict text) {
  for (int cell = 0; cell < kCells; cell++) text[cell] = character(cells[cell], '.');
  return text + kCells;
}

char* write_rows(const uint8_t* cells, char* text) {
  char digits[kCells];
  for (int cell = 0; cell < kCells; cell++) digits[cell] = character(cells[cell], '0');
  *text++ = '[';
  for (int row = 0; row < 9; row++) {
    std::copy_n(kRow.data(), kRow.size() - 2, text);
    for (int column = 0; column < 9; column++) text[1 + 3 * column] = digits[9 * row + column];
    text += kRow.size() - 2;
    if (row < 8) *text++ = ',', *text++ = ' ';
  }
  *text++ = ']';
  return text;
}

char* write_field(Field field, const Answers& answers, size_t i, char* text) {
  switch (field) {
    case Field::kPuzzleLine:
      return write_line(answers.puzzles + answers.stride * i, text);
    case Field::kSolutionLine:
      return write_line(answers.solutions + kCells * i, text);
    case Field::kPuzzleRows:
      return write_rows(answers.puzzles + answers.stride * i, text);
    case Field::kSolutionRows:
      return write_rows(answers.solutions + kCells * i, text);
    case Field::kLineNumber: {
      char number[kLongestNumber];
      char* end = std::to_chars(number, number + kLongestNumber, answers.first_line + i).ptr;
      return std::copy(number, end, text);
    }
    case Field::kId:
      if (answers.ids.empty()) return text;
      return std::copy(answers.ids[i].begin(), answers.ids[i].end(), text);
    default:
      return text;
  }
}

size_t field_size(Field field, const Answers& answers, size_t i) {
  switch (field) {
    case Field::kPuzzleLine:
    case Field::kSolutionLine:
      return kCells;
    case Field::kPuzzleRows:
    case Field::kSolutionRows:
      return kRowsSize;
    case Field::kLineNumber: {
      size_t digits = 1;
      for (uint64_t rest = answers.first_line + i; rest >= 10; rest /= 10) digits++;
      return digits;
    }
    case Field::kId:
      return answers.ids.empty() ? 0 : answers.ids[i].size();
    default:
      return 0;
  }
}

bool is_field(char byte) { return uint8_t(byte) <= uint8_t(Field::kId); }

}  // namespace

RecordWriter::RecordWriter(std::span<const std::string_view> templates) {
  for (std::string_view rest : templates) {
    std::vector<Part>& parts = templates_.emplace_back();
    while (!rest.empty()) {
      const size_t plain = std::find_if(rest.begin(), rest.end(), is_field) - rest.begin();
      const Field then = plain < rest.size() ? Field(rest[plain]) : Field::kNothing;
      parts.push_back({rest.substr(0, plain), then});
      rest.remove_prefix(std::min(plain + 1, rest.size()));
    }
  }
}

size_t RecordWriter::size(const Answers& answers) const {
  size_t total = 0;
  for (size_t i = 0; i < answers.counts.size(); i++) {
    for (const Part& part : templates_[answers.counts[i]]) {
      total += part.text.size() + field_size(part.then, answers, i);
    }
  }
  return total;
}

void RecordWriter::write(const Answers& answers, char* text) const {
  for (size_t i = 0; i < answers.counts.size(); i++) {
    for (const Part& part : templates_[answers.counts[i]]) {
      text =
          write_field(part.then, answers, i, std::copy(part.text.begin(), part.text.end(), text));
    }
  }
}

}  // namespace gridwright::sudoku
