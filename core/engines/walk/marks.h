/* The marks of the depth-first search: for each heap or tuple, whether it is unseen, on the path,
 * or solved, and then its value. The positions in a box have an array. All others lie in a hash
 * table of pages, each for a few positions that differ only in the last coordinate. */
#pragma once

#include "base/intern.h"
#include "game/value.h"

/* MARK_OPEN is the mark of a position on the path. The mark of a solved position is its value plus
 * MARK_ZERO. The two values that are no numbers wrap round to the two marks below MARK_ZERO. */
typedef uint32_t Mark;
enum { MARK_UNSEEN, MARK_OPEN, MARK_ZERO = 4 };

static inline Value mark_value(Mark mark) {
    return (Value)mark - MARK_ZERO;
}

static inline Mark mark_of(Value value) {
    return (Mark)(value + MARK_ZERO);
}

typedef struct {
    size_t coordinates;
    uint64_t extents[MAX_COORDINATES]; /* of the box */
    size_t boxed;                      /* how many positions the box has */
    Mark *box;
    Intern pages;
    VEC(Mark) paged;
} CellMarks;

/* Starts with every position unseen. The box ends at `corner`, which is NULL for no box. */
CellMarks marks_start(size_t coordinates, const uint64_t *corner);

Mark marks_get(const CellMarks *marks, const uint64_t *cell);

/* Returns the place of a position's mark, and makes room for the mark if it is new. A place stays
 * valid when more marks are added, but an address from marks_at does not. */
size_t marks_place(CellMarks *marks, const uint64_t *cell);

static inline Mark *marks_at(const CellMarks *marks, size_t place) {
    return place < marks->boxed ? &marks->box[place] : &marks->paged.at[place - marks->boxed];
}

void marks_free(CellMarks *marks);
