/* The value of a component, and how values follow from options.
 *
 * Three of the four conventions have values that add by XOR:
 *
 * SCORE_NORMAL (ends = component, normal). A finished component has the value 0. Any other has the
 * mex of its options, each option being the XOR of its parts.
 *
 * SCORE_FINISH_LOSES (ends = game, misère). A finished component is VALUE_FINISHED. An option that
 * leaves nothing, or has a finished part, loses at once and is left out of the mex.
 *
 * SCORE_FINISH_WINS (ends = game, normal). A finished component is VALUE_FINISHED. One with an
 * option that leaves nothing or has a finished part is VALUE_WINS_AT_ONCE. An option with such a
 * part is left out of the mex.
 *
 * The fourth (ends = component, misère) has no such values. But where no move splits, a single
 * component plays the same under either `ends`, so SCORE_FINISH_LOSES gives its outcome. */
#pragma once

#include "game/game.h"

typedef uint64_t Value;

#define VALUE_FINISHED UINT64_MAX
#define VALUE_WINS_AT_ONCE (UINT64_MAX - 1)
/* A cycle, or a position past the bound, can be reached. Tables never hold this. */
#define VALUE_NONE (UINT64_MAX - 2)

typedef enum { SCORE_NORMAL, SCORE_FINISH_LOSES, SCORE_FINISH_WINS } Scoring;

static inline bool value_is_number(Value value) {
    return value < VALUE_NONE;
}

static inline Scoring game_scoring(const Game *game) {
    if (game->misere) return SCORE_FINISH_LOSES;
    return game->ends == ENDS_GAME ? SCORE_FINISH_WINS : SCORE_NORMAL;
}

/* Whether the value of a sum follows from the values of its parts. */
static inline bool game_values_add(const Game *game) {
    return !game->misere || game->ends == ENDS_GAME;
}

static inline Value value_of_finished(Scoring scoring) {
    return scoring == SCORE_NORMAL ? 0 : VALUE_FINISHED;
}

/* The value of a sum. A finished part decides before one that wins at once, and both before
 * VALUE_NONE. */
static inline Value value_add(Value left, Value right) {
    if (value_is_number(left) && value_is_number(right)) return left ^ right;
    return left > right ? left : right;
}

/* Whether the player to move loses a position with this value, which is not VALUE_NONE. */
static inline bool value_loses(Scoring scoring, Value value) {
    return value == VALUE_FINISHED ? scoring == SCORE_FINISH_WINS : value == 0;
}
