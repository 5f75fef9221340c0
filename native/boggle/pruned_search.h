// Finds the words on a board of any size and any tiles.
#pragma once

#include <optional>
#include <vector>

#include "boggle/find.h"
#include "boggle/sweep.h"
#include "boggle/tracer.h"
#include "boggle/trie.h"

namespace gridwright::boggle {

// How near Find::first_place comes to a word's first path. Close ones take a little longer to
// find, and save far more if paths are traced.
enum class FirstPlaces { kRough, kClose };

// For one thread. First symbols have disjoint parts of the trie, so threads that take different
// ones can share `wanted`, and what they find does not depend on who takes which.
class PrunedSearch {
 public:
  // `wanted` starts as a copy of the trie's nodes. It loses each word found, and the branches that
  // then lead to none.
  PrunedSearch(const Trie& trie, const Layout& layout, Node* wanted, Sweep& sweep,
               FirstPlaces first_places, std::vector<Find>& finds, Stop& stop);

  // Finds the words that begin with the symbol.
  void run(uint8_t symbol);
  // Every symbol in one sweep, for a board too small to fill the lanes with one. Returns false, and
  // finds nothing, if there are too many paths.
  bool run_all_at_once();

 private:
  struct Hit {
    uint32_t state, first_place;
  };
  struct StartedHit {
    uint32_t state, start;
  };

  uint32_t wanted(uint32_t node) const { return wanted_[node].symbols; }
  void sweep_from(std::span<const uint32_t> starts, uint8_t symbol, uint32_t first_node);
  void keep_hits(uint32_t first_place);
  void keep_hits_by_start();
  template <typename HitAt>
  void keep_new_words(size_t hit_count, HitAt hit_at);
  uint32_t start_of(uint32_t state) const;
  bool crosses_itself(uint32_t state) const;
  void trace_words_below(uint32_t node, uint32_t first_place, uint32_t last_place);
  void prune(uint32_t word);

  const Trie& trie_;
  const Layout& layout_;
  Node* wanted_;
  Sweep& sweep_;
  FirstPlaces first_places_;
  std::vector<Find>& finds_;
  Stop& stop_;
  SweepInput input_;
  std::optional<Tracer> tracer_;
  Letters letters_;
  std::vector<StartedHit> started_hits_;
  std::vector<Hit> sorted_hits_, long_hits_;
  std::vector<uint32_t> offsets_;
};

}  // namespace gridwright::boggle
