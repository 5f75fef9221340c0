// A word list as a trie. It lies in one block without pointers, which is also its cache file.
#pragma once

#include <optional>
#include <string_view>

#include "boggle/letters.h"
#include "boggle/node.h"
#include "boggle/word_list.h"
#include "boggle/zeroed_memory.h"

namespace gridwright::boggle {

// Detects change and damage. It is no defence against forgery.
uint64_t fingerprint(std::string_view bytes);

// Immutable, and cheap to copy. A word is known by the node at which it ends.
class Trie {
 public:
  // The label is the caller's: it is only kept.
  Trie(const WordList& list, std::string_view label);
  // Empty unless the memory holds an undamaged image().
  static std::optional<Trie> from_image(ZeroedMemory image);

  std::string_view image() const { return {image_.as<char>(), image_.size()}; }
  std::string_view label() const { return label_; }
  // Every word in alphabetical order, each followed by a line feed.
  std::string_view spellings() const { return spellings_; }
  size_t word_count() const;
  // With the unused nodes that lie between the others.
  size_t node_count() const;

  const Node* nodes() const { return nodes_; }
  uint32_t parent(uint32_t node) const { return parents_[node]; }
  uint8_t symbol(uint32_t node) const { return node - nodes_[parent(node)].base; }
  void prefetch_parent(uint32_t node) const { __builtin_prefetch(parents_ + node); }

  // The word's node, or kRoot if it is not in the list.
  uint32_t find(const Letters& word) const;
  int length(uint32_t word) const { return lengths_[word]; }
  uint32_t alphabetical_place(uint32_t word) const { return spelling_at_[word]; }
  std::string_view spelling(uint32_t word) const;
  void letters(uint32_t word, Letters& out) const;

 private:
  struct Header;

  explicit Trie(ZeroedMemory image);
  static ZeroedMemory blank_image(const WordList& list, std::string_view label, size_t node_count);
  void point_into_image();
  Header& header() const;

  ZeroedMemory image_;
  Node* nodes_;
  uint32_t *parents_, *spelling_at_;
  uint8_t* lengths_;
  std::string_view spellings_, label_;
};

}  // namespace gridwright::boggle
