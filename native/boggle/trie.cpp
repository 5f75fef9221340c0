#include "boggle/trie.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>
#include <vector>

#include "boggle/node_packer.h"

namespace gridwright::boggle {
namespace {

// Part of every fingerprint, so raising it makes all cached images stale.
constexpr uint64_t kLayoutVersion = 2;
constexpr size_t kBytesPerNode = sizeof(Node) + 2 * sizeof(uint32_t) + sizeof(uint8_t);
constexpr size_t kDeepest = kLongestWord * kMostSymbolsInLetter;

size_t shared_length(std::string_view a, std::string_view b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

// The rank of the first node at each depth, and last the number of nodes.
using LevelStarts = std::array<uint32_t, kDeepest + 2>;

LevelStarts level_starts(const WordList& list) {
  // A word adds a node at each depth past what it shares with the word before: mark where that
  // run starts and ends, and sum.
  LevelStarts widths{};
  std::string_view previous;
  for (const WordList::Entry& entry : list.entries) {
    const std::string_view word = list.symbols_of(entry);
    ++widths[shared_length(word, previous) + 1];
    --widths[word.size() + 1];
    previous = word;
  }
  std::partial_sum(widths.begin(), widths.end(), widths.begin());
  widths[0] = 1;
  std::exclusive_scan(widths.begin(), widths.end(), widths.begin(), 0u);
  return widths;
}

// The symbols of each node's children. The nodes are ranked by depth, and then alphabetically.
std::vector<uint32_t> symbols_by_rank(const WordList& list, LevelStarts next_at_depth) {
  std::vector<uint32_t> symbols(next_at_depth.back());
  std::array<uint32_t, kDeepest + 1> ranks{};
  std::string_view previous;
  for (const WordList::Entry& entry : list.entries) {
    const std::string_view word = list.symbols_of(entry);
    for (size_t depth = shared_length(word, previous); depth < word.size(); ++depth) {
      symbols[ranks[depth]] |= 1u << word[depth];
      ranks[depth + 1] = next_at_depth[depth + 1]++;
    }
    previous = word;
  }
  return symbols;
}

}  // namespace

uint64_t fingerprint(std::string_view bytes) {
  const auto mix = [](uint64_t state, uint64_t word) {
    return std::rotl((state ^ word) * 0x9E3779B97F4A7C15, 29);
  };
  std::array<uint64_t, 8> lanes{bytes.size()};
  const auto absorb = [&](const char* block) {
    std::array<uint64_t, 8> words;
    std::memcpy(words.data(), block, sizeof words);
    for (size_t i = 0; i < lanes.size(); ++i) lanes[i] = mix(lanes[i], words[i]);
  };
  for (; bytes.size() >= sizeof lanes; bytes.remove_prefix(sizeof lanes)) absorb(bytes.data());
  std::array<char, sizeof lanes> tail{};
  std::copy(bytes.begin(), bytes.end(), tail.begin());
  absorb(tail.data());
  return std::accumulate(lanes.begin(), lanes.end(), kLayoutVersion, mix);
}

struct alignas(64) Trie::Header {
  uint64_t checksum;  // of all that follows it
  uint64_t node_count, word_count, spelling_bytes, label_bytes;

  size_t image_bytes() const {
    return sizeof(Header) + node_count * kBytesPerNode + spelling_bytes + label_bytes;
  }
};

Trie::Trie(const WordList& list, std::string_view label) {
  auto next_at_depth = level_starts(list);
  const Packing packing = pack_nodes(symbols_by_rank(list, next_at_depth));
  image_ = blank_image(list, label, packing.node_count);
  point_into_image();
  nodes_[kRoot].base = packing.bases.front();

  char* const text = image_.as<char>(spellings_.data() - image().data());
  char* text_end = text;
  std::array<uint32_t, kDeepest + 1> path{kRoot};
  std::string_view previous;
  for (const WordList::Entry& entry : list.entries) {
    const std::string_view word = list.symbols_of(entry), spelling = list.spelling_of(entry);
    for (size_t depth = shared_length(word, previous); depth < word.size(); ++depth) {
      const uint32_t parent = path[depth],
                     node = path[depth + 1] = nodes_[parent].base + word[depth];
      nodes_[parent].symbols |= 1u << word[depth];
      nodes_[node].base = packing.bases[next_at_depth[depth + 1]++];
      parents_[node] = parent;
    }
    const uint32_t node = path[word.size()];
    nodes_[node].symbols |= kWordEnds;
    lengths_[node] = entry.letter_count;
    spelling_at_[node] = text_end - text;
    text_end = std::copy(spelling.begin(), spelling.end(), text_end);
    *text_end++ = '\n';
    previous = word;
  }
  std::copy(label.begin(), label.end(), text_end);
  header().checksum = fingerprint(image().substr(sizeof Header::checksum));
}

Trie::Trie(ZeroedMemory image) : image_(std::move(image)) { point_into_image(); }

std::optional<Trie> Trie::from_image(ZeroedMemory image) {
  if (image.size() < sizeof(Header)) return {};
  const Header& header = *image.as<Header>();
  const std::string_view bytes(image.as<char>(), image.size());
  if (header.image_bytes() != image.size()) return {};
  if (header.checksum != fingerprint(bytes.substr(sizeof header.checksum))) return {};
  return Trie(std::move(image));
}

ZeroedMemory Trie::blank_image(const WordList& list, std::string_view label, size_t node_count) {
  Header header{0, node_count, list.entries.size(), 0, label.size()};
  for (const WordList::Entry& entry : list.entries) {
    header.spelling_bytes += entry.spelling_bytes + 1;
  }
  ZeroedMemory image(header.image_bytes());
  std::memcpy(image.as<Header>(), &header, offsetof(Header, label_bytes) + sizeof(uint64_t));
  return image;
}

void Trie::point_into_image() {
  const size_t count = node_count();
  nodes_ = image_.as<Node>(sizeof(Header));
  parents_ = reinterpret_cast<uint32_t*>(nodes_ + count);
  spelling_at_ = parents_ + count;
  lengths_ = reinterpret_cast<uint8_t*>(spelling_at_ + count);
  spellings_ = {reinterpret_cast<char*>(lengths_ + count), size_t(header().spelling_bytes)};
  label_ = {spellings_.data() + spellings_.size(), size_t(header().label_bytes)};
}

Trie::Header& Trie::header() const { return *image_.as<Header>(); }
size_t Trie::word_count() const { return header().word_count; }
size_t Trie::node_count() const { return header().node_count; }

uint32_t Trie::find(const Letters& word) const {
  uint32_t node = kRoot;
  for (Letter letter : word) {
    if (letter >= kForeignLetter) return kRoot;
    uint8_t symbols[kMostSymbolsInLetter];
    const uint8_t* const end = write_symbols(letter, symbols);
    for (const uint8_t* symbol = symbols; symbol != end; ++symbol) {
      node = child_of(nodes_[node], *symbol);
      if (node == kRoot) return kRoot;
    }
  }
  return nodes_[node].symbols & kWordEnds ? node : kRoot;
}

std::string_view Trie::spelling(uint32_t word) const {
  const std::string_view rest = spellings_.substr(spelling_at_[word]);
  return rest.substr(0, rest.find('\n'));
}

void Trie::letters(uint32_t word, Letters& out) const {
  uint8_t symbols[kDeepest];
  uint8_t* first = std::end(symbols);
  for (uint32_t node = word; node != kRoot; node = parents_[node]) *--first = symbol(node);
  out.clear();
  for (const uint8_t* rest = first; rest != std::end(symbols);) out += read_letter(rest);
}

}  // namespace gridwright::boggle
