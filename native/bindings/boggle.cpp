// gridwright._native.boggle: boards, and the searches on them.
#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <numeric>

#include "bindings/boggle_values.h"
#include "bindings/without_gil.h"
#include "boggle/board_array.h"
#include "boggle/path_text.h"

namespace gridwright {

void bind_boggle_annealer(nanobind::module_ module);
void bind_boggle_words(nanobind::module_ module);

namespace {

namespace nb = nanobind;
using namespace boggle;
using Pair = std::pair<int64_t, int64_t>;

// Returns work(Stop&), or raises TimeoutError rather than give part of an answer.
template <typename Work>
auto within(double seconds, Work work) {
  decltype(work(std::declval<Stop&>())) result{};
  bool late = false;
  without_gil(seconds, [&](Stop& stop) {
    result = work(stop);
    late = stop.requested();
  });
  if (late) {
    PyErr_SetString(PyExc_TimeoutError, "the time ran out");
    throw nb::python_error();
  }
  return result;
}

class Buffer {
 public:
  Buffer(nb::handle object, int flags) {
    if (PyObject_GetBuffer(object.ptr(), &view_, flags) != 0) throw nb::python_error();
  }
  Buffer(const Buffer&) = delete;
  ~Buffer() { PyBuffer_Release(&view_); }
  template <typename T>
  std::span<T> as() const {
    return {static_cast<T*>(view_.buf), view_.len / sizeof(T)};
  }

 private:
  Py_buffer view_;
};

void init_board(Board* self, int rows, int columns, const std::vector<TileSpelling>& spellings,
                const std::vector<Pair>& factors_of_tile, nb::bytes cells) {
  std::vector<Tile> tiles;
  for (const TileSpelling& spelling : spellings) tiles.push_back(to_tile(spelling));
  std::vector<Bonus> bonuses;
  for (const auto& [letter, word] : factors_of_tile) {
    bonuses.push_back({uint8_t(std::clamp<int>(letter, 1, kHighestFactor)),
                       uint8_t(std::clamp<int>(word, 1, kHighestFactor))});
  }
  new (self) Board(make_board(rows, columns, std::move(tiles), bonuses, view_of(cells)));
}

void init_game(Game* self, const Trie& trie, int min_length,
               const std::array<int, kLongestWord + 1>& points_by_length,
               const std::vector<int>& letter_values, const LetterMapping& folding,
               const TileSpelling& lone_q, std::pair<int, int> size) {
  new (self) Game(trie, ScoreTable{min_length, points_by_length, letter_values},
                  LineFormat{to_letter_map(folding), to_tile(lone_q), size.first, size.second});
}

nb::tuple to_path(const std::vector<uint32_t>& places, const Layout& layout) {
  nb::list path;
  for (uint32_t place : places)
    path.append(nb::make_tuple(layout.row(place), layout.column(place)));
  return nb::tuple(path);
}

nb::tuple to_paths(const std::vector<std::vector<uint32_t>>& paths, const Layout& layout) {
  nb::list all;
  for (const auto& places : paths) all.append(to_path(places, layout));
  return nb::tuple(all);
}

// The paths of one word, for one thread at a time.
struct Paths {
  Paths(const Layout& on, const Ranks& word) : layout(on), tracer(on) {
    tracer.begin(to_letters(word));
  }

  nb::tuple take(size_t most, double seconds) {
    const auto work = [&](Stop& stop) {
      std::vector<std::vector<uint32_t>> paths;
      while (paths.size() < most && tracer.next(stop)) paths.push_back(tracer.places());
      return paths;
    };
    return to_paths(within(seconds, work), layout);
  }

  size_t skip(size_t most, double seconds) {
    return within(seconds, [&](Stop& stop) {
      size_t count = 0;
      while (count < most && tracer.next(stop)) ++count;
      return count;
    });
  }

