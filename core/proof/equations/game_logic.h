/* A game's rules as statements of automata/logic.h. */
#pragma once

#include "proof/equations/game_statements.h"

/* Translates the rules, or sets the obstacle. The result borrows the game. */
GameLogic *game_logic_new(const Game *game);
/* The same with a remainder as a further coordinate, if that is used. Restrict it before use. */
GameLogic *game_logic_with_remainder(const Game *game, Remainder remainder);

/* Sets the region of a logic without an obstacle. */
void game_logic_restrict(GameLogic *logic, const Logic *region);

/* The statement, at the positions where the equations are checked. */
static inline const Logic *within_region(GameLogic *logic, const Logic *statement) {
    return logic->region ? logic_and(&logic->pool, logic->region, statement) : statement;
}

/* Accepts NULL. */
void game_logic_free(GameLogic *logic);

/* Turns a statement about the position into the same statement about one part of an option. */
static inline const Logic *said_of_part(GameLogic *logic, const Logic *statement, size_t part) {
    return logic_swap(&logic->pool, statement, TRACK_POSITION,
                      TRACK_OPTION + part * logic->coordinates, logic->coordinates);
}

static inline uint32_t tracks_of_parts(const GameLogic *logic, size_t first, size_t count) {
    return tracks_from(TRACK_OPTION + first * logic->coordinates, count * logic->coordinates);
}

/* The statement that some move leaves a part for which `statement`, which is about a position, is
 * true. */
const Logic *game_logic_reaches(GameLogic *logic, const Logic *statement);

/* The same for the one move that changes just the coordinates in `changed`, to the numbers that
 * `result` puts on their tracks of the option. No move may split. */
const Logic *game_logic_reaches_by(GameLogic *logic, uint32_t changed, const Logic *result,
                                   const Logic *statement);
