/* Numbers the components that a search of whole positions meets, and lists their options. */
#pragma once

#include "base/intern.h"
#include "engines/bound.h"

/* PART_OUTSIDE is a component past the bound. */
typedef enum { PART_UNSEEN, PART_OUTSIDE, PART_FINISHED, PART_PLAYABLE } PartStatus;

typedef struct {
    PartStatus status;
    size_t options_start, options_end; /* in `kept`; both are 0 if the options are not kept */
} KnownPart;

/* Set `game`, `bound` and `canonical`, and zero the rest. */
typedef struct {
    Game *game;
    Bound bound;
    bool canonical; /* whether components with one canonical form get one number */
    bool met_bound; /* some component was past the bound */
    Intern keys;
    VEC(KnownPart) parts;
    Words kept, form;
    Positions options;
    uint64_t meter;
} PartIndex;

/* Gives a component its id, and finds its status if it is new. */
bool parts_number(PartIndex *parts, Component component, InternId *id, Error *error);

/* Replaces `list` by the options of a playable part: for each, the number of its parts and then
 * their ids. With `keep`, the list is remembered, which pays for parts that occur in many sums. */
bool parts_options(PartIndex *parts, InternId id, bool keep, Words *list, Error *error);

/* Replaces `sum` by the ids of a position's parts. */
bool parts_number_all(PartIndex *parts, Position position, Words *sum, Error *error);

/* Replaces `after` by the ids in `sum`, with the index-th part replaced by an option from
 * parts_options. The order of the parts may change. */
static inline void parts_replace(const Words *sum, size_t index, const uint64_t *option,
                                 Words *after) {
    after->count = 0;
    words_append(after, sum->at, sum->count);
    after->at[index] = sum->at[--after->count];
    words_append(after, option + 1, option[0]);
}

/* Brings a sum into its normal form. Returns PART_FINISHED if a part ends the game, and
 * PART_OUTSIDE if the sum is past the bound. Otherwise it leaves the ids of the unfinished parts in
 * `sum`, sorted, and returns PART_PLAYABLE. */
PartStatus parts_normalise(const PartIndex *parts, Words *sum);

void parts_free(PartIndex *parts);