  const Layout& layout;
  Tracer tracer;
};

// For the words at these indexes of the answer.
std::vector<std::vector<uint32_t>> trace_best(const Game& game, const Layout& layout,
                                              const Answer& answer,
                                              const std::vector<size_t>& indexes, double seconds) {
  return within(seconds, [&](Stop& stop) {
    std::vector<std::vector<uint32_t>> paths;
    Tracer tracer(layout);
    Letters word;
    for (size_t index : indexes) {
      if (stop.requested()) break;
      const Find find = answer.finds.at(index);
      game.trie().letters(find.word, word);
      paths.push_back(
          best_path(word, find.first_place, game.scoring(), layout, tracer, stop).places);
    }
    return paths;
  });
}

nb::tuple best_paths(const Game& game, const Layout& layout, const Answer& answer,
                     const std::vector<size_t>& indexes, double seconds) {
  return to_paths(trace_best(game, layout, answer, indexes, seconds), layout);
}

std::vector<std::string> best_paths_as_json(const Game& game, const Layout& layout,
                                            const Answer& answer,
                                            const std::vector<size_t>& indexes, double seconds) {
  std::vector<std::string> texts;
  for (const auto& places : trace_best(game, layout, answer, indexes, seconds)) {
    texts.push_back(path_as_json(places, layout));
  }
  return texts;
}

nb::object trace(const Game& game, const Layout& layout, const Ranks& word, double seconds) {
  const PaidPath best = within(seconds, [&](Stop& stop) {
    Tracer tracer(layout);
    return best_path(to_letters(word), 0, game.scoring(), layout, tracer, stop);
  });
  if (best.places.empty()) return nb::none();
  return nb::make_tuple(best.points, to_path(best.places, layout));
}

nb::bytes spellings(const Game& game, const Answer& answer) {
  std::string text;
  for (Find find : answer.finds) text.append(game.trie().spelling(find.word)).push_back('\n');
  return to_bytes(text);
}

Pair score(const Game& game, const Board& board, int threads, double seconds) {
  const Score score = within(seconds, [&](Stop& stop) { return game.score(board, stop, threads); });
  return {score.count, score.points};
}

std::optional<Pair> score_line(const Game& game, nb::bytes text, double seconds) {
  const std::string_view line = view_of(text);
  const auto score =
      within(seconds, [&](Stop& stop) { return Game::Seat(game).score_line(line, stop); });
  if (!score) return {};
  return Pair(score->count, score->points);
}

nb::tuple score_lines(const Game& game, nb::bytes text) {
  const std::string_view lines = view_of(text);
  const ScoredLines scored =
      within(kNoTimeLimit, [&](Stop& stop) { return game.score_lines(lines, stop); });
  nb::list declined;
  for (const auto [line, offset] : scored.declined) declined.append(nb::make_tuple(line, offset));
  return nb::make_tuple(to_bytes(scored.records), declined);
}

nb::list score_buffer(const Game& game, nb::handle data, std::array<size_t, 4> shape,
                      nb::handle counts_out, nb::handle points_out) {
  const Buffer bytes(data, PyBUF_SIMPLE);
  const Buffer counts(counts_out, PyBUF_WRITABLE), points(points_out, PyBUF_WRITABLE);
  const BoardArray array{bytes.as<std::byte>().data(), shape[0], shape[1], shape[2], shape[3]};
  const size_t boards = counts.as<int64_t>().size();
  if (points.as<int64_t>().size() != boards || array.character_bytes > sizeof(uint64_t) ||
      bytes.as<std::byte>().size() != boards * array.board_bytes()) {
    throw nb::value_error("the buffers do not match the shape");
  }
  const std::vector<size_t> declined = within(kNoTimeLimit, [&](Stop& stop) {
    return score_array(game, array, boards, counts.as<int64_t>().data(),
                       points.as<int64_t>().data(), stop);
  });
  nb::list lines;
  std::string line;
  for (size_t board : declined) {
    array.write_line(board, line);
    lines.append(nb::make_tuple(board, line));
  }
  return lines;
}

}  // namespace

void bind_boggle(nb::module_ module) {
  bind_boggle_words(module);
  nb::class_<Board>(module, "Board").def("__init__", init_board);
  nb::class_<Layout>(module, "Layout").def(nb::init<const Board&>(), nb::keep_alive<1, 2>());
  nb::class_<Paths>(module, "Paths")
      .def(nb::init<const Layout&, const Ranks&>(), nb::keep_alive<1, 2>())
      .def("take", &Paths::take)
      .def("skip", &Paths::skip);
  nb::class_<Answer>(module, "Answer")
      .def("__len__", [](const Answer& answer) { return answer.finds.size(); })
      .def("points", [](const Answer& answer) { return answer.points; })
      .def("total", [](const Answer& answer) {
        return std::accumulate(answer.points.begin(), answer.points.end(), int64_t{0});
      });
  nb::class_<Game>(module, "Game")
      .def("__init__", init_game)
      .def("score", score)
      .def("score_line", score_line)
      .def("score_lines", score_lines)
      .def("score_buffer", score_buffer)
      .def("solve",
           [](const Game& game, const Board& board, int threads, double seconds) {
             return within(seconds, [&](Stop& stop) { return game.solve(board, stop, threads); });
           })
      .def("spellings", spellings)
      .def("best_paths", best_paths)
      .def("best_paths_as_json", best_paths_as_json)
      .def("trace", trace);
  bind_boggle_annealer(module);
}

}  // namespace gridwright
