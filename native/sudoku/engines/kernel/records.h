// Writes the answers to many puzzles as text. The formats are Python's, and come as templates.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace gridwright::sudoku {

// In a template, these bytes stand for the parts of a record. Any other stands for itself.
enum class Field : char {
  kNothing,
  kPuzzleLine,    // 81 characters, with a dot for a blank
  kSolutionLine,  //
  kPuzzleRows,    // a JSON list of rows
  kSolutionRows,  //
  kLineNumber,
  kId,
};

struct Answers {
  std::span<const uint8_t> counts;  // a puzzle's count picks its template
  const uint8_t* puzzles;           // as in a Job
  size_t stride;
  const uint8_t* solutions;
  uint64_t first_line;
  std::span<const std::string_view> ids;  // one for each puzzle, or none
};

class RecordWriter {
 public:
  // The templates must outlive the writer, and there must be one for every count.
  explicit RecordWriter(std::span<const std::string_view> templates);

  size_t size(const Answers& answers) const;
  void write(const Answers& answers, char* text) const;

 private:
  struct Part {
    std::string_view text;
    Field then;
  };
  std::vector<std::vector<Part>> templates_;
};

}  // namespace gridwright::sudoku
