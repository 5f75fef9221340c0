// The word lists of gridwright._native.boggle.
#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "bindings/boggle_values.h"
#include "boggle/trie.h"

namespace gridwright {
namespace {

namespace nb = nanobind;
using namespace boggle;

std::vector<uint32_t> word_codes(nb::bytes text) {
  const std::string_view lines = view_of(text);
  nb::gil_scoped_release released;
  const std::u32string characters = word_characters(lines);
  return {characters.begin(), characters.end()};
}

std::optional<Trie> load_trie(size_t size, nb::callable read_into) {
  ZeroedMemory image(size);
  nb::object view = nb::steal(PyMemoryView_FromMemory(image.as<char>(), size, PyBUF_WRITE));
  read_into(view);
  view.attr("release")();
  return Trie::from_image(std::move(image));
}

void save_trie(const Trie& trie, nb::callable write) {
  char* const data = const_cast<char*>(trie.image().data());
  nb::object view = nb::steal(PyMemoryView_FromMemory(data, trie.image().size(), PyBUF_READ));
  write(view);
  view.attr("release")();
}

}  // namespace

void bind_boggle_words(nb::module_ module) {
  module.attr("FOREIGN_LETTER") = uint32_t{kForeignLetter};
  module.attr("ANY_LETTER") = uint32_t{kAnyLetter};
  module.def("fingerprint", [](nb::bytes bytes) { return fingerprint(view_of(bytes)); });
  module.def("word_codes", word_codes);

  nb::class_<WordList>(module, "WordList")
      .def(
          "__init__",
          [](WordList* self, nb::bytes text, const LetterMapping& folding) {
            const std::string_view lines = view_of(text);
            nb::gil_scoped_release released;
            new (self) WordList(read_word_list(lines, to_letter_map(folding)));
          },
          nb::keep_alive<1, 2>())
      .def("merged", [](const WordList& list) { return to_bytes(list.merged); })
      .def_prop_ro("skipped", [](const WordList& list) {
        const auto [comments, phrases, not_words, too_long, repeats] = list.skipped;
        return nb::make_tuple(comments, phrases, not_words, too_long, repeats);
      });

  nb::class_<Trie>(module, "Trie")
      .def(nb::init<const WordList&, std::string_view>(), nb::call_guard<nb::gil_scoped_release>())
      .def_static("load", load_trie)
      .def("save", save_trie)
      .def_prop_ro("label", &Trie::label)
      .def("__len__", &Trie::word_count)
      .def("spellings", [](const Trie& trie) { return to_bytes(trie.spellings()); })
      .def("spelling", [](const Trie& trie, const Ranks& word) -> std::optional<std::string_view> {
        const uint32_t node = trie.find(to_letters(word));
        if (node == kRoot) return {};
        return trie.spelling(node);
      });
}

}  // namespace gridwright
