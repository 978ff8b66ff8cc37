#include "engines/walk/walk.h"

#include "base/watch.h"
#include "engines/walk/expansion.h"

#include <string.h>

/* A position on the path from the root, whose pending children lie on the expander's stack. */
typedef struct {
    size_t mark;          /* the place of its mark */
    size_t cell;          /* where its numbers lie in the expander's `cells` */
    size_t first_pending; /* where its children start on the stack */
    bool has_foreign_option;
} WalkFrame;

struct Walk {
    Expander expander;
    VEC(WalkFrame) frames;
    uint64_t solved, meter;
};

Walk *walk_new(Game *game, bool outcomes, uint64_t highest_rise, const uint64_t *corner) {
    Walk *walk = NEW(Walk);
    expander_start(&walk->expander, game, outcomes, highest_rise, corner);
    return walk;
}

void walk_free(Walk *walk) {
    if (!walk) return;
    expander_free(&walk->expander);
    VEC_FREE(&walk->frames);
    memory_free(walk);
}

static void pop(Walk *walk, Mark mark) {
    const WalkFrame frame = walk->frames.at[--walk->frames.count];
    *marks_at(&walk->expander.marks, frame.mark) = mark;
    walk->expander.cells.count = frame.cell;
    walk->expander.pending.count = frame.first_pending;
    walk->solved += mark != MARK_UNSEEN;
}

/* Expands the position of the last frame, and pops the frame if that solves it. */
static bool expand_last(Walk *walk, const uint64_t *cell, Error *error) {
    Value value = 0;
    if (!expander_expand(&walk->expander, cell, &value, error)) return false;
    VEC_LAST(&walk->frames).has_foreign_option = walk->expander.has_foreign_option;
    if (value != VALUE_NONE) pop(walk, mark_of(value));
    return true;
}

static bool enter(Walk *walk, const uint64_t *cell, Error *error) {
    Expander *expander = &walk->expander;
    const size_t mark = marks_place(&expander->marks, cell);
    *marks_at(&expander->marks, mark) = MARK_OPEN;
    VEC_PUSH(&walk->frames,
             (WalkFrame){mark, expander->cells.count, expander->pending.count, false});
    words_append(&expander->cells, cell, expander->marks.coordinates);
    return expand_last(walk, cell, error);
}

static bool decline(Error *error) {
    return FAIL(error, ERROR_DECLINED, "the moves do not suit a walk");
}

/* Descends to the next unsolved child of the last frame. Once there is none, the frame's position
 * is solved: a loss if all its options are won, or for a value, by expanding it a second time. */
static bool step(Walk *walk, Error *error) {
    Expander *expander = &walk->expander;
    const WalkFrame frame = VEC_LAST(&walk->frames);
    uint64_t cell[MAX_COORDINATES];
    for (; expander->pending.count > frame.first_pending; expander->pending.count--) {
        const ChildStatus status =
            expander_next_child(expander, &VEC_LAST(&expander->pending), cell);
        if (status == CHILD_UNSOLVED) return enter(walk, cell, error);
        if (status == CHILD_ON_PATH) return decline(error);
        if (status != CHILD_LOST) continue;
        pop(walk, mark_of(1));
        return true;
    }
    if (frame.has_foreign_option) return decline(error);
    if (expander->outcomes) {
        pop(walk, mark_of(0));
        return true;
    }
    memcpy(cell, expander->cells.at + frame.cell, expander->marks.coordinates * sizeof *cell);
    return expand_last(walk, cell, error);
}

/* Abandons the path, whose positions become unseen again. */
static void unwind(Walk *walk) {
    while (walk->frames.count) pop(walk, MARK_UNSEEN);
}

bool walk_solve(Walk *walk, const uint64_t *cell, Value *value, Error *error) {
    Expander *expander = &walk->expander;
    const size_t place = marks_place(&expander->marks, cell);
    const Mark before = *marks_at(&expander->marks, place);
    bool going = true;
    if (before == MARK_UNSEEN) {
        unwind(walk);
        going = enter(walk, cell, error);
    }
    while (going && *marks_at(&expander->marks, place) == MARK_OPEN) {
        const uint64_t steps = expander->steps;
        expander->steps = 0;
        if (!watch_spend(&walk->meter, steps, (Progress){"positions", walk->solved, 0}, error))
            return false;
        going = step(walk, error);
    }
    if (!going) unwind(walk);
    steps_add(expander->steps);
    expander->steps = 0;
    *value = mark_value(*marks_at(&expander->marks, place));
    return going;
}

bool walk_knows(const Walk *walk, const uint64_t *cell) {
    return marks_get(&walk->expander.marks, cell) > MARK_OPEN;
}

uint64_t walk_solved(const Walk *walk) {
    return walk->solved;
}
