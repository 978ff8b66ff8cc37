/* The statements that make up a GameLogic, and the tracks that they use. rule_logic.h reads the
 * moves into them, and game_logic.h completes them. */
#pragma once

#include "automata/translator.h"
#include "game/value.h"
#include "proof/equations/remainder.h"

enum { MOST_LOGIC_COORDINATES = 6, MOST_LOGIC_PARTS = 3 };

/* The layout of the tracks. A position starts at TRACK_POSITION. The parts that a move leaves
 * follow one another from TRACK_OPTION on. The last three tracks are for values, and from
 * TRACK_VALUE on a statement may bind tracks of its own. */
enum { TRACK_POSITION = 0, TRACK_OPTION = 6, TRACK_VALUE = 12, TRACK_OTHER, TRACK_THIRD };

/* What a loop has chosen: an item of its set, and a member. */
typedef struct {
    size_t item;
    Linear member;
} LoopChoice;

/* The moves of one rule for one LoopChoice in each of its loops. Members that are not constants
 * have tracks from TRACK_VALUE on. */
typedef struct {
    const Logic *moves;
    size_t rule, parts;
    VEC(LoopChoice) choices;
    /* For a rule that leaves one part: a bit for each coordinate that it may change, and the moves
     * as a statement about only those coordinates of the option. */
    uint32_t changed;
    const Logic *changes;
} MoveGroup;

/* All the moves that leave one part and may change the same coordinates, as in a MoveGroup. The
 * other coordinates need no tracks of their own, which keeps the automata small. */
typedef struct {
    uint32_t changed;
    const Logic *changes;
} MoveClass;

/* The statements about a game from which its equations are built. The pool owns them, and all that
 * is built from them. */
typedef struct {
    const Game *game;
    size_t coordinates;
    LogicPool pool;
    const Logic *is_position; /* NULL if the game has no coordinates, or too many */
    /* Why the rules cannot be stated, as a clause, or NULL. With an obstacle, the statements below
     * must not be used. */
    char *obstacle;
    Words factors; /* as in the Translator */
    VEC(MoveGroup) groups;
    VEC(MoveClass) classes;
    size_t most_parts;

    const Logic *is_playable; /* the position is not terminal */
    /* The moves from a playable position that leave so many parts. Heaps are in ascending order. */
    const Logic *moves[MOST_LOGIC_PARTS + 1];
    const Logic *leaves;  /* some move leaves a part that equals the tracks from TRACK_OPTION on */
    const Logic *is_over; /* the position is terminal, or has no move */
    const Logic *has_number; /* the position's value is a number */

    /* If it is used, it is the last of the `coordinates`, after those of the game. */
    Remainder remainder;
    /* Both are NULL, or else the equations are checked only in the region. That is sound if
     * `escapes` never holds, which says that play leaves the positions that are checked. */
    const Logic *region, *escapes;
} GameLogic;

/* A translator in which the first slots are the coordinates. */
static inline Translator game_logic_translator(GameLogic *logic, size_t first_free_track) {
    Translator translator = {.pool = &logic->pool, .next_track = first_free_track};
    for (size_t i = 0; i < logic->coordinates; i++)
        translator.variables[i] = linear_variable(TRACK_POSITION + i);
    if (logic->remainder.is_used) {
        translator.remainder.dividend = linear_variable(logic->remainder.dividend);
        translator.remainder.modulus = logic->remainder.modulus;
        translator.remainder.value = linear_variable(logic->coordinates - 1);
    }
    return translator;
}
