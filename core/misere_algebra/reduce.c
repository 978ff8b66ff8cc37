#include "misere_algebra/reduce.h"

#include "base/numbers.h"

#include <string.h>

/* The partition of the elements. Classes are numbered in the order of their first elements. */
typedef struct {
    uint32_t count;
    Element *of, *next; /* the class of each element, before and after a split */
    /* While a class is split, its pieces form a list, each with the class that it steps to. */
    Element *first_piece, *next_piece, *target;
} Classes;

#define NO_PIECE UINT16_MAX

void large_monoid_free(LargeMonoid *monoid) {
    memory_free(monoid->losing);
    memory_free(monoid->origins);
    memory_free(monoid->steps);
    VEC_FREE(&monoid->generators);
    VEC_FREE(&monoid->values);
}

/* Separates elements that one generator sends to different classes. */
static bool split(Classes *classes, const uint32_t *step, uint32_t size, Error *error) {
    uint32_t count = 0;
    memset(classes->first_piece, 0xFF, classes->count * sizeof(Element));
    for (uint32_t x = 0; x < size; x++) {
        const Element own = classes->of[x];
        const Element target = classes->of[step[x]];
        Element piece = classes->first_piece[own];
        while (piece != NO_PIECE && classes->target[piece] != target)
            piece = classes->next_piece[piece];
        if (piece == NO_PIECE) {
            if (count == MAX_ORDER)
                return FAIL(error, ERROR_SIZE, "a candidate passes the limit of %d elements",
                            MAX_ORDER);
            piece = (Element)count++;
            classes->target[piece] = target;
            classes->next_piece[piece] = classes->first_piece[own];
            classes->first_piece[own] = piece;
        }
        classes->next[x] = piece;
    }
    Element *before = classes->of;
    classes->of = classes->next;
    classes->next = before;
    classes->count = count;
    return true;
}

static bool find_classes(const LargeMonoid *monoid, Classes *classes, Effort *effort,
                         Error *error) {
    const size_t generators = monoid->generators.count;
    for (uint32_t x = 0; x < monoid->size; x++) classes->of[x] = monoid->losing[x];
    classes->count = 2;
    for (size_t round = 0, idle = 0; idle < generators; round++) {
        const uint32_t before = classes->count;
        const uint32_t *step = monoid->steps + round % generators * monoid->size;
        if (!split(classes, step, monoid->size, error) ||
            !effort_spend(effort, monoid->size, error))
            return false;
        idle = round && classes->count == before ? idle + 1 : 0;
    }
    return true;
}

/* Fills in the multiplication table. The row of an element is the row of its origin's element,
 * multiplied by its origin's heap. */
static bool fill_table(const LargeMonoid *monoid, const Classes *classes, const uint32_t *firsts,
                       Candidate *reduced, Effort *effort, Error *error) {
    const size_t order = reduced->order;
    Element *step = classes->target;
    for (size_t y = 0; y < order; y++) reduced->table[y] = (Element)y;
    for (size_t x = 1; x < order; x++) {
        const Origin origin = reduced->origins[x];
        if (x == 1 || origin.heap != reduced->origins[x - 1].heap) {
            const uint32_t *steps =
                monoid->steps + words_below(&monoid->generators, origin.heap) * monoid->size;
            for (size_t y = 0; y < order; y++) step[y] = classes->of[steps[firsts[y]]];
        }
        const Element *before = candidate_row(reduced, (Element)origin.before);
        Element *row = reduced->table + x * order;
        for (size_t y = 0; y < order; y++) row[y] = step[before[y]];
        if (!effort_spend(effort, order / 4, error)) return false;
    }
    return true;
}

static bool merge(const LargeMonoid *monoid, const Classes *classes, Candidate *reduced,
                  Effort *effort, Error *error) {
    const size_t order = classes->count;
    if (!memory_require((double)order * (double)(order + 16) * sizeof(Element),
                        "the table of a candidate", error))
        return false;
    *reduced = (Candidate){.order = classes->count,
                           .table = NEW_ARRAY(Element, order * order),
                           .losing = NEW_ARRAY(bool, order),
                           .origins = NEW_ARRAY(Origin, order)};
    uint32_t *firsts = NEW_ARRAY(uint32_t, order);
    for (uint32_t x = 0, next = 0; next < order; x++) {
        if (classes->of[x] != next) continue;
        const Origin origin = monoid->origins[x];
        reduced->origins[next] = (Origin){classes->of[origin.before], origin.heap};
        reduced->losing[next] = monoid->losing[x];
        firsts[next++] = x;
    }
    VEC_EACH (value, &monoid->values) VEC_PUSH(&reduced->values, classes->of[*value]);
    const bool filled = fill_table(monoid, classes, firsts, reduced, effort, error);
    memory_free(firsts);
    if (!filled) candidate_free(reduced);
    return filled;
}

bool large_monoid_reduce(const LargeMonoid *monoid, Candidate *reduced, Effort *effort,
                         Error *error) {
    const size_t size = monoid->size;
    const size_t most = min_u64(size, MAX_ORDER) + 1;
    if (!memory_require((double)(2 * size + 3 * most) * sizeof(Element), "a candidate", error))
        return false;
    Element *room = NEW_ARRAY(Element, 2 * size + 3 * most);
    Element *pieces = room + 2 * size;
    Classes classes = {0, room, room + size, pieces, pieces + most, pieces + 2 * most};
    const bool done = find_classes(monoid, &classes, effort, error) &&
                      merge(monoid, &classes, reduced, effort, error);
    memory_free(room);
    return done;
}
