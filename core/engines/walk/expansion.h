/* Expands one position of the walk: goes through its options once, and either solves the position
 * or stacks the children that have to be solved first.
 *
 * A segment is a run of options in arithmetic progression, which one loop of the rules gives. It
 * lies on a line, whose positions are numbered by their places. Each line remembers one interval of
 * places that are solved. A segment therefore costs only the positions outside that interval, and
 * the segments of neighbouring positions differ in few. */
#pragma once

#include "engines/walk/marks.h"
#include "game/line_mex.h"
#include "game/mex.h"

/* An option that is not solved yet, or a segment that has such options. */
typedef struct {
    uint64_t size; /* the total of the numbers of its smallest unsolved position */
    bool is_segment;
    /* For a single option, `low` is where its numbers lie in the expander's `cells`. The other
     * members are for a segment. */
    bool from_low; /* the segment's smaller positions are at its low end, and so come first */
    InternId line;
    uint64_t low, end;           /* its places on the line */
    uint64_t open_low, open_end; /* the places that have not been seen to be solved */
} PendingChild;

/* What is known along one line. For outcomes, only positions that are won count as solved. */
typedef struct {
    uint64_t low, end; /* these places are solved */
    uint64_t lost;     /* for outcomes: 1 + the place of a lost position, or 0 */
} SolvedInterval;

/* What is known of a child. Where several children are summed up, a later status outweighs an
 * earlier one. */
typedef enum {
    CHILD_SOLVED,
    CHILD_UNSOLVED,
    CHILD_LOST,    /* for outcomes: the parent is won, and needs no other child */
    CHILD_ON_PATH, /* play has a cycle */
} ChildStatus;

/* All that the walk knows of positions and lines, with the sink that receives options. The path
 * itself is in walk.c. */
typedef struct {
    Sink sink; /* comes first, so that its callbacks can cast it to the Expander */
    Game *game;
    bool outcomes;         /* the values are only 0 for lost and 1 for won */
    uint64_t highest_rise; /* as in GameFacts */
    CellMarks marks;
    LineMex lines;
    VEC(SolvedInterval) solved; /* for each line */
    VEC(PendingChild) pending;  /* a stack, with the children of every position on the path */
    Words cells;                /* a stack of the numbers of those positions and children */
    uint64_t steps;             /* work that the walk has yet to count */

    /* The remaining members are about the position that was expanded last. */
    Mex mex;
    uint64_t highest;   /* no option may have a larger number */
    ChildStatus status; /* the highest status among the options */
    /* The position has a foreign option: one that the walk cannot follow, such as a move that rises
     * too high. The position can then be solved only by a win through another option. */
    bool has_foreign_option;
} Expander;

/* The arguments are those of walk_new. The expander must not move afterwards. */
void expander_start(Expander *expander, Game *game, bool outcomes, uint64_t highest_rise,
                    const uint64_t *corner);
void expander_free(Expander *expander);

/* Sets `*value` to the value of a position. If children have to be solved first, the function
 * pushes them with the smallest on top, and sets `*value` to VALUE_NONE. It declines at a cycle or
 * a fault, and if the value depends on a foreign option. */
bool expander_expand(Expander *expander, const uint64_t *cell, Value *value, Error *error);

/* Returns the present status of a pending child. For CHILD_UNSOLVED it sets `cell` to the position
 * to solve next. */
ChildStatus expander_next_child(Expander *expander, PendingChild *child, uint64_t *cell);
