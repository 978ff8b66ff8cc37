/* What several games have in common on the same positions. A comparison takes the positions a
 * stretch at a time, so its memory does not grow with their number. */
#pragma once

#include "analysis/period/period.h"

enum { STRETCH_POSITIONS = 4096, LARGEST_SHIFT = 64 };

/* In place of an Outcome: the game has no such position. */
enum { OUTCOME_ABSENT = OUTCOME_U + 1 };

/* One game's answers for a stretch. */
typedef struct {
    uint8_t outcomes[STRETCH_POSITIONS];
    /* Not a number if the position has no value or none was asked for. */
    Value values[STRETCH_POSITIONS];
} Answers;

/* The positions that are compared in one go: consecutive numbers from `first`, or one position with
 * a label. */
typedef struct {
    size_t count;
    uint64_t first;
    const char *label;
    const Answers *answers; /* for each game */
    /* A stretch with a label may also have the position itself. `reader` is then the index of the
     * game that has parsed it, and otherwise SIZE_MAX. */
    Position position;
    size_t reader;
} Stretch;

/* Appends the text of a position. */
void stretch_name(const Stretch *stretch, size_t index, Text *text);

/* The term that is compared: a value or an Outcome, or VALUE_NONE where there is nothing to
 * compare. */
Value answers_term(const Answers *answers, size_t index, Measure of);

/* The counts of one game over all stretches so far. */
typedef struct {
    uint64_t known, lost, drawn, unknown; /* positions with a known outcome; with P, D and U */
    /* The last LARGEST_SHIFT terms of earlier stretches, and then the terms of the present one. */
    Value terms[LARGEST_SHIFT + STRETCH_POSITIONS];
} GameTotals;

/* The evidence on whether one game's terms are those of another, shifted by a fixed amount. */
typedef struct {
    bool refuted;
    uint64_t matches;
    uint64_t changes; /* how often a matching term differs from the one before, which is `last` */
    Value last;
} ShiftTrial;

/* The comparison of two games. */
typedef struct {
    size_t left, right; /* the indices of the games */
    uint64_t compared, equal;
    char *difference; /* the first position where they differ, or NULL */
    uint64_t difference_index;
    Value left_term, right_term; /* the terms at that first difference */
    /* `shifts[0][s - 1]` tests whether the left game at n + s equals the right game at n.
     * `shifts[1]` has the games exchanged. */
    ShiftTrial shifts[2][LARGEST_SHIFT];
} Pair;

/* The totals of each game and of each pair of games. */
typedef struct {
    Measure of;
    size_t games;
    uint64_t positions;
    GameTotals *game_totals;
    VEC(Pair) pairs;
} Comparison;

/* Shifts are sought only if the positions are `consecutive` numbers. */
void comparison_start(Comparison *comparison, size_t games, Measure of, bool consecutive);
void comparison_add(Comparison *comparison, const Stretch *stretch);
void comparison_free(Comparison *comparison);

/* The functions below append whole sentences. `labels` has a label for each game. */
void comparison_state_share(const Comparison *comparison, size_t game, Text *text);
void comparison_state_pair(const Comparison *comparison, const Pair *pair,
                           const char *const *labels, Text *text);
