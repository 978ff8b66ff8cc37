/* The rows of `moves`. */
#pragma once

#include "analysis/rows/subject.h"
#include "game/move_list.h"

typedef bool SubjectVisit(void *context, Subject *subject, Error *error);

/* Visits each position that the moves leave once, in ascending order, with the first such move. */
bool subjects_after_moves(Game *game, Position position, const Moves *moves, SubjectVisit *visit,
                          void *context, Error *error);

/* Whether several moves leave the same position, and so have one row. */
bool moves_merge_some(Game *game, Position position, const Moves *moves);
