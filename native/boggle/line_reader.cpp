#include "boggle/line_reader.h"

#include <cmath>

namespace gridwright::boggle {
namespace {

constexpr int kDeclined = -1;
// No such line can pass the limit on cells, BOARD_CELLS in _limits.py.
constexpr size_t kLongestLine = 4'000'000;
constexpr size_t kMostKinds = 1 << 12;

// 0 unless the tiles make a square of 3x3 or more.
size_t square_side(size_t tiles) {
  const size_t side = std::sqrt(tiles);
  return side >= 3 && side * side == tiles ? side : 0;
}

bool is_separator(char c) { return c == ' ' || c == ','; }

}  // namespace

LineReader::LineReader(const LineFormat& format) : format_(format) {
  for (int c = 0; c < 128; ++c) ascii_kinds_[c] = new_kind(std::string(1, c));
  const auto give = [&](std::string_view characters, Tile tile) {
    for (char c : characters) ascii_kinds_[c] = board_.tiles.size();
    board_.tiles.push_back(tile);
  };
  give("#.", make_tile({}));
  give("?", make_tile({kAnyLetter}));
  give("qQ", format.lone_q);
  q_ = ascii_kinds_['q'];
  u_ = ascii_kinds_['U'] = ascii_kinds_['u'];
  qu_ = kind_of("qu");
}

const Board* LineReader::read(std::string_view line) {
  if (line.size() > kLongestLine) return nullptr;
  board_.cells.clear();
  rows_.clear();
  const bool has_slash = line.find('/') != line.npos;
  while (!line.empty()) {
    const std::string_view row = line.substr(0, has_slash ? line.find('/') : line.npos);
    if (!read_row(row, rows_.emplace_back())) return nullptr;
    line.remove_prefix(std::min(row.size() + 1, line.size()));
  }
  if (rows_.empty() || !(has_slash ? shape_rows() : shape_single_row(rows_[0]))) return nullptr;
  return &board_;
}

// The usual row, of ASCII tiles run together. Changes nothing if it is another kind.
bool LineReader::read_plain_row(std::string_view text, Row& row) {
  const size_t start = board_.cells.size();
  board_.cells.resize(start + text.size());
  uint16_t* cell = board_.cells.data() + start;
  size_t pairs = 0;
  int previous = kDeclined;
  for (uint8_t character : text) {
    const int kind = character < 128 ? ascii_kinds_[character] : kDeclined;
    if (kind == kDeclined) {
      board_.cells.resize(start);
      return false;
    }
    *cell++ = kind;
    pairs += (previous == q_) & (kind == u_);
    previous = kind;
  }
  row = {text.size(), pairs};
  return true;
}

bool LineReader::read_row(std::string_view text, Row& row) {
  if (text.empty() || is_separator(text.back())) return false;
  if (read_plain_row(text, row)) return true;
  const bool parted = std::any_of(text.begin(), text.end(), is_separator);
  for (int previous = kDeclined; !text.empty(); ++row.tiles) {
    size_t bytes = 1;
    if (parted) {
      bytes = std::find_if(text.begin(), text.end(), is_separator) - text.begin();
    } else {
      while (bytes < text.size() && (text[bytes] & 0xC0) == 0x80) ++bytes;
    }
    const int kind = kind_of(text.substr(0, bytes));
    if (kind == kDeclined) return false;
    board_.cells.push_back(kind);
    row.pairs += !parted && previous == q_ && kind == u_;
    previous = kind;
    text.remove_prefix(std::min(bytes + parted, text.size()));
  }
  return true;
}

int LineReader::kind_of(std::string_view tile) {
  if (tile.size() == 1 && uint8_t(tile[0]) < 128) return ascii_kinds_[tile[0]];
  // Longer stretches between spaces may be rows.
  if (tile.empty() || tile.size() > 2) return kDeclined;
  const auto [entry, is_new] = other_kinds_.try_emplace(std::string(tile));
  if (is_new) entry->second = new_kind(tile);
  return entry->second;
}

int LineReader::new_kind(std::string_view tile) {
  Letters spelled;
  while (!tile.empty()) {
    const Letters* letters = format_.folding[take_character(tile)];
    if (!letters || letters->empty() || board_.tiles.size() >= kMostKinds) return kDeclined;
    spelled += *letters;
  }
  board_.tiles.push_back(make_tile(spelled));
  return board_.tiles.size() - 1;
}

bool LineReader::shape_single_row(Row row) {
  const size_t sized = size_t(format_.rows) * format_.columns;
  const auto fits = [&](size_t tiles) { return sized ? tiles == sized : square_side(tiles) > 0; };
  const bool joined = row.pairs > 0 && fits(row.tiles - row.pairs);
  if (joined == fits(row.tiles)) return false;
  if (joined) join_pairs(0, row);
  board_.rows = sized ? format_.rows : square_side(board_.cells.size());
  board_.columns = board_.cells.size() / board_.rows;
  return true;
}

bool LineReader::shape_rows() {
  const auto plain = std::find_if(rows_.begin(), rows_.end(), [](Row row) { return !row.pairs; });
  if (plain == rows_.end()) return false;
  const size_t width = plain->tiles;
  for (size_t i = 0; i < rows_.size(); ++i) {
    if (rows_[i].tiles == width) continue;
    if (rows_[i].tiles - rows_[i].pairs != width) return false;
    join_pairs(i * width, rows_[i]);
  }
  board_.rows = rows_.size();
  board_.columns = width;
  return !format_.rows || (board_.rows == format_.rows && board_.columns == format_.columns);
}

void LineReader::join_pairs(size_t start, Row row) {
  auto to = board_.cells.begin() + start;
  const auto end = to + row.tiles;
  for (auto from = to; from != end; ++from) {
    const bool pair = *from == q_ && from + 1 != end && from[1] == u_;
    *to++ = pair ? qu_ : *from;
    from += pair;
  }
  board_.cells.erase(to, end);
}

}  // namespace gridwright::boggle
