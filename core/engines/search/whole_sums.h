/* The moves of a whole sum, for a search that treats the sum as one component.
 *
 * The key of a sum is its canonical parts in ascending order, laid out as in a Position. The same
 * parts occur in many sums, so the options of each part are listed once and then kept. */
#pragma once

#include "base/intern.h"
#include "game/game.h"

/* A zeroed WholeSums is empty. */
typedef struct {
    Intern parts;
    Words option_ends; /* for each of those parts, where its options end in `options` */
    Positions options; /* their parts are canonical */
    Words playable;    /* the ids of the parts of the present sum that have a move */
    Positions listed;
    Words form, sum;
} WholeSums;

/* Replaces `key` by the key of a position. It is empty if the position is `none`. */
bool whole_sums_key(WholeSums *sums, Game *game, Position position, Words *key, Error *error);

/* Receives the key of an option. Returns false once it has seen enough. */
typedef bool SumVisit(void *context, Position option);

/* Visits the options of the sum with this key. A part without a move is left out of them. */
bool whole_sums_visit_options(WholeSums *sums, Game *game, Position key, SumVisit *visit,
                              void *context, Error *error);

void whole_sums_free(WholeSums *sums);
