/* Positions as data: sums of components, and lists of such sums. */
#pragma once

#include "base/vec.h"

#include <gamesolve/plugin.h>

/* A component of length 0 is `none`: nothing, which counts as finished. */
typedef gamesolve_component Component;

/* A view of a sum of components. `words` holds each component as its length and then its words. A
 * move that leaves nothing gives the one component `none`, so a position is never empty. */
typedef struct {
    const uint64_t *words;
    size_t size;
} Position;

/* A list that owns its positions. A zeroed list is empty. Adding to it may move the positions that
 * it holds. */
typedef struct {
    Words words;
    Words ends;
} Positions;

/* `part` is each component in turn. */
#define POSITION_EACH(part, position)                                                              \
    for (Component part = position_first(position); (part).words;                                  \
         (part) = position_next(position, part))

static inline Component position_first(Position position) {
    return position.words && position.size ? (Component){position.words + 1, position.words[0]}
                                           : (Component){0};
}

static inline Component position_next(Position position, Component part) {
    const uint64_t *next = part.words + part.length;
    return part.words && next < position.words + position.size ? (Component){next + 1, next[0]}
                                                               : (Component){0};
}

static inline bool position_is_single(Position position) {
    return position.size == position.words[0] + 1;
}

/* Returns one part of a position as a position of its own. The part must lie within a position's
 * words. */
static inline Position position_alone(Component part) {
    return (Position){part.words - 1, part.length + 1};
}

static inline Position position_in(const Words *words) {
    return (Position){words->at, words->count};
}

size_t position_parts(Position position);

/* Appends a component to the sum that is being built in `sum`. */
void position_append(Words *sum, Component part);

/* Orders by length, then word by word; `none` is first. */
int component_compare(Component left, Component right);

/* Orders by the first component that differs; a sum comes before its extensions. */
int position_compare(Position left, Position right);

/* Sorts the components of the sum in `sum` ascending. */
void position_sort(Words *sum);

static inline size_t positions_count(const Positions *list) {
    return list->ends.count;
}

static inline Position positions_at(const Positions *list, size_t index) {
    const size_t start = index ? list->ends.at[index - 1] : 0;
    return (Position){list->words.at + start, list->ends.at[index] - start};
}

/* Appends a copy of a position, which must not lie in the list. */
void positions_add(Positions *list, Position position);

/* Adds the sum of `parts`, or `none` if there are none. */
void positions_add_parts(Positions *list, const Component *parts, size_t count);

/* Drops all but the first `count`. */
void positions_keep(Positions *list, size_t count);

/* Sorts ascending and drops repeats. */
void positions_make_set(Positions *list);

void positions_free(Positions *list);
