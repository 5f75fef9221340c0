// Patterns of almost locked sets that are sought set by set: ALS-XZ and death blossom.
#include <algorithm>
#include <optional>

#include "sudoku/logic/alternating/network.h"
#include "sudoku/logic/techniques.h"

namespace gridwright::logic {
namespace {

using Link = Network::Link;

Link link_in(const Network& network, int number, int from_digit, int to_digit) {
  const Network::Set& set = network.sets()[number];
  return {set.nodes[from_digit], set.nodes[to_digit], set.cells.size() == 1 ? kInCell : kInSet,
          number};
}

// Only one of the sets can hold `linking`, so one of them holds `other`.
void offer_pair(const Network& network, int first, int second, int linking, int other,
                Search& search) {
  const Link there = link_in(network, first, other, linking);
  const Link back = link_in(network, second, linking, other);
  const bool is_loop = network.clash(there.from, back.to);
  Step step{"ALS-XZ", is_loop ? "alternating loop" : "alternating chain", 66};
  if (is_loop) {
    step.eliminations = network.loop_eliminations({&there, &back});
  } else {
    network.collect_common(there.from, back.to, step.eliminations);
  }
  if (step.eliminations.empty()) return;
  step.path = {network.described(there), network.described(back)};
  step.effort = network.bulk({&there, &back});
  search.offer(std::move(step));
}

// For each digit of the stem, the links to `digit` in the sets that the stem would rob of it.
std::vector<std::vector<Link>> petals_of(const Network& network, int stem, Mask robbed, int digit) {
  std::vector<std::vector<Link>> petals;
  for (int taken : Each{robbed}) {
    petals.emplace_back();
    for (int number = 0; number < std::ssize(network.sets()); ++number) {
      const Network::Set& set = network.sets()[number];
      if (has(set.digits, taken) && has(set.digits, digit) &&
          network[set.nodes[taken]].seen_by.has(stem)) {
        petals.back().push_back(link_in(network, number, taken, digit));
      }
    }
    if (petals.back().empty()) return {};
  }
  return petals;
}

// The smallest petals that all rule the digit out of `victim`.
std::optional<Network::Path> blossom_against(const Network& network,
                                             const std::vector<std::vector<Link>>& petals,
                                             int victim) {
  Network::Path chosen;
  for (const std::vector<Link>& links : petals) {
    const auto reaches = [&](const Link& link) { return network[link.to].seen_by.has(victim); };
    const auto found = std::ranges::find_if(links, reaches);
    if (found == links.end()) return std::nullopt;
    chosen.push_back(&*found);
  }
  return chosen;
}

}  // namespace

void find_als_pairs(const Board& board, int, Search& search) {
  const Network network(board, kInCell | kInSet);
  const auto& sets = network.sets();
  for (int first = 0; first < std::ssize(sets) && !search.stop().requested(); ++first) {
    for (int second = first + 1; second < std::ssize(sets); ++second) {
      const Mask common = sets[first].digits & sets[second].digits;
      for (int linking : Each{common}) {
        if (!network.clash(sets[first].nodes[linking], sets[second].nodes[linking])) continue;
        for (int other : Each{common & ~bit(linking)}) {
          offer_pair(network, first, second, linking, other, search);
        }
      }
    }
  }
}

// Each candidate of the stem, `groups[0]`, starts one link of `path`, and all end in one digit.
void find_death_blossoms(const Board& board, int, Search& search) {
  const Network network(board, kInCell | kInSet);
  for (int stem = 0; stem < board.layout().cell_count() && !search.stop().requested(); ++stem) {
    if (count(board.digits(stem)) < 2) continue;
    for (int digit : Each{(bit(board.size()) - 1) & ~board.digits(stem)}) {
      const auto petals = petals_of(network, stem, board.digits(stem), digit);
      if (petals.empty()) continue;
      const CellSet holders = board.holders(digit);
      holders.for_each([&](int victim) {
        const auto chosen = blossom_against(network, petals, victim);
        if (!chosen) return;
        Step step{"death blossom", "death blossom", 73 + int(petals.size())};
        CellSet victims = holders;
        for (const Link* link : *chosen) {
          victims = victims & network[link->to].seen_by;
          step.path.push_back(network.described(*link));
        }
        victims.for_each([&](int cell) { step.eliminations.push_back({cell, digit}); });
        step.groups = {{stem}};
        step.effort = network.bulk(*chosen);
        search.offer(std::move(step));
      });
    }
  }
}

}  // namespace gridwright::logic
