// The steps that one clue gives. `groups[0]` are its empty cells.
#pragma once

#include "sudoku/logic/search.h"
#include "sudoku/logic/variants/clue.h"

namespace gridwright::logic {

// Of a step that looks at every candidate of the clue's cells.
int full_rating(const Board& board, const Clue& clue);

// A step that concludes nothing yet.
Step clue_step(const Board& board, const Clue& clue, const char* argument, int rating);

// Removes the candidates that are in no filling.
Step narrowing(const Board& board, const Clue& clue, const Clue::Outcome& outcome, int rating);

void offer_narrowings(const Board& board, const Clue& clue, Search& search);

// `digits` are in every filling, so they leave the cells that see all their places.
void offer_required_digits(const Board& board, const Clue& clue, const char* technique,
                           Search& search);

}  // namespace gridwright::logic
