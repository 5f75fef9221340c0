// Every finder has one shape: it offers the steps that it sees on a board to a search. `order` is
// the size of a set, fish or wing, or the level of a chain. sudoku/logic/catalogue.py says which
// finders each technique needs.
#pragma once

#include <string_view>

#include "sudoku/logic/board.h"
#include "sudoku/logic/search.h"

namespace gridwright::logic {

using Find = void(const Board& board, int order, Search& search);

Find find_last_cells, find_hidden_singles, find_naked_singles;
Find find_intersections, find_direct_intersections;
Find find_naked_sets, find_hidden_sets, find_direct_hidden_sets;
Find find_fish, find_finned_fish, find_strong_link_fish;
Find find_pivot_wings, find_set_wings;
Find find_colourings, find_remote_pairs;
Find find_unique_loops, find_bugs;
Find find_hidden_rectangles, find_diagonal_rectangles, find_avoidable_rectangles;
Find find_aligned_exclusions, find_sue_de_coqs, find_als_pairs, find_death_blossoms;
Find find_empty_rectangles, find_w_wings, find_x_chains, find_xy_chains, find_aics;
Find find_als_wings, find_als_chains;
Find find_plain_chains, find_nishio, find_multiple_chains, find_dynamic_chains;
Find find_pencilled_singles, find_narrowings, find_required_digits, find_innies, find_leftovers;
Find find_tight_sums, find_contradictions;

struct Finder {
  std::string_view name;
  Find* find;
  // Which step to take, where only one is wanted.
  Keep keep = Keep::kEasiest;
  // It would refute nearly every false candidate, so a list has it only if nothing else applies.
  bool is_last_resort = false;
};

inline constexpr Finder kFinders[] = {
    {"last cells", find_last_cells, Keep::kFirst},
    {"hidden singles", find_hidden_singles, Keep::kFirst},
    {"naked singles", find_naked_singles, Keep::kFirst},
    {"intersections", find_intersections, Keep::kFirst},
    {"direct intersections", find_direct_intersections, Keep::kFirst},
    {"naked sets", find_naked_sets, Keep::kFirst},
    {"hidden sets", find_hidden_sets, Keep::kFirst},
    {"direct hidden sets", find_direct_hidden_sets, Keep::kFirst},
    {"fish", find_fish, Keep::kFirst},
    {"finned fish", find_finned_fish},
    {"strong link fish", find_strong_link_fish},
    {"pivot wings", find_pivot_wings, Keep::kFirst},
    {"set wings", find_set_wings},
    {"colourings", find_colourings},
    {"remote pairs", find_remote_pairs},
    {"unique loops", find_unique_loops},
    {"BUGs", find_bugs, Keep::kFirst},
    {"hidden rectangles", find_hidden_rectangles},
    {"diagonal rectangles", find_diagonal_rectangles},
    {"avoidable rectangles", find_avoidable_rectangles},
    {"aligned exclusions", find_aligned_exclusions, Keep::kFirst},
    {"Sue de Coqs", find_sue_de_coqs},
    {"ALS pairs", find_als_pairs},
    {"death blossoms", find_death_blossoms},
    {"empty rectangles", find_empty_rectangles},
    {"W-wings", find_w_wings},
    {"X-chains", find_x_chains},
    {"XY-chains", find_xy_chains},
    {"AICs", find_aics},
    {"ALS wings", find_als_wings},
    {"ALS chains", find_als_chains},
    {"plain chains", find_plain_chains},
    {"Nishio", find_nishio},
    {"multiple chains", find_multiple_chains, Keep::kEasiest, true},
    {"dynamic chains", find_dynamic_chains, Keep::kEasiest, true},
    {"pencilled singles", find_pencilled_singles, Keep::kFirst},
    {"narrowings", find_narrowings},
    {"required digits", find_required_digits},
    {"innies", find_innies},
    {"leftovers", find_leftovers},
    {"tight sums", find_tight_sums},
    {"contradictions", find_contradictions, Keep::kEasiest, true},
};

}  // namespace gridwright::logic
