/* How far the solver follows play in a game that is not known to end.
 *
 * Such a game may have endlessly many positions, so the solver treats all positions past a bound as
 * unknown. An answer is given only if it holds whatever they are, and is otherwise "unknown". */
#pragma once

#include "game/game.h"

typedef struct {
    uint64_t coordinate; /* no heap or coordinate within the bound is larger */
    uint64_t parts;      /* no position within the bound has more unfinished parts */
    /* The user has set the bound. A default bound is lenient: it never excludes a terminal
     * component. */
    bool stated;
} Bound;

#define NO_BOUND ((Bound){UINT64_MAX, UINT64_MAX, false})

/* Every default bound allows at least this many parts. */
enum { LEAST_PARTS_BOUND = 64 };

static inline Bound bound_stated(uint64_t bound) {
    return (Bound){bound, max_u64(bound, 1), true};
}

/* The default bound for a position that the user asks about. It depends on that position alone, so
 * that no answer depends on which other questions were asked. */
Bound bound_default(const Game *game, Position position);

/* Every default bound allows heaps or coordinates at least this large. */
uint64_t bound_least(const Game *game);

/* Most answers are certain long before play reaches a default bound, so the reference tries
 * narrower bounds first, called stages. Returns the narrowest stage that admits the number
 * `wanted`. The widest stage is `bound` itself. */
Bound bound_stage(const Game *game, Bound bound, uint64_t wanted);

/* The largest heap or coordinate of a component, or of any part of a position. It is 0 if the parts
 * are no plain numbers. */
uint64_t component_largest(const Game *game, Component component);
uint64_t position_largest(const Game *game, Position position);

static inline bool bound_is_passed(Bound bound, const Game *game, Position position) {
    return bound.coordinate != UINT64_MAX && position_largest(game, position) > bound.coordinate;
}

/* Sets `*excluded` to whether the component lies past the bound. Fails if the condition `terminal`
 * faults. */
bool bound_excludes(Bound bound, Game *game, Component component, bool *excluded, Error *error);
